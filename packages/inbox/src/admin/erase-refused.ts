// An erasure also takes the refused requests that would become one of its events, or `readmit` would bring the data back.
import type { Delivery } from "@hooklatch/core";
import { splitDelivery, toRequestHead } from "@hooklatch/core/internal/inbox";
import { namesIn } from "../shared/about.js";
import { bareDelivery } from "../shared/bare-delivery.js";
import type { InboxContext } from "../shared/context.js";
import { nextTurn } from "../shared/next-turn.js";
import type { KeptRequest, RefusedFilter, WideFilter } from "../storage/values.js";
import { jsonTokens } from "./json-text.js";
import { matcherFor, readable } from "./matching/matcher.js";

/** Walks through the kept requests, oldest first, in steps. */
export async function* walkRefused({ storage }: InboxContext, filter: RefusedFilter): AsyncGenerator<KeptRequest[]> {
  // Only what is there now is looked at, or a flood could keep this going for ever.
  const upTo = (await storage.readLastRefused()) ?? -1;
  for (let after = -1; after < upTo; await nextTurn()) {
    const requests = await storage.scanRefused(filter, after);
    yield requests;
    after = requests.at(-1)?.number ?? upTo;
  }
}

/** Refused requests have no ref or state, so a filter with one takes none. */
export async function eraseRefused(context: InboxContext, filter: WideFilter): Promise<void> {
  const { ref, state, text } = filter;
  if ((ref ?? state) !== undefined) return;
  const matches = text === undefined ? undefined : matcherFor(text);
  for await (const requests of walkRefused(context, filter)) {
    const targets: KeptRequest[] = [];
    for (const request of requests) {
      const holdsText = matches?.(readable(request.body)) ?? true;
      if (holdsText && (await hasNames(context, request, filter))) targets.push(request);
    }
    if (targets.length > 0) await context.storage.deleteRefused(targets);
  }
}

/** Whether one of the request's items has the filter's id, type, subject and person. Its signed bytes cannot be parted, so it goes whole. */
async function hasNames(
  context: InboxContext,
  request: KeptRequest,
  { id, type, subject, person }: WideFilter,
): Promise<boolean> {
  if ((id ?? type ?? subject ?? person) === undefined) return true;
  const items = await readNames(context, request);
  if (!items) {
    const values = [id, subject, person].filter((value) => value !== undefined);
    const text = new TextDecoder().decode(request.body);
    return values.length > 0 && values.every((value) => holdsValue(text, value));
  }
  return items.some(
    (item) =>
      (person === undefined || item.persons.includes(person)) &&
      (id ?? item.id) === item.id &&
      (type ?? item.type) === item.type &&
      (subject ?? item.subject) === item.subject,
  );
}

type Names = Pick<Delivery, "id" | "type"> & ReturnType<typeof namesIn>;

/** What each of the request's items would be stored with, or undefined if it cannot be read. */
export function readNames(context: InboxContext, request: KeptRequest): Promise<Names[] | undefined> {
  return readItems(context, request)
    .then((items) => items.map((item) => ({ id: item.id, type: item.type, ...namesIn(context, item) })))
    .catch(() => undefined);
}

/** Reads the request as if it were genuine. It rejects if the inbox's provider cannot, though a tenant's version of it may. */
async function readItems(
  context: InboxContext,
  { method, url, headers, body, tenant }: KeptRequest,
): Promise<Delivery[]> {
  const { scheme, name } = context;
  const head = toRequestHead(headers, method, url);
  const { type, event, id: reading } = scheme.readContent(body, head, scheme.readSignatureHeaders(head));
  const whole = bareDelivery(context, { tenant, id: await reading, key: undefined, type, event, rawBody: body });
  return splitDelivery(whole, { scheme, name, maxBodyBytes: Math.max(scheme.maxBodyBytes, body.length), warn() {} });
}

/** A number counts by its digits as they were sent. The body has not been verified, and need not be valid JSON. */
export function holdsValue(body: string, value: string): boolean {
  if (!body.includes(value) && !body.includes("\\")) return false;
  let hasMatched = false;
  for (const token of jsonTokens(body)) {
    if (token.trim() === "") continue;
    // What comes before a colon is a field's name.
    if (hasMatched && token !== ":") return true;
    hasMatched = unquoted(token) === value;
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
