// Twilio signs a form's fields, sorted, so the form has to be taken apart before it is known to be genuine. That is done on
// bytes: URLSearchParams can take thirty times the form's size in memory, and would replace bytes that are not UTF-8.
import { WebhookError } from "../../delivery/errors.js";
import { MAX_FORM_FIELDS } from "../../util/limits.js";

interface Field {
  readonly name: Uint8Array;
  readonly value: Uint8Array;
}

const [AMPERSAND, EQUALS, PERCENT, PLUS, SPACE] = [0x26, 0x3d, 0x25, 0x2b, 0x20];

/** Each decoded name and value in turn, sorted by name and then by value. A field that repeats exactly comes once. */
export function sortedFormPieces(form: Uint8Array): Uint8Array[] {
  const compare = (a: Field, b: Field): number => compareBytes(a.name, b.name) || compareBytes(a.value, b.value);
  return readFields(form)
    .sort(compare)
    .filter((field, index, sorted) => index === 0 || compare(field, sorted[index - 1] as Field) !== 0)
    .flatMap(({ name, value }) => [name, value]);
}

function readFields(form: Uint8Array): Field[] {
  const copy = new Uint8Array(form);
  const fields: Field[] = [];
  for (let start = 0, count = 1; start < copy.length; count++) {
    if (count > MAX_FORM_FIELDS) {
      throw new WebhookError(
        "body_too_large",
        `The form has over ${MAX_FORM_FIELDS} fields, so it was not verified. Twilio sends far fewer: check what else calls this URL.`,
      );
    }
    const end = copy.indexOf(AMPERSAND, start);
    const field = copy.subarray(start, end < 0 ? undefined : end);
    start += field.length + 1;
    if (field.length === 0) continue;
    const equals = field.includes(EQUALS) ? field.indexOf(EQUALS) : field.length;
    fields.push({ name: decodeInPlace(field.subarray(0, equals)), value: decodeInPlace(field.subarray(equals + 1)) });
  }
  return fields;
}

function decodeInPlace(bytes: Uint8Array): Uint8Array {
  let length = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] as number;
    const escaped = byte === PERCENT ? hexDigit(bytes[index + 1]) * 16 + hexDigit(bytes[index + 2]) : -1;
    if (escaped >= 0) index += 2;
    bytes[length++] = escaped >= 0 ? escaped : byte === PLUS ? SPACE : byte;
  }
  return bytes.subarray(0, length);
}

/** For a byte that is no hex digit it gives a number so far below zero that no second digit makes up for it. */
function hexDigit(byte = 0): number {
  if (byte >= 0x30 && byte <= 0x39) return byte - 0x30;
  const lower = byte | 0x20;
  return lower >= 0x61 && lower <= 0x66 ? lower - 0x61 + 10 : -256;
}

function compareBytes(a: Uint8Array, b: Uint8Array): number {
  const shared = Math.min(a.length, b.length);
  let index = 0;
  while (index < shared && a[index] === b[index]) index++;
  return index < shared ? (a[index] as number) - (b[index] as number) : a.length - b.length;
}
