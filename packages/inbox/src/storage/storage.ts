// All that the inbox asks of a database, by name. Each operation that writes is one commit, unless it says otherwise.
import type { RefusalCount, WorkSigns } from "./health-values.js";
import type {
  AsOf,
  Change,
  Content,
  ErrorGroup,
  EventStatus,
  Figures,
  HistoryEntry,
  HourCount,
  KeptRequest,
  Limits,
  NewEvent,
  NewRefusedRequest,
  Position,
  PruneStep,
  RefusalGroup,
  RefusedFilter,
  RefusedLimits,
  Sample,
  ScanStep,
  SearchFilter,
  State,
  StoredEvent,
  Targets,
} from "./values.js";
import type {
  Finished,
  HeldLane,
  LaneEnd,
  PlannedTry,
  StartedEvent,
  Taken,
  TakeRequest,
  TryEnd,
  TryName,
  UnfinishedEvent,
} from "./work-values.js";

interface ReceivingOperations {
  /** Stores the events whose key is new, numbered in their order, and makes their lanes due. Says for each whether it was new. */
  insertEvents(events: readonly NewEvent[]): Promise<boolean[]>;
  recordLimits(limits: Limits): Promise<void>;
  /** Records that a receiver is overloaded now, or that an outage has just ended, for the workers of every process. */
  recordOverload(): Promise<void>;
  /** Whether that has been recorded within `withinMs` of now. A record lies ahead if the clock has stepped back. */
  readOverload(withinMs: number): Promise<boolean>;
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

/** A worker's round is `take` and `finish`. lane-moves.ts and transitions.ts have the moves that they make. */
interface WorkingOperations {
  /**
   * Takes over the lanes whose lease has run out, makes due lanes ready, goes round the tenants, leases their lanes, and starts the
   * first event of each where that is simple. First tries and retries take turns too. It takes nothing while the inbox is paused.
   */
  take(request: TakeRequest): Promise<Taken>;
  /** Ends tries, gives their lanes up or deletes them, and says what is stored. It can be repeated. */
  finish(laneEnds: readonly LaneEnd[]): Promise<Finished[]>;
  /** Gives each lane's present version, or undefined if its worker no longer has it. */
  renew(lanes: readonly HeldLane[], leaseMs: number): Promise<(number | undefined)[]>;

  /** For the lanes that `take` has not started: the first `limit` unfinished events of each and those of its burst, in their order. */
  readLanes(lanes: readonly HeldLane[], limit: number): Promise<{ events: UnfinishedEvent[][]; now: number }>;
  /** Starts all the events of each try or none, and gives them in the order of their refs. It leaves out longer bodies. */
  start(tries: readonly PlannedTry[], token: string, maxBodyBytes: number): Promise<StartedEvent[]>;
  /** Gives the body of each, or undefined if its try is no longer the latest or it has been erased. */
  readBodies(events: readonly StartedEvent[]): Promise<(Uint8Array | undefined)[]>;
  /** Gives the state that each try has left its event in: `running` if it is not over, and undefined if a later one has begun. */
  readTryResults(tries: readonly TryName[]): Promise<(State | undefined)[]>;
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
  /** The states of those events that exist, and that are this tenant's if one is given. */
  readStates(
    refs: readonly number[],
    tenant: string | undefined,
  ): Promise<{ ref: number; state: State; hasError: boolean }[]>;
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
  groupErrors(asked: { state: State; tenant: string | undefined; sample: Sample }): Promise<ErrorGroup[]>;
  /** The events that have been waiting and retrying for longest. */
  readOldestRefs(tenant: string | undefined): Promise<number[]>;
  /** The tenants that have most of the oldest `sample` waiting events. Those with long ids are left out. */
  groupWaiting(asked: { sample: number; listed: number }): Promise<{ tenant: string; count: number }[]>;
  readHours(asked: { hours: readonly number[]; tenant: string | undefined }): Promise<HourCount[]>;
  groupRefused(asked: { forMs: number; tenant: string | undefined; listed: number }): Promise<RefusalGroup[]>;
}

interface HealthOperations {
  /** Adds to the counts. Their times are on the caller's clock, which says `now`. */
  countRefusals(counts: readonly RefusalCount[], now: number): Promise<void>;
  /** The newest counts of that time, everyone's, or a tenant's with those of no tenant. Among everyone's, a tenant with a long id is named by its hash. */
  readRefusalCounts(asked: {
    tenant: string | undefined;
    from: number;
    to: number;
    limit: number;
  }): Promise<RefusalCount[]>;
  trimRefusalCounts(keptMs: number): Promise<void>;
  /** When a sender last sent a new event for each of these tenants. `undefined` stands for the whole inbox. */
  readLastArrivals(tenants: readonly (string | undefined)[]): Promise<(number | undefined)[]>;
  /** The last hour in which the inbox stored an event, which outlasts the event. */
  readLastHour(): Promise<number | undefined>;
  /** As `readHours` for the whole inbox, but an hour with many tenants is counted only in part. */
  sampleHours(hours: readonly number[]): Promise<HourCount[]>;
  readWorkSigns(tenant: string | undefined): Promise<WorkSigns>;
  /** Rejects if the tables cannot be written. */
  tryWriting(): Promise<void>;
  recordPollMs(pollMs: number): Promise<void>;
  /** Records the time, if the inbox or this tenant is paused. */
  recordResume(tenant: string | undefined): Promise<void>;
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
  /** Replaces what the failed bursts of these subjects have left in histories and errors with a sentence that says so. */
  replaceBurstErrors(subjects: readonly Pick<StoredEvent, "tenant" | "subject">[]): Promise<void>;
  setPaused(paused: boolean): Promise<void>;
  pauseTenant(tenant: string): Promise<void>;
  /** The three steps of a tenant's resume. The second brings back up to `limit` lanes that were set aside, and gives how many. */
  beginResume(tenant: string): Promise<void>;
  bringBackLanes(tenant: string, limit: number): Promise<number>;
  endResume(tenant: string): Promise<void>;
  readPausedTenants(asked?: { among?: readonly string[]; limit?: number }): Promise<string[]>;
  readLimits(): Promise<Limits | undefined>;
  /** These two give how many events they have changed, oldest first. */
  dropBodies(step: PruneStep): Promise<number>;
  /** With `keepsKeys`, the hash of each one's key stays for good, so that a resend is still a duplicate. */
  forgetEvents(kept: "id" | "nothing", step: PruneStep, keepsKeys: boolean): Promise<number>;
  trimRefused(limits: RefusedLimits): Promise<void>;
  trimHours(keptHours: number): Promise<void>;
}

export interface Operations
  extends ReceivingOperations,
    WorkingOperations,
    SearchOperations,
    FigureOperations,
    HealthOperations,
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
  /** Moves the database's own log into its file, where that can be done. The log holds the latest commits, and copies of erased rows. */
  emptyLog(): void;
  /** Makes sure that handlers cannot take the last connection, until the function that it gives is called. */
  keepConnection(): Promise<() => void>;
  /** Ends one try inside the user's transaction, for all its events or none, and says which. On SQLite it is synchronous. */
  endTryIn(transaction: unknown, ends: readonly TryEnd[]): boolean | Promise<boolean>;
}

/** What a storage is opened with. `warn` logs something about the tables that does not stop the inbox. */
export type OpenStorage = (inbox: {
  readonly name: string;
  readonly sender: string;
  warn(text: string): void;
}) => Storage;
