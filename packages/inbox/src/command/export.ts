// Reads events for an export, oldest first and without credentials.
import type { Scheme } from "@hooklatch/core/internal/inbox";
import { scan } from "../admin/scan.js";
import type { InboxContext } from "../shared/context.js";
import { parseBody } from "../shared/event.js";
import { withinBytes } from "../shared/within-bytes.js";
import type { Content, InboxFilter, Match, Position, SearchFilter, State, StoredEvent } from "../storage/values.js";
import { shownBody } from "./shown.js";

/** An event as it travels from one inbox to another. */
export interface EventCopy {
  readonly ref: string | undefined;
  readonly provider: string;
  readonly tenant: string | undefined;
  readonly id: string | undefined;
  readonly type: string;
  readonly receivedAt: number | undefined;
  readonly signedAt: number | undefined;
  readonly attempt: number | undefined;
  /** The part of the URL's query that the provider makes its event from. */
  readonly query: string | undefined;
  readonly body: Uint8Array | undefined;
  /** These four are for whoever reads the copy. An inbox that it is added to works out its own. */
  readonly subject?: string | undefined;
  readonly person?: string | undefined;
  readonly happenedAt?: number;
  readonly state?: State;
}

/** The two ends of one step of a search. */
interface Stretch {
  readonly newest: Position;
  readonly oldest: Position;
}

const MAX_READ_BYTES = 2 ** 22;

/**
 * A search goes from the newest event to the oldest. So this one notes only where each of its steps begins and ends, and `steps` makes
 * them again, the last one first. Events that arrive after it has begun are left out.
 */
export async function findCopies(
  context: InboxContext,
  filter: InboxFilter,
): Promise<{ count: number; steps: AsyncIterable<EventCopy[]> }> {
  const search: SearchFilter = { ...filter, outsideSecrets: true, withRetriesUnderWay: true };
  const stretches: Stretch[] = [];
  let count = 0;
  for await (const { matches } of scan(context, search)) {
    const newest = matches[0];
    const oldest = matches.at(-1);
    if (newest && oldest) stretches.push({ newest, oldest });
    count += matches.length;
  }
  return { count, steps: readStretches(context, search, stretches.reverse()) };
}

async function* readStretches(
  context: InboxContext,
  search: SearchFilter,
  stretches: readonly Stretch[],
): AsyncGenerator<EventCopy[]> {
  for (const stretch of stretches) {
    const left = (await matchesIn(context, search, stretch)).reverse();
    while (left.length > 0) {
      const refs = left.splice(0, withinBytes(left, MAX_READ_BYTES).length).map(({ ref }) => ref);
      yield (await context.storage.readEvents(refs)).map((event) => toCopy(event, context.scheme));
    }
  }
}

async function matchesIn(context: InboxContext, search: SearchFilter, { newest, oldest }: Stretch): Promise<Match[]> {
  const pastOldest = ({ receivedAt, ref }: Position): number => oldest.receivedAt - receivedAt || oldest.ref - ref;
  const after = { receivedAt: newest.receivedAt, ref: newest.ref + 1 };
  const found: Match[] = [];
  for await (const { matches, last } of scan(context, { ...search, since: oldest.receivedAt }, { after })) {
    found.push(...matches.filter((match) => pastOldest(match) <= 0));
    if (last && pastOldest(last) >= 0) break;
  }
  return found;
}

function toCopy(event: StoredEvent & Content, scheme: Scheme): EventCopy {
  const { tenant, id, type, subject, person, state, happenedAt, receivedAt, signedAt, attempt, url } = event;
  const body = shownBody(event.body, scheme);
  return {
    ref: String(event.ref),
    provider: scheme.name,
    tenant,
    id,
    type,
    subject,
    person,
    state,
    happenedAt,
    receivedAt,
    signedAt,
    attempt,
    query: body && url !== undefined ? neededQuery(url, body, scheme) : undefined,
    body,
  };
}

export const urlWith = (query: string | undefined): string => (query ? `/?${query}` : "/");

/** A URL may hold a token of the app's own. So this gives no parameter, or else just one, wherever that makes the same event. */
function neededQuery(url: string, body: Uint8Array, scheme: Scheme): string | undefined {
  const eventWith = (query: string): string | undefined => {
    try {
      return JSON.stringify(parseBody(body, urlWith(query), scheme));
    } catch {
      return undefined;
    }
  };
  const whole = /\?([^#]*)/.exec(url)?.[1] ?? "";
  const event = eventWith(whole);
  if (event === undefined) return undefined;
  return (["", ...whole.split("&")].find((query) => eventWith(query) === event) ?? whole) || undefined;
}
