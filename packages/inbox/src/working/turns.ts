// Decides whose lanes a worker claims next. First tries and retries take turns, and within each of those so do the tenants.
import { nextTurn } from "../shared/next-turn.js";
import type { Storage } from "../storage/storage.js";
import {
  type FoundQueue,
  QUEUE_KINDS,
  type Queue,
  type QueueKind,
  type QueueSearch,
  type QueueShare,
} from "../storage/values.js";
import { inTime } from "./keep-writing.js";

/** A list that has every queue is used again for this long. Without that, a worker on Postgres was measured to be a fifth slower. */
const REUSE_FOR_MS = 50;
/** One look puts at most this many lanes that have become due into their queues, in steps. */
const QUEUEING = { steps: 10, lanesPerStep: 1000 };

/** What a worker has room for. */
export interface Room {
  readonly slots: number;
  /** How many more handlers it may start for the queue's tenant. */
  inQueue(queue: FoundQueue): number;
  /** At most this many queues of one kind have no room. */
  readonly fullQueues: number;
}

interface QueueList {
  /** For each kind, the queue whose turn is next comes first. */
  rings: Record<QueueKind, FoundQueue[]>;
  /** Whether the inbox had no other queues. */
  readonly isWhole: boolean;
  readonly readAt: number;
}

const nameOf = ({ kind, key }: Queue): string => `${kind} ${key}`;

export class Turns {
  readonly #storage: Storage;
  readonly #search: Pick<QueueSearch, "notFailedIn" | "needs">;
  readonly #lastKeys: Record<QueueKind, string> = { first: "", retry: "" };
  #lastKind: QueueKind = "retry";
  #list: QueueList | undefined;
  /** How often it has been told that there may be a new queue. */
  #news = 0;

  constructor(storage: Storage, search: Pick<QueueSearch, "notFailedIn" | "needs">) {
    this.#storage = storage;
    this.#search = search;
  }

  noticeNewWork(): void {
    this.#news++;
    this.#list = undefined;
  }

  /**
   * Shares the free slots out, and calls `claim` unless no queue gets any. `againInMs` says when the slots that are left should
   * be offered again, and is undefined if there is no work for them.
   */
  async take<Lane extends { readonly queue: Queue }>(
    room: Room,
    claim: (shares: QueueShare[]) => Promise<Lane[]>,
  ): Promise<{ lanes: Lane[]; againInMs: number | undefined }> {
    const [kept, news] = [this.#list, this.#news];
    this.#list = undefined;
    const isReused = kept !== undefined && performance.now() < kept.readAt + REUSE_FOR_MS;
    const list = isReused ? kept : await this.#read(room.slots + room.fullQueues + 1);
    const shares = this.#deal(list, room);
    const lanes = shares.length > 0 ? await claim(shares) : [];

    const wasShort = lanes.length < shares.reduce((sum, { count }) => sum + count, 0);
    const canMakeUp = wasShort && dropEmptied(list, shares, lanes);
    if (list.isWhole && (lanes.length > 0 || canMakeUp) && news === this.#news) this.#list = list;
    if (lanes.length >= room.slots) return { lanes, againInMs: undefined };
    if (!list.isWhole || canMakeUp) return { lanes, againInMs: 0 };
    if (!isReused) return { lanes, againInMs: undefined };
    return { lanes, againInMs: this.#list ? Math.max(0, list.readAt + REUSE_FOR_MS - performance.now()) : 0 };
  }

  async #read(limit: number): Promise<QueueList> {
    const search = { ...this.#search, after: { ...this.#lastKeys }, limit };
    let found = await inTime(this.#storage.readQueues(search));
    let hasQueuedAll = true;
    if (found.hasUnqueued) {
      hasQueuedAll = await this.#queueDueLanes();
      found = await inTime(this.#storage.readQueues(search));
    }
    const ofKind = (kind: QueueKind): FoundQueue[] => found.queues.filter((queue) => queue.kind === kind);
    const rings = { first: ofKind("first"), retry: ofKind("retry") };
    const isWhole = hasQueuedAll && rings.first.length < limit && rings.retry.length < limit;
    return { rings, isWhole, readAt: performance.now() };
  }

  /** Gives false if some are left. */
  async #queueDueLanes(): Promise<boolean> {
    for (let step = 0; step < QUEUEING.steps; step++) {
      if ((await inTime(this.#storage.queueDueLanes(QUEUEING.lanesPerStep))) < QUEUEING.lanesPerStep) return true;
      await nextTurn();
    }
    return false;
  }

  /** Gives one slot at a time, to each kind in turn. A queue that has had its slot goes to the back of its ring. */
  #deal({ rings }: QueueList, room: Room): QueueShare[] {
    const shares = new Map<FoundQueue, number>();
    const dealtTo = new Map<string | undefined, number>();
    const open = { first: new Set(rings.first), retry: new Set(rings.retry) };
    for (let left = room.slots; left > 0 && open.first.size + open.retry.size > 0; ) {
      const otherKind = this.#lastKind === "first" ? "retry" : "first";
      const kind = open[otherKind].size > 0 ? otherKind : this.#lastKind;
      const [queue] = open[kind] as Iterable<FoundQueue> as [FoundQueue];
      open[kind].delete(queue);
      const dealt = dealtTo.get(queue.tenant) ?? 0;
      if (dealt >= room.inQueue(queue)) continue;
      open[kind].add(queue);
      dealtTo.set(queue.tenant, dealt + 1);
      shares.set(queue, (shares.get(queue) ?? 0) + 1);
      [this.#lastKind, this.#lastKeys[kind]] = [kind, queue.key];
      left--;
    }
    for (const kind of QUEUE_KINDS) {
      const next = rings[kind].findIndex(({ key }) => key === this.#lastKeys[kind]) + 1;
      rings[kind] = [...rings[kind].slice(next), ...rings[kind].slice(0, next)];
    }
    return [...shares].map(([{ kind, key }, count]) => ({ kind, key, count }));
  }
}

/**
 * Takes the queues that gave less than their share off the list, and says whether any is left. If none would be, all stay, since
 * a lane comes back to its queue when its try has ended.
 */
function dropEmptied(
  list: QueueList,
  shares: readonly QueueShare[],
  lanes: readonly { readonly queue: Queue }[],
): boolean {
  const missing = new Map(shares.map((share) => [nameOf(share), share.count]));
  for (const { queue } of lanes) missing.set(nameOf(queue), (missing.get(nameOf(queue)) ?? 0) - 1);
  const mayHoldMore = (queue: Queue): boolean => !((missing.get(nameOf(queue)) ?? 0) > 0);
  const rings = { first: list.rings.first.filter(mayHoldMore), retry: list.rings.retry.filter(mayHoldMore) };
  if (rings.first.length + rings.retry.length === 0) return false;
  list.rings = rings;
  return true;
}
