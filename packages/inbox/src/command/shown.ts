// What the command shows of an event's content.
import { shownBody } from "../admin/shown.js";
import { gistOf } from "../admin/summaries.js";
import type { InboxContext } from "../shared/context.js";

export { shownBody };

export interface Shown {
  readonly body: Uint8Array | undefined;
  readonly summary: string | undefined;
}

/** Gives the content of each event that exists, by its ref. */
export async function readShown(context: InboxContext, refs: readonly string[]): Promise<Map<string, Shown>> {
  const events = await context.storage.readEvents(refs.map(Number));
  return new Map(
    events.map((event) => [
      String(event.ref),
      { body: shownBody(event.body, context.scheme), summary: gistOf(context, event).summary },
    ]),
  );
}
