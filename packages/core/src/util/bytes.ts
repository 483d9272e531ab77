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

/** One copy of the pieces. A Blob would make two, and the body of a request that is not yet verified may be among them. */
export function concat(message: Message): Bytes {
  const pieces = message.map(toBytes);
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}
