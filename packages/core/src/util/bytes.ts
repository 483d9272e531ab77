/** Bytes as Web Crypto's types want them. */
export type Bytes = Uint8Array<ArrayBuffer>;

/** The pieces of a signed message, in order. Text counts as UTF-8. */
export type Message = readonly (string | Uint8Array)[];

const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder();

export function toBytes(value: string | Uint8Array): Bytes {
  return (typeof value === "string" ? encoder.encode(value) : value) as Bytes;
}

/** Drops a leading byte order mark. */
export function toText(value: string | Uint8Array): string {
  return typeof value === "string" ? value : decoder.decode(value);
}

export function concat(message: Message): Promise<ArrayBuffer> {
  return new Blob(message as BlobPart[]).arrayBuffer();
}
