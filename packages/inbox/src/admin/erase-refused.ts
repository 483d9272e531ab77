// An erasure also takes the refused requests that hold the same data, or `readmit` would bring it back.
import type { InboxContext } from "../shared/context.js";
import { nextTurn } from "../shared/next-turn.js";
import type { WideFilter } from "../storage/values.js";
import { jsonTokens } from "./json-text.js";

export async function eraseRefused({ storage }: InboxContext, filter: WideFilter): Promise<void> {
  const isTarget = bodyTest(filter);
  if (!isTarget) return;
  // Only what is there now is looked at, or a flood could keep this going for ever.
  const upTo = (await storage.readLastRefused()) ?? -1;
  for (let after = -1; after < upTo; await nextTurn()) {
    const requests = await storage.scanRefused(filter, after);
    const targets = requests.filter(({ body }) => isTarget(new TextDecoder().decode(body)));
    if (targets.length > 0) await storage.deleteRefused(targets);
    after = requests.at(-1)?.number ?? upTo;
  }
}

/** A refused request has no type or state, so a filter that goes by those alone gives no test. */
function bodyTest({
  text,
  person,
  subject,
  id,
  ref,
  type,
  state,
  error,
}: WideFilter): ((body: string) => boolean) | undefined {
  const values = [person, subject, id].filter((value) => value !== undefined);
  if (text === undefined && values.length === 0)
    return (ref ?? type ?? state ?? error) === undefined ? () => true : undefined;
  return (body) => (text !== undefined && body.includes(text)) || holdsValue(body, values);
}

/** A number counts by its digits as they were sent. The body has not been verified, and need not be valid JSON. */
function holdsValue(body: string, values: readonly string[]): boolean {
  if (!values.some((value) => body.includes(value) || body.includes("\\"))) return false;
  let hasMatched = false;
  for (const token of jsonTokens(body)) {
    if (token.trim() === "") continue;
    // What comes before a colon is a field's name.
    if (hasMatched && token !== ":") return true;
    hasMatched = values.includes(unquoted(token));
  }
  return hasMatched;
}

function unquoted(token: string): string {
  if (!token.startsWith('"')) return token;
  if (!token.includes("\\")) return token.slice(1, -1);
  try {
    return JSON.parse(token);
  } catch {
    return token;
  }
}
