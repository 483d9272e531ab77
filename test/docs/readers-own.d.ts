// What the examples in the docs leave to the reader.
declare const secret: string;
declare function save(value: unknown): Promise<void>;
declare const store: import("hooklatch").Store;
