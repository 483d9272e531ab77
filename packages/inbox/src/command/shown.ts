// What the command may show of an event's content: all but its credentials.
import type { Scheme } from "@hooklatch/core/internal/inbox";
import { hideFields } from "../admin/json-text.js";
import { summaryOf } from "../shared/about.js";
import { bareDelivery } from "../shared/bare-delivery.js";
import type { InboxContext } from "../shared/context.js";
import { parseBody } from "../shared/event.js";
import { storableBody } from "../shared/storable-body.js";
import type { Content, StoredEvent } from "../storage/values.js";

export interface Shown {
  readonly body: Uint8Array | undefined;
  readonly summary: string | undefined;
  /** Hides the event's credentials in other text. A handler's error may quote one, as in the URL of a call that failed. */
  hideIn(text: string): string;
}

/** A shorter value is no credential, and would be found inside ordinary words. */
const MIN_CREDENTIAL_LENGTH = 8;

/** Undefined if the body is gone, or could hold a credential that cannot be found in it. A body with none keeps every byte. */
export function shownBody(stored: Uint8Array | undefined, scheme: Scheme): Uint8Array | undefined {
  const body = stored && storableBody(stored, scheme);
  if (!body || !scheme.secretFields?.length) return body;
  const hidden = hideFields(body, scheme.secretFields);
  // Hiding writes a form out again, which may spell it differently.
  return hidden && (/\(hidden\)|%28hidden%29/.test(new TextDecoder().decode(hidden)) ? hidden : body);
}

/** Gives the content of each event that exists, by its ref. */
export async function readShown(context: InboxContext, refs: readonly string[]): Promise<Map<string, Shown>> {
  const events = await context.storage.readEvents(refs.map(Number));
  return new Map(events.map((event) => [String(event.ref), toShown(context, event)]));
}

function toShown(context: InboxContext, stored: StoredEvent & Content): Shown {
  const { scheme } = context;
  const body = shownBody(stored.body, scheme);
  const read = <Value>(rawBody: Uint8Array | undefined, use: (event: unknown, rawBody: Uint8Array) => Value) => {
    try {
      return rawBody && use(parseBody(rawBody, stored.url, scheme), rawBody);
    } catch {
      // A body that this provider cannot read is still shown as bytes.
      return undefined;
    }
  };
  const { tenant, id, type, signedAt, attempt } = stored;
  const summary = read(body, (event, rawBody) =>
    summaryOf(context, bareDelivery(context, { tenant, id, key: undefined, type, signedAt, attempt, event, rawBody })),
  );
  const fields = scheme.secretFields;
  const credentials = (fields && read(stored.body, (event) => credentialsIn(event, fields))) ?? [];
  return { body, summary, hideIn: (text) => credentials.reduce((left, one) => left.replaceAll(one, "(hidden)"), text) };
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
