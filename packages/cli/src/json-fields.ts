import { fieldsOf } from "@hooklatch/core/internal/command";

/** A string, a bracket, a colon, a comma, or a bare value. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}:,]|[^\s"[\]{}:,]+/g;

/** Gives new values to top-level fields of a JSON object that hold text or a number. Every other byte stays as it is. */
export function replaceFields(body: Buffer, values: Record<string, unknown>): Buffer {
  const fields = fieldsOf(body);
  if (!Object.keys(values).some((name) => Object.hasOwn(fields, name))) return body;
  let [depth, previous, name] = [0, "", ""];
  // One character for each byte, so that bytes which are not UTF-8 survive.
  const text = body.toString("latin1").replace(TOKEN, (token) => {
    const isValue = depth === 1 && previous === ":" && token !== "{" && token !== "[";
    if (token === "{" || token === "[") depth++;
    if (token === "}" || token === "]") depth--;
    if (token === ":" && depth === 1) name = JSON.parse(previous);
    previous = token;
    return isValue && Object.hasOwn(values, name)
      ? Buffer.from(JSON.stringify(values[name])).toString("latin1")
      : token;
  });
  return Buffer.from(text, "latin1");
}
