// Keeps a sender's lasting credential out of the tables, the spool, and all that is read from them.
// It is also applied to a stored body that is given out, since version 0.3.0 stored bodies whole.
import type { Scheme } from "@hooklatch/core/internal/inbox";
import { findFields } from "./json-fields.js";

const COMMA = 0x2c;
const WHITE_SPACE: readonly unknown[] = [0x20, 0x09, 0x0a, 0x0d];

/** The body without the sender's `unstoredFields`. Each takes one comma with it, and all other bytes stay. */
export function storableBody(body: Uint8Array, { unstoredFields }: Scheme): Uint8Array {
  const places = unstoredFields && findFields(body, unstoredFields);
  if (!places?.length) return body;
  // The copy has the body's own class, since handlers on Node call `rawBody.toString()`. A Buffer's `slice` would not copy.
  const kept: Uint8Array = Uint8Array.prototype.slice.call(body);
  let length = 0;
  let readTo = 0;
  const keepUpTo = (end: number): void => {
    kept.set(body.subarray(readTo, end), length);
    length += end - readTo;
  };
  for (const { nameAt, end } of places) {
    keepUpTo(Math.max(readTo, nameAt));
    const isLast = body[end] !== COMMA;
    if (isLast) length = dropLastComma(kept, length);
    readTo = isLast ? end : end + 1;
  }
  keepUpTo(body.length);
  // A view would leave the bytes past its end in the buffer, and they may be the credential's.
  return Uint8Array.prototype.slice.call(kept, 0, length);
}

/** Removes a comma that only white space follows in the first `length` bytes, and gives their new length. */
function dropLastComma(bytes: Uint8Array, length: number): number {
  let last = length - 1;
  while (WHITE_SPACE.includes(bytes[last])) last--;
  if (bytes[last] !== COMMA) return length;
  bytes.copyWithin(last, last + 1, length);
  return length - 1;
}
