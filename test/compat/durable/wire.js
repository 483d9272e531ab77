// JSON that also carries bytes, maps, `undefined` and `Infinity`, between a test and an object in workerd.
const toLatin1 = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

export function encode(value) {
  return JSON.stringify({ value }, function (key) {
    const own = this[key];
    if (own instanceof Uint8Array || own instanceof ArrayBuffer) return { $bytes: toLatin1(new Uint8Array(own)) };
    if (own instanceof Map) return { $entries: [...own] };
    return own === undefined || own === Infinity ? { $special: String(own) } : own;
  });
}

function revive(value, toBytes) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => revive(item, toBytes));
  if ("$bytes" in value) return toBytes(Uint8Array.from(value.$bytes, (letter) => letter.charCodeAt(0)));
  if ("$entries" in value) return new Map(revive(value.$entries, toBytes));
  if ("$special" in value) return value.$special === "Infinity" ? Infinity : undefined;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, revive(item, toBytes)]));
}

export const decode = (text, toBytes = (bytes) => bytes) => revive(JSON.parse(text).value, toBytes);

/** Answers a call of one of the object's `methods`. */
export async function serveCall(request, methods) {
  const [method, ...values] = decode(await request.text());
  try {
    return new Response(encode(await methods[method](...values)));
  } catch (error) {
    return new Response(error.message, { status: 500 });
  }
}
