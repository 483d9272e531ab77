import type { Bytes } from "../../util/bytes.js";

/** How a signature is written. */
export interface Encoding {
  readonly name: "hex" | "base64" | "base64url";
  encode(bytes: Uint8Array): string;
  /** The text as `encode` would write it, or `undefined` if it is not that many bytes in this encoding. */
  read(text: string, bytes: number): string | undefined;
}

export const hex: Encoding = {
  name: "hex",
  encode: (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""),
  read: (text, bytes) => (text.length === bytes * 2 && !/[^\da-f]/i.test(text) ? text.toLowerCase() : undefined),
};

export const base64: Encoding = {
  name: "base64",
  encode: (bytes) => btoa(String.fromCharCode(...bytes)),
  read: (text, bytes) =>
    /^([A-Za-z\d+/]+)={0,2}$/.exec(text)?.[1]?.length === Math.ceil((bytes * 4) / 3)
      ? text.padEnd(Math.ceil(bytes / 3) * 4, "=")
      : undefined,
};

const toUrlSafe = (text: string): string => text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

export const base64url: Encoding = {
  name: "base64url",
  encode: (bytes) => toUrlSafe(base64.encode(bytes)),
  read: (text, bytes) => base64.read(text.replaceAll("-", "+").replaceAll("_", "/"), bytes) && toUrlSafe(text),
};

/** Throws if the text is not base64. */
export function fromBase64(text: string): Bytes {
  return Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
}

/** Throws if the text is not hex. */
export function fromHex(text: string): Bytes {
  if (!hex.read(text, text.length >> 1)) throw new Error("not hex");
  return Uint8Array.from(text.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}
