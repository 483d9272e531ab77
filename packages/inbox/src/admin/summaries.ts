// What a list says of each event. It is worked out from the body when it is shown, so it goes when the body does.
import type { About } from "@hooklatch/core/internal/inbox";
import { summaryOf } from "../shared/about.js";
import { bareDelivery } from "../shared/bare-delivery.js";
import type { InboxContext } from "../shared/context.js";
import { parseBody } from "../shared/event.js";
import { storableBody } from "../shared/storable-body.js";
import type { Content, StoredEvent } from "../storage/values.js";
import { hideFields } from "./json-text.js";

/** One list reads no more bytes of bodies than this, the smallest first. */
const MAX_LIST_BYTES = 2 ** 21;

export interface Gist {
  readonly summary?: string | undefined;
  readonly speaker?: About["speaker"];
  /** Whether its body was left unread for its size. */
  readonly isTooLarge?: true;
}

export async function withGists<Event extends { readonly ref: string; readonly bytes: number }>(
  context: InboxContext,
  events: readonly Event[],
): Promise<(Event & Gist)[]> {
  const gists = new Map<number, Gist>();
  const affordable: number[] = [];
  let total = 0;
  for (const { ref, bytes } of events.toSorted((one, other) => one.bytes - other.bytes)) {
    total += bytes;
    if (total > MAX_LIST_BYTES) gists.set(Number(ref), { isTooLarge: true });
    else if (bytes > 0) affordable.push(Number(ref));
  }
  for (const stored of await context.storage.readEvents(affordable)) gists.set(stored.ref, gistOf(context, stored));
  return events.map((event) => ({ ...event, ...gists.get(Number(event.ref)) }));
}

/** The rules are given the body as the page shows it, so that not even the user's `about` can put a credential into a summary. */
function gistOf(context: InboxContext, stored: StoredEvent & Content): Gist {
  const { scheme } = context;
  const { body, url, tenant, id, type, signedAt, attempt, secretIndex } = stored;
  if (!body) return {};
  const storable = storableBody(body, scheme);
  const shown = scheme.secretFields?.length ? hideFields(storable, scheme.secretFields) : storable;
  if (!shown) return {};
  try {
    // The user's function may call `rawBody.toString()`, which needs the class that the storage gave.
    const rawBody = shown === storable ? shown : (storable.constructor as Uint8ArrayConstructor).from(shown);
    const event = parseBody(rawBody, url, scheme);
    const delivery = bareDelivery(context, {
      tenant,
      id,
      key: undefined,
      type,
      signedAt,
      attempt,
      secretIndex,
      event,
      rawBody,
    });
    const summary = summaryOf(context, delivery);
    return { summary: summary === type ? undefined : summary, speaker: scheme.about?.(delivery).speaker };
  } catch {
    // A body that this provider cannot read has no summary.
    return {};
  }
}
