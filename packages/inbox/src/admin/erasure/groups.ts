// Turns the events that matched into what can be ticked: each person with all their events, and the events that name no person.
import { namesIn } from "../../shared/about.js";
import type { InboxContext } from "../../shared/context.js";
import type { EventStatus, StoredEvent } from "../../storage/values.js";
import { MAX_TEXT_LENGTH } from "../filter.js";
import { asPhone, contactsIn, matcherFor, readable } from "../matching/matcher.js";
import { valuesIn } from "../matching/pasted.js";
import { readSmallest } from "../read-bodies.js";
import { scan } from "../scan.js";
import { shownDelivery } from "../shown.js";
import { type Cluster, type Hits, MAX_GROUPS, MAX_PART } from "./hits.js";
import { type Choice, filterOf, type Group } from "./values.js";

const SAMPLES = 2;
/** How many of a group's newest events are read for other numbers and addresses to look for. */
const READ_FOR_OFFERS = 20;
const MAX_OFFERS = 8;
/** Events that have no person and no subject get a tick each, unless there are more than this. */
const MAX_SINGLES = 10;

type Named = Choice & { readonly kind: "person" | "subject" };

export class Grouping {
  hasMore = false;
  readonly #context: InboxContext;
  readonly #values: readonly string[];
  readonly #upToRef: number;
  readonly #isTimeUp: () => boolean;
  /** The subjects of the persons that were found, each with one of those persons. */
  readonly #subjects = new Map<string, { choice: Named; ledBy: string }>();

  constructor(context: InboxContext, values: readonly string[], upToRef: number, isTimeUp: () => boolean) {
    this.#context = context;
    this.#values = values;
    this.#upToRef = upToRef;
    this.#isTimeUp = isTimeUp;
  }

  async groupsOf({ clusters }: Hits): Promise<Group[]> {
    const groups: Group[] = [];
    for (const cluster of clusters.values()) groups.push(...(await this.#ofCluster(cluster)));
    for (const { tenant, subject } of clusters.values()) this.#subjects.delete(JSON.stringify([tenant, subject]));
    // A lead's or a chat's other events may name no person, and hold none of the values.
    const limit = groups.length + MAX_GROUPS;
    for (const { choice, ledBy } of this.#subjects.values()) {
      if (groups.length >= limit || this.#isTimeUp()) {
        this.hasMore = true;
        break;
      }
      groups.push({ ...(await this.#whole(choice, [])), ledBy });
      if (groups.at(-1)?.count.value === 0) groups.pop();
    }
    return groups;
  }

  async #ofCluster({ tenant, person, subject, refs: byValue }: Cluster): Promise<Group[]> {
    const foundBy = this.#values.filter((_, place) => byValue.has(place));
    const refs = [...new Set([...byValue.values()].flatMap((own) => [...own]))].sort((one, other) => other - one);
    const name = person ?? subject;
    if (name === undefined) {
      return (refs.length > MAX_SINGLES ? [refs] : refs.map((ref) => [ref])).map((own) => ({
        choice: { kind: "events", tenant, refs: own },
        count: { value: own.length, orMore: false },
        foundBy,
        samples: own.slice(0, SAMPLES),
        offers: [],
      }));
    }
    const group = await this.#whole({ kind: person === undefined ? "subject" : "person", tenant, name }, refs);
    const isPart = refs.length < Math.min(group.count.value, MAX_PART);
    return [{ ...group, foundBy, part: isPart ? { kind: "events", tenant, name, refs } : undefined }];
  }

  /** The group of all the events of a person or a subject, whether or not they matched. */
  async #whole(choice: Named, matched: readonly number[]): Promise<Group> {
    const { storage } = this.#context;
    const { kind, tenant, name } = choice;
    const toRead: (StoredEvent & EventStatus)[] = [];
    const count = { value: 0, orMore: false };
    for await (const { matches, last } of scan(this.#context, { ...filterOf(choice), upToRef: this.#upToRef })) {
      for (const event of await storage.listEvents(matches.map(({ ref }) => ref))) {
        const { ref, subject } = event;
        if (count.value++ < READ_FOR_OFFERS || matched.slice(0, SAMPLES).includes(ref)) toRead.push(event);
        if (kind !== "person" || subject === undefined) continue;
        const other: Named = { kind: "subject", tenant, name: subject };
        this.#subjects.set(JSON.stringify([tenant, subject]), { choice: other, ledBy: name });
      }
      count.orMore = last !== undefined && this.#isTimeUp();
      if (count.orMore) break;
    }
    this.hasMore ||= count.orMore;
    const samples = [...new Set([...matched, ...toRead.map(({ ref }) => ref)])].slice(0, SAMPLES);
    // The id of a subject that matched is offered too, since its other events may name a person who has not been found yet.
    const ids = kind === "person" || matched.length > 0 ? [name] : [];
    return { choice, count, foundBy: [], samples, offers: await this.#offersIn(toRead, ids) };
  }

  async #offersIn(events: readonly (StoredEvent & EventStatus)[], ids: readonly string[]): Promise<string[]> {
    const offers: string[] = [];
    const known = this.#values.flatMap(valuesIn).map(matcherFor);
    const consider = (value: string): void => {
      if (offers.length >= MAX_OFFERS || value.length > MAX_TEXT_LENGTH) return;
      const text = readable(new TextEncoder().encode(value));
      if (known.some((matches) => matches(text))) return;
      offers.push(asPhone(value)?.hasCountry ? value.replace(/^(?=[1-9]\d+$)/, "+") : value);
      known.push(matcherFor(value));
    };
    const ownIds = new Set(ids);
    for (const stored of (await readSmallest(this.#context.storage, events)).read) {
      const delivery = shownDelivery(this.#context, stored);
      if (!delivery) continue;
      for (const contact of contactsIn(readable(delivery.rawBody))) consider(contact);
      for (const id of namesIn(this.#context, delivery).persons) ownIds.add(id);
    }
    for (const id of ownIds) consider(id);
    return offers;
  }
}
