// What the page and the command may show of an event: all but its credentials.
import type { Delivery } from "@hooklatch/core";
import type { Scheme } from "@hooklatch/core/internal/inbox";
import { bareDelivery } from "../shared/bare-delivery.js";
import type { InboxContext } from "../shared/context.js";
import { parseBody } from "../shared/event.js";
import { storableBody } from "../shared/storable-body.js";
import type { Content, StoredEvent } from "../storage/values.js";
import { hideFields } from "./json-text.js";
import { readInBatches } from "./read-bodies.js";

/** A shorter value is no credential, and would be found inside ordinary words. */
const MIN_CREDENTIAL_LENGTH = 8;
/** A stored error may end in the middle of a credential, so one is known by this much of its start. */
const KNOWN_BY = 16;

/** Undefined if the body is gone, or could hold a credential that cannot be found in it. A body with none keeps every byte. */
export function shownBody(stored: Uint8Array | undefined, scheme: Scheme): Uint8Array | undefined {
  const body = stored && storableBody(stored, scheme);
  if (!body || !scheme.secretFields?.length) return body;
  const hidden = hideFields(body, scheme.secretFields);
  // Hiding writes a form out again, which may spell it differently.
  if (!hidden || !/\(hidden\)|%28hidden%29/.test(new TextDecoder().decode(hidden))) return hidden && body;
  // The user's `about` may call `rawBody.toString()`, which needs the class that the storage gave.
  return (body.constructor as Uint8ArrayConstructor).from(hidden);
}

/** The rules are given the body as it is shown, so that not even the user's `about` can put a credential into a summary. */
export function shownDelivery(context: InboxContext, stored: StoredEvent & Content): Delivery | undefined {
  const { url, tenant, id, type, signedAt, attempt, secretIndex } = stored;
  const rawBody = shownBody(stored.body, context.scheme);
  const event = parsed(rawBody, url, context.scheme);
  if (!rawBody || event === undefined) return undefined;
  return bareDelivery(context, { tenant, id, key: undefined, type, signedAt, attempt, secretIndex, event, rawBody });
}

function parsed(body: Uint8Array | undefined, url: string | undefined, scheme: Scheme): unknown {
  try {
    return body && parseBody(body, url, scheme);
  } catch {
    // A body that this provider cannot read is still shown as bytes.
    return undefined;
  }
}

/** Gives a function that hides these events' credentials in other text. A handler's error may quote one, as in the URL of a call that failed. */
export async function credentialHider(
  { storage, scheme }: InboxContext,
  refs: readonly number[],
): Promise<(text: string) => string> {
  const fields = scheme.secretFields ?? [];
  if (fields.length === 0 || refs.length === 0) return (text) => text;
  const credentials = new Set<string>();
  for await (const events of readInBatches(storage, await storage.listEvents(refs))) {
    for (const credential of events.flatMap(({ body, url }) => credentialsIn(parsed(body, url, scheme), fields)))
      credentials.add(credential).add(String(new URLSearchParams({ "": credential })).slice(1));
  }
  return (text) => hideAll(text, [...credentials]);
}

function credentialsIn(event: unknown, fields: readonly string[]): string[] {
  const found: string[] = [];
  // The list grows as it is walked, since a body may be nested deeper than the stack allows.
  const values = [{ value: event, isSecret: false }];
  for (const { value, isSecret } of values) {
    if (isSecret && typeof value === "string" && value.length >= MIN_CREDENTIAL_LENGTH) found.push(value);
    if (typeof value !== "object" || value === null) continue;
    for (const [name, inner] of Object.entries(value))
      values.push({ value: inner, isSecret: isSecret || fields.includes(name) });
  }
  return found;
}

/** All are found before any is replaced, since two may start alike. */
function hideAll(text: string, credentials: readonly string[]): string {
  const places: { start: number; end: number }[] = [];
  for (const credential of credentials) {
    const known = credential.slice(0, KNOWN_BY);
    for (let start = text.indexOf(known); start >= 0; ) {
      let end = start + known.length;
      while (end < text.length && text[end] === credential[end - start]) end++;
      places.push({ start, end });
      start = text.indexOf(known, end);
    }
  }
  let shown = "";
  let from = 0;
  for (const { start, end } of places.sort((one, other) => one.start - other.start)) {
    if (start >= from) shown += `${text.slice(from, start)}(hidden)`;
    from = Math.max(from, end);
  }
  return shown + text.slice(from);
}
