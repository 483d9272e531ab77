// The page's erasure in one inbox. A tenant is confined here, whatever a form has sent.
import type { InboxContext } from "../../shared/context.js";
import { timeLimit } from "../../shared/time-limit.js";
import type { AsOf, SearchFilter } from "../../storage/values.js";
import { eraseEach } from "../changes.js";
import { scan } from "../scan.js";
import { Grouping } from "./groups.js";
import { findByIndex, findInBodies, findInNewer, Hits } from "./hits.js";
import { deleteChosen, findRefusedHits, groupRefused } from "./refused.js";
import { type Choice, type Erased, type Found, filterOf, ownedBy, type Progress, type Wanted } from "./values.js";

/** How long one search may read the events' bodies. */
const BODIES_MS = 8000;
/** How long it may spend on each of the indexes, the grouping and the refused requests. */
const OTHER_PART_MS = 4000;

export class Erasure {
  readonly #context: InboxContext;
  readonly #tenant: string | undefined;

  constructor(context: InboxContext, tenant: string | undefined) {
    this.#context = context;
    this.#tenant = tenant;
  }

  #within(wanted: Wanted): { tenant?: string } {
    const tenant = this.#tenant ?? wanted.tenant;
    return tenant === undefined ? {} : { tenant };
  }

  /** With `earlier`, it goes on from where that search stopped, and lists what both have found. */
  async look(wanted: Wanted, earlier?: Progress): Promise<Found> {
    const context = this.#context;
    const { values } = wanted;
    const ofTenant = this.#within(wanted);
    await context.untilRefusedAreKept();
    const asOf = earlier?.asOf ?? (await context.storage.readAsOf());
    const hits = new Hits();
    const onHit: Hits["add"] = (event, place) => {
      const isWithin = event.ref <= asOf.upToRef && (ofTenant.tenant ?? event.tenant) === event.tenant;
      if (isWithin) hits.add(event, place);
    };

    const isWhole = await findByIndex(context, values, ofTenant, { onHit, isTimeUp: timeLimit(OTHER_PART_MS) });
    for (const [place, refs] of (earlier?.hits ?? []).entries())
      for (const event of await context.storage.listEvents(refs)) if (event.kept !== "nothing") onHit(event, place);
    const stoppedAt = await findInBodies(context, values, ofTenant, {
      onHit,
      isTimeUp: timeLimit(BODIES_MS),
      after: earlier?.stoppedAt,
    });

    const grouping = new Grouping(context, values, asOf.upToRef, timeLimit(OTHER_PART_MS));
    const groups = await grouping.groupsOf(hits);
    const known = groups.map(({ choice }) => choice);
    const refused = await groupRefused(findRefusedHits(context, values, known, ofTenant), timeLimit(OTHER_PART_MS));
    const hasMore = earlier?.hasMore === true || !isWhole || hits.hasMore || grouping.hasMore || refused.hasMore;
    return {
      groups: [...groups, ...refused.groups],
      progress: { asOf, hasMore, stoppedAt, hits: stoppedAt && values.map((_, place) => hits.refsOf(place)) },
    };
  }

  /** Erases the choices as they stood at `asOf`, whatever states their events have come into since. */
  async erase(wanted: Wanted, choices: readonly Choice[], asOf: AsOf): Promise<Erased> {
    const context = this.#context;
    const own = choices.filter(({ tenant }) => this.#tenant === undefined || tenant === this.#tenant);
    const counts = new Map<Choice, number>();
    const add = (choice: Choice, count: number): void => void counts.set(choice, (counts.get(choice) ?? 0) + count);
    const jobs = own.flatMap((choice) => filtersOf(choice).map((filter) => ({ choice, filter })));
    const filters = jobs.map(({ filter }) => ({ ...filter, upToRef: asOf.upToRef }));
    if (own.length > 0) {
      const erased = await eraseEach(context, filters, async () => {
        for (const choice of own) if (choice.kind === "refused") add(choice, await deleteChosen(context, choice));
      });
      for (const [index, { choice }] of jobs.entries()) add(choice, erased[index] ?? 0);
    }
    return {
      counts: choices.map((choice) => counts.get(choice) ?? 0),
      arrived: await this.#arrivedSince(wanted, own, asOf),
    };
  }

  async #arrivedSince(wanted: Wanted, choices: readonly Choice[], asOf: AsOf): Promise<Erased["arrived"]> {
    const context = this.#context;
    const { values } = wanted;
    const refs = new Set<number>();
    const onHit = ({ ref }: { ref: number }): void => void (ref > asOf.upToRef && refs.add(ref));
    for (const choice of choices) {
      if (choice.kind !== "person" && choice.kind !== "subject") continue;
      for await (const { matches } of scan(context, filterOf(choice))) matches.forEach(onHit);
    }
    const ofTenant = this.#within(wanted);
    await findByIndex(context, values, ofTenant, { onHit, isTimeUp: timeLimit(OTHER_PART_MS) });
    const search = { onHit, isTimeUp: timeLimit(BODIES_MS), afterRef: asOf.upToRef };
    const isWhole = await findInNewer(context, values, ofTenant, search);
    await context.untilRefusedAreKept();
    const since = { ...ofTenant, since: asOf.changedBefore };
    let refused = 0;
    for await (const hits of findRefusedHits(context, values, choices, since)) refused += hits.length;
    return { events: refs.size, refused, isWhole };
  }
}

function filtersOf(choice: Choice): SearchFilter[] {
  if (choice.kind === "refused") return [];
  if (choice.kind === "events") return choice.refs.map((ref) => ({ ...ownedBy(choice.tenant), ref: String(ref) }));
  return [filterOf(choice)];
}
