import { MAX_BATCH_BYTES, toStoredText, unicodeEscape } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { nextTurn } from "../shared/next-turn.js";
import { withinBytes } from "../shared/within-bytes.js";
import type { Storage } from "../storage/storage.js";
import type { Position, ScanStep, SearchFilter } from "../storage/values.js";
import { groupOf, patternOf } from "./error-groups.js";
import { matcherFor, readable } from "./matching/matcher.js";
import { shownBody } from "./shown.js";

/** How many events one statement gives or changes, so that none holds locks, or blocks a SQLite process, for long. */
export const STEP = 200;

/** Walks through the events that match, newest first, in steps. A step may be empty. */
export async function* scan(
  context: InboxContext,
  filter: SearchFilter,
  { after, limit = STEP }: { after?: Position | undefined; limit?: number } = {},
): AsyncGenerator<ScanStep> {
  let position = after;
  do {
    let step = await scanEach(context.storage, byState(filter).flatMap(byPersonId), { after: position, limit });
    if (filter.group !== undefined) step = await inGroup(step, filter.group);
    if (filter.text !== undefined) step = await holdingText(context, step, filter.text, filter);
    position = step.last;
    yield step;
    await nextTurn();
  } while (position);
}

/** An index holds one state, so a filter that spans several is a search for each. */
function byState(filter: SearchFilter): SearchFilter[] {
  const { state, group, withRetriesUnderWay } = filter;
  const underWay: SearchFilter = { ...filter, state: "running", hasError: true };
  if (state === undefined && group !== undefined)
    return [{ ...filter, state: "dead" }, { ...filter, state: "retrying" }, underWay];
  return state === "retrying" && withRetriesUnderWay ? [filter, underWay] : [filter];
}

/** A person's first id is with the event, and the others are apart. No event has an id twice, so the two searches do not overlap. */
export function byPersonId(filter: SearchFilter): SearchFilter[] {
  const { person, ...others } = filter;
  return person === undefined || filter.isFirstIdOnly ? [filter] : [filter, { ...others, otherPerson: person }];
}

const newestFirst = (one: Position, other: Position): number =>
  other.receivedAt - one.receivedAt || other.ref - one.ref;

/** Merges a step of each search, as far back as all of them have looked. An event that moves between two is given once. */
async function scanEach(
  storage: Storage,
  filters: SearchFilter[],
  step: Parameters<Storage["scanEvents"]>[1],
): Promise<ScanStep> {
  const steps = await Promise.all(filters.map((filter) => storage.scanEvents(filter, step)));
  if (steps.length === 1) return steps[0] as ScanStep;
  const [last] = steps.flatMap((one) => one.last ?? []).sort(newestFirst);
  const byRef = new Map(steps.flatMap(({ matches }) => matches).map((match) => [match.ref, match]));
  return {
    matches: [...byRef.values()].filter((match) => !last || newestFirst(match, last) <= 0).sort(newestFirst),
    last,
  };
}

async function inGroup({ matches, last }: ScanStep, group: string): Promise<ScanStep> {
  const isMember = new Map<string | undefined, boolean>([[undefined, false]]);
  for (const { error } of matches) {
    if (!isMember.has(error)) isMember.set(error, (await groupOf(patternOf(error as string))) === group);
  }
  return { matches: matches.filter(({ error }) => isMember.get(error)), last };
}

/** Where the bodies are large, the step ends early, and the next one takes up the rest. */
async function holdingText(
  context: InboxContext,
  { matches, last }: ScanStep,
  text: string,
  filter: SearchFilter,
): Promise<ScanStep> {
  if (matches.length === 0) return { matches, last };
  const searched = withinBytes(matches, MAX_BATCH_BYTES);
  const refs = searched.map(({ ref }) => ref);
  const hits = new Set(await searchBodies(context, refs, text, filter));
  return {
    matches: searched.filter(({ ref }) => hits.has(ref)),
    last: searched.length < matches.length ? searched.at(-1) : last,
  };
}

/** The database can look only for exact bytes. Any other search reads the bodies into this process. */
async function searchBodies(
  { storage, scheme }: InboxContext,
  refs: readonly number[],
  text: string,
  { outsideSecrets, inAnySpelling }: SearchFilter,
): Promise<number[]> {
  // Exact text is looked for as it is, and as JSON writers escape it.
  const inJson = toStoredText(text);
  const spellings = [...new Set([text, inJson, inJson.replace(/[\u0080-\uFFFF]/g, unicodeEscape)])];
  // Whether a body holds some text would tell a credential in it, one character at a time. So it is searched as it is shown.
  const hidesSome = outsideSecrets && scheme.secretFields !== undefined;
  if (!hidesSome && !inAnySpelling) return storage.searchBodies(refs, spellings);
  const matches = inAnySpelling && matcherFor(text);
  return (await storage.readEvents(refs)).flatMap(({ ref, body }) => {
    const shown = hidesSome ? shownBody(body, scheme) : body;
    return shown && (matches ? matches(readable(shown)) : holdsAny(shown, spellings)) ? ref : [];
  });
}

function holdsAny(body: Uint8Array, spellings: readonly string[]): boolean {
  const text = new TextDecoder().decode(body);
  return spellings.some((spelling) => text.includes(spelling));
}
