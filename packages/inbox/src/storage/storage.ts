// All that the inbox asks of a database, by name. Each operation that writes is one commit, unless it says otherwise.
import type {
  AsOf,
  BurstCandidate,
  BurstStart,
  Change,
  ClaimedLane,
  Content,
  ErrorGroup,
  EventStatus,
  Figures,
  FoundQueues,
  HeldLane,
  HistoryEntry,
  HourCount,
  KeptRequest,
  LaneClaim,
  LaneRelease,
  Limits,
  NewEvent,
  NewRefusedRequest,
  Position,
  PruneStep,
  QueueSearch,
  RefusalGroup,
  RefusedFilter,
  RefusedLimits,
  RunningEvent,
  ScanStep,
  SearchFilter,
  Signs,
  StartedEvent,
  State,
  StoredEvent,
  Targets,
  TryEnd,
  TryName,
  UnfinishedEvent,
} from "./values.js";

interface ReceivingOperations {
  /** Stores the events whose key is new, numbered in their order, and makes their lanes due. Says for each whether it was new. */
  insertEvents(events: readonly NewEvent[]): Promise<boolean[]>;
  /** Gives false, and does nothing, while the tables have no place for limits. */
  recordLimits(limits: Limits): Promise<boolean>;
  /** Keeps the requests, and deletes the oldest that are then past a limit. On Postgres it takes two commits. */
  insertRefused(requests: readonly NewRefusedRequest[], limits: RefusedLimits): Promise<void>;
  /** How many kept requests `insertRefused` would delete to make room for these. */
  countDisplacedRefused(requests: readonly NewRefusedRequest[], limits: RefusedLimits): Promise<number>;
  /** The number of the newest kept request. */
  readLastRefused(): Promise<number | undefined>;
  /** One tenant's oldest kept request with a number in this range. */
  readRefused(range: { tenant: string | undefined; after: number; upTo: number }): Promise<KeptRequest | undefined>;
  /** The oldest matching requests with a greater number, as many as one statement may carry. */
  scanRefused(filter: RefusedFilter, after: number): Promise<KeptRequest[]>;
  deleteRefused(requests: readonly KeptRequest[]): Promise<void>;
}

interface WorkingOperations {
  /** The queues that have a lane, or none while the inbox is paused. It reads one row for each. */
  readQueues(search: QueueSearch): Promise<FoundQueues>;
  /** Puts up to `limit` lanes that have become due into their queues, and gives how many. One whose lease has run out is due too. */
  queueDueLanes(limit: number): Promise<number>;
  /** Leases the lanes that have been in these queues for longest. One that this worker had leased before keeps its earlier token. */
  claimLanes(claim: LaneClaim): Promise<ClaimedLane[]>;
  /** Gives each lane's present version, or undefined if its worker no longer has it. */
  renewLanes(lanes: readonly HeldLane[], leaseMs: number): Promise<(number | undefined)[]>;
  /** Gives up lanes whose tenant is paused, and takes them and a bounded number of others like them out of the turns. */
  parkLanes(lanes: readonly HeldLane[]): Promise<void>;
  /** Gives lanes up, and deletes the empty ones. Says for each in how many milliseconds it is due, if it is still there. */
  releaseLanes(releases: readonly LaneRelease[]): Promise<(number | undefined)[]>;

  /**
   * Starts the events that are unchanged, and still first in a lane that is leased with this token, unless their tenant is
   * paused. Gives those, each with its body unless that is longer than `maxBodyBytes`.
   */
  startTries(events: readonly UnfinishedEvent[], token: string, maxBodyBytes: number): Promise<StartedEvent[]>;
  /** For each lane, in the order in which they run: its first `limit` unfinished events, and the unfinished ones of its record. */
  readBurstCandidates(
    lanes: readonly ClaimedLane[],
    limit: number,
  ): Promise<{ lists: BurstCandidate[][]; now: number }>;
  /** As `startTries`. It starts all the members of a burst or none, and records them in their lane. */
  startBursts(bursts: readonly BurstStart[], token: string, maxBodyBytes: number): Promise<StartedEvent[]>;
  /** Gives the body of each, or undefined if its try is no longer the latest or it has been erased. */
  readBodies(events: readonly StartedEvent[]): Promise<(Uint8Array | undefined)[]>;
  /** Says for each whether it was written. It is not if the try is over, or if an open transaction has its event locked. */
  endTries(ends: readonly TryEnd[]): Promise<boolean[]>;
  /** Gives the state that each try has left its event in: `running` if it is not over, and undefined if a later one has begun. */
  readTryResults(tries: readonly TryName[]): Promise<(State | undefined)[]>;
  readRunningEvents(lane: string): Promise<{ events: RunningEvent[]; now: number }>;
  /** As `endTries`, for tries that another worker has left behind. It writes nothing unless the lane is still leased. */
  takeOverTries(ends: readonly TryEnd[], lane: HeldLane): Promise<boolean[]>;
}

