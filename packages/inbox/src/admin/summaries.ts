// What a list says of each event. It is worked out from the body when it is shown, so it goes when the body does.
import type { About } from "@hooklatch/core/internal/inbox";
import { summaryOf } from "../shared/about.js";
import type { InboxContext } from "../shared/context.js";
import type { Content, StoredEvent } from "../storage/values.js";
import { readSmallest } from "./read-bodies.js";
import { shownDelivery } from "./shown.js";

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
  const sizes = events.map(({ ref, bytes }) => ({ ref: Number(ref), bytes }));
  const { read, tooLarge } = await readSmallest(context.storage, sizes);
  const gists = new Map<number, Gist>(tooLarge.map((ref) => [ref, { isTooLarge: true }]));
  for (const stored of read) gists.set(stored.ref, gistOf(context, stored));
  return events.map((event) => ({ ...event, ...gists.get(Number(event.ref)) }));
}

export function gistOf(context: InboxContext, stored: StoredEvent & Content): Gist {
  const delivery = shownDelivery(context, stored);
  if (!delivery) return {};
  try {
    const summary = summaryOf(context, delivery);
    return {
      summary: summary === stored.type ? undefined : summary,
      speaker: context.scheme.about?.(delivery).speaker,
    };
  } catch {
    // A body that the provider's rule cannot read has no summary.
    return {};
  }
}
