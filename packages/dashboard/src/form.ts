// Reads the body of an erasure's form. Its values are personal data, which an address would leave in logs and in the browser's history.

const MAX_FORM_BYTES = 2 ** 20;

/** A form that is too large is as good as empty. It is read to its end, so that the answer can still be sent. */
export async function readForm(body: unknown): Promise<URLSearchParams> {
  const decoder = new TextDecoder();
  let text = "";
  let bytes = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes <= MAX_FORM_BYTES) text += decoder.decode(chunk, { stream: true });
  }
  return new URLSearchParams(bytes <= MAX_FORM_BYTES ? text : "");
}

/** For a body that the app's own parser has read. Some give a long list as an object. */
export function parsedForm(parsed: unknown): URLSearchParams {
  if (parsed instanceof Uint8Array) return new URLSearchParams(new TextDecoder().decode(parsed));
  if (typeof parsed === "string") return new URLSearchParams(parsed);
  const pairs = Object.entries(parsed ?? {}).flatMap(([name, value]) =>
    (typeof value === "object" ? Object.values(value ?? {}) : [value]).map((one): [string, string] => [
      name,
      String(one),
    ]),
  );
  return new URLSearchParams(pairs);
}
