// An erasure also takes the refused requests that hold the same data, or `readmit` would bring it back.

import type { InboxContext } from "../shared/context.js";
import { nextTurn } from "../shared/next-turn.js";
import type { KeptRequest, WideFilter } from "../storage/values.js";
import { jsonTokens } from "./json-text.js";
import { wholeTextTest } from "./whole-text.js";

/** Walks through the refused requests that an erasure takes, in steps. */
export async function* findRefused({ storage }: InboxContext, filter: WideFilter): AsyncGenerator<KeptRequest[]> {
  const isTarget = bodyTest(filter);
  if (!isTarget) return;
  const { tenant, since, until = Infinity, refusedBefore = Infinity } = filter;
  const before = Math.min(until, refusedBefore);
  // Only what is there now is looked at, or a flood could keep this going for ever.
  const upTo = (await storage.readLastRefused()) ?? -1;
  for (let after = -1; after < upTo; await nextTurn()) {
    const requests = await storage.scanRefused({ tenant, since, until: before < Infinity ? before : undefined }, after);
    const targets = requests.filter(({ body }) => isTarget(body));
    if (targets.length > 0) yield targets;
    after = requests.at(-1)?.number ?? upTo;
  }
}

export async function eraseRefused(context: InboxContext, filter: WideFilter): Promise<void> {
  for await (const targets of findRefused(context, filter)) await context.storage.deleteRefused(targets);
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
  group,
}: WideFilter): ((body: Uint8Array) => boolean) | undefined {
  const values = [person, subject, id].filter((value) => value !== undefined);
  if (text === undefined && values.length === 0)
    return (ref ?? type ?? state ?? group) === undefined ? () => true : undefined;
  const holdsText = text === undefined ? undefined : wholeTextTest(text);
  // A WhatsApp person is the bare digits of a number, which a body may hold only inside a chat's id.
  const holdsNumber = person !== undefined && /^\d{10,15}$/.test(person) ? wholeTextTest(person) : undefined;
  return (body) => holdsText?.(body) || holdsNumber?.(body) || holdsValue(new TextDecoder().decode(body), values);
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