interface SearchOperations {
  /**
   * These two look at a bounded number of events, newest first, and leave the filter's `text` aside. So fewer than `limit` may
   * match although there are more: the search goes on after `last`.
   */
  scanEvents(filter: SearchFilter, step: { after: Position | undefined; limit: number }): Promise<ScanStep>;
  countEvents(
    filter: SearchFilter,
    after: Position | undefined,
  ): Promise<{ count: number; last: Position | undefined }>;
  /** Gives those of the refs whose event's body holds one of the texts. */
  searchBodies(refs: readonly number[], spellings: readonly string[]): Promise<number[]>;
  /** These three give the events that exist, in the order of the refs. */
  listEvents(refs: readonly number[]): Promise<(StoredEvent & EventStatus)[]>;
  readEvents(refs: readonly number[]): Promise<(StoredEvent & Content)[]>;
  readEventsWithHistory(refs: readonly number[]): Promise<(StoredEvent & Content & { history: HistoryEntry[] })[]>;
  /** For a filter with a `ref`. `firstRef` is the event that runs next in its lane. */
  readDetails(filter: SearchFilter): Promise<{ history: HistoryEntry[]; firstRef: number | undefined } | undefined>;
  /** For a filter with a `ref`. `size` is that of the whole body. */
  readBody(
    filter: SearchFilter,
    maxBytes: number | undefined,
  ): Promise<{ bytes: Uint8Array; size: number } | undefined>;
  readAsOf(): Promise<AsOf>;
}

interface FigureOperations {
  readFigures<Counted extends State>(asked: {
    states: readonly Counted[];
    tenant?: string | undefined;
    /** Each count stops here. */
    atMost?: number;
  }): Promise<Figures<Counted>>;
  /** When a worker next has something to do, which may be past. Undefined if it never has, or if that work is paused. */
  readNextDueAt(): Promise<number | undefined>;
  /** In how many milliseconds the next waiting burst is due, if that is soon enough. */
  readBurstWait(withinMs: number): Promise<number | undefined>;
  /** When the oldest event that keeps its body, and the oldest that keeps less, ended, and when the oldest refused request came. */
  readOldestKept(): Promise<Record<"body" | "id" | "refused", number>>;
  /** Groups the errors of the newest `sample` events in a state. */
  groupErrors(asked: { state: State; tenant: string | undefined; sample: number }): Promise<ErrorGroup[]>;
  readSigns(asked: {
    tenant: string | undefined;
    refusedForMs: number;
    atMost: number;
    momentMs: number;
  }): Promise<Signs>;
  /** The tenants that have most of the oldest `sample` waiting events. Those with long ids are left out. */
  groupWaiting(asked: { sample: number; listed: number }): Promise<{ tenant: string; count: number }[]>;
  readHours(asked: { hours: readonly number[]; tenant: string | undefined }): Promise<HourCount[]>;
  groupRefused(asked: { forMs: number; tenant: string | undefined; listed: number }): Promise<RefusalGroup[]>;
}

interface ChangeOperations {
  /** These three also make the lanes of the changed events due, and give one lane for each changed event. */
  replayEvents(targets: Targets): Promise<string[]>;
  discardEvents(targets: Targets): Promise<string[]>;
  eraseEvents(targets: Targets): Promise<string[]>;
  /** How many of the targets that change would take now. */
  countTargets(change: Change, targets: Targets): Promise<number>;
  /** Deletes those of the lanes that are empty, and that no worker holds. */
  dropEmptyLanes(lanes: readonly string[]): Promise<void>;
  setPaused(paused: boolean): Promise<void>;
  setTenantPaused(tenant: string, paused: boolean): Promise<void>;
  readPausedTenants(asked?: { among?: readonly string[]; limit?: number }): Promise<string[]>;
  /** Returns up to `limit` parked lanes to the turns if they are no longer paused, and gives how many. Without a tenant, anyone's. */
  unparkLanes(tenant: string | undefined, limit: number): Promise<number>;

  readLimits(): Promise<Limits | undefined>;
  /** These two give how many events they have changed, oldest first. */
  dropBodies(step: PruneStep): Promise<number>;
  forgetEvents(kept: "id" | "nothing", step: PruneStep): Promise<number>;
  trimRefused(limits: RefusedLimits): Promise<void>;
  trimHours(keptHours: number): Promise<void>;
}

export interface Operations
  extends ReceivingOperations,
    WorkingOperations,
    SearchOperations,
    FigureOperations,
    ChangeOperations {}

/** One inbox's rows in one database. */
export interface Storage extends Operations {
  readonly dialect: "postgres" | "sqlite";
  /** The stem of the tables' names. */
  readonly stem: string;
  /** A batch of receipts is sent as soon as it has this many, without waiting for the event loop's turn to end. */
  readonly receiptsPerBatch: number;
  /** Whether an operation has failed for one row's values, and not for the state of the database. */
  isDataError(error: unknown): boolean;
  /** Creates, updates and mends the tables. It rejects, naming the cause, unless a delivery could then be stored. */
  migrate(): Promise<void>;
  /** Makes sure that handlers cannot take the last connection, until the function that it gives is called. */
  keepConnection(): Promise<() => void>;
  /** As `endTries`, inside the user's transaction, where it waits for a lock. On SQLite it is synchronous. */
  endTriesIn(transaction: unknown, ends: readonly TryEnd[]): boolean[] | Promise<boolean[]>;
}

/** What a storage is opened with. `warn` logs something about the tables that does not stop the inbox. */
export type OpenStorage = (inbox: { readonly name: string; warn(text: string): void }) => Storage;
