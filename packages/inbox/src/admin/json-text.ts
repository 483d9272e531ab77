// Hides the credentials in a body that is shown, and leaves the rest as it was sent.
import { concat, toBytes } from "@hooklatch/core/internal/inbox";
import { findFields } from "../shared/json-fields.js";

export { jsonTokens } from "../shared/json-fields.js";

const HIDDEN = "(hidden)";

/**
 * Replaces the values of the fields with these names, at any depth. The body may be cut short. Gives `undefined` for one that is
 * neither a JSON object nor a form, since a credential could be anywhere in it.
 */
export function hideFields(body: Uint8Array, fields: readonly string[]): Uint8Array | undefined {
  return hideInJson(body, fields) ?? hideInForm(new TextDecoder().decode(body), fields);
}

function hideInJson(body: Uint8Array, fields: readonly string[]): Uint8Array | undefined {
  const places = findFields(body, fields);
  if (!places) return undefined;
  const shown: (Uint8Array | string)[] = [];
  let shownFrom = 0;
  for (const { valueAt, end } of places) {
    shown.push(body.subarray(shownFrom, valueAt), `"${HIDDEN}"`);
    shownFrom = end;
  }
  return concat([...shown, body.subarray(shownFrom)]);
}

function hideInForm(text: string, fields: readonly string[]): Uint8Array | undefined {
  if (!/^\w+=/.test(text)) return undefined;
  return toBytes(text.replace(/[^&]+/g, (pair) => hideInPair(pair, fields)));
}

/** Slack sends an interaction as JSON in a form's `payload`. */
function hideInPair(pair: string, fields: readonly string[]): string {
  const [name = "", value = ""] = [...new URLSearchParams(pair)][0] ?? [];
  if (fields.includes(name)) return `${name}=${HIDDEN}`;
  const json = name === "payload" && hideInJson(toBytes(value), fields);
  return json ? String(new URLSearchParams({ payload: new TextDecoder().decode(json) })) : pair;
}
