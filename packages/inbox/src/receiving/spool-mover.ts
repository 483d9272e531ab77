// Moves a spool's rows to Postgres, oldest first. A row is deleted only after Postgres has committed it. It has the key that
// Postgres was first offered, so moving it twice, as after a crash or from two processes, stores it once.

import { WebhookError } from "@hooklatch/core";
import { messageOf, RESEND_AFTER_MS, TRANSFER_MS_PER_BYTE } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { inTime } from "../shared/in-time.js";
import type { SpooledEvent, SpoolFile, Writer } from "../storage/spool-file.js";
import type { Candidate, EarlierStores } from "./earlier-stores.js";
import { NEEDS_STORE, type SpoolLog } from "./spool-log.js";
import { ownerOf, PRESUMED_DEAD_MS, type Self, SHOW_LIFE_MS } from "./spool-owners.js";
import type { SpoolPlace } from "./spool-place.js";
import { SpoolProgress } from "./spool-progress.js";
import { StepSize } from "./spool-steps.js";
import { bytesOf, eventStorer, type StoreEvents } from "./store-events.js";

export type MoveStep =
  /** `left` says why the file holds rows that may be this inbox's, if it does. */
  | { readonly kind: "empty"; readonly left: string | undefined }
  | { readonly kind: "moved"; readonly hasMore: boolean }
  | { readonly kind: "movedRefused" }
  /** It will soon be known whose some older rows are, or whether an inline handler has handled the oldest. */
  | { readonly kind: "pending" }
  /** After `unreachable` Postgres has not answered at all. After `tooLarge` it has, and the next step is smaller. */
  | { readonly kind: "unreachable" | "tooLarge" | "rejected" | "fileFault"; readonly error: unknown };

export interface MoverParts {
  readonly file: SpoolFile;
  readonly place: SpoolPlace;
  readonly stores: EarlierStores;
  readonly log: SpoolLog;
}

const hasRows = ({ hasEvents, hasRefused }: Writer): boolean => hasEvents || hasRefused;

export class SpoolMover {
  readonly #context: InboxContext;
  readonly #parts: MoverParts;
  readonly #store: StoreEvents;
  readonly #progress = new SpoolProgress();
  readonly #size = new StepSize();
  /** Undefined when the database must be asked again, as after any failure, since its address may lead elsewhere by now. */
  #located: Self | undefined;
  /** For each writer whose rows were found pending, until when they are waited for. */
  readonly #waitUntil = new Map<string, number>();
  #needsStore = false;
  #moved = 0;

  constructor(context: InboxContext, parts: MoverParts) {
    this.#context = context;
    this.#parts = parts;
    const store = eventStorer(context);
    this.#store = (events) => inTime(store(events), RESEND_AFTER_MS + bytesOf(events) * TRANSFER_MS_PER_BYTE);
  }

  /** What there is to move. Until this process has reached its database, any row may be its own. Throws if the file is locked. */
  findWaiting(): "events" | "refused" | undefined {
    const { file, place } = this.#parts;
    const { self } = place;
    const all = file.readWriters();
    const own = all.filter((writer) => hasRows(writer) && (!self || ownerOf(writer, self, all) === "self"));
    if (own.some(({ label }) => file.hasEventsIn(this.#progress.rangeOf(label)))) return "events";
    return own.some(({ hasRefused }) => hasRefused) ? "refused" : undefined;
  }

  /** Whether it has stepped over rows for want of their endpoint's store. */
  get needsStore(): boolean {
    return this.#needsStore;
  }

  /** Has the rows that were stepped over tried again. */
  startOver(): void {
    this.#needsStore = false;
    this.#progress.startOver();
  }

  /** How many events it has moved since this was last asked. */
  takeCount(): number {
    const moved = this.#moved;
    this.#moved = 0;
    return moved;
  }

  /** It never rejects. */
  async step(): Promise<MoveStep> {
    const asFault = (error: unknown): MoveStep => ({ kind: "fileFault", error });
    const deleteFault = await this.#progress.settle(this.#parts.file).then(() => undefined, asFault);
    const step = await this.#moveSome().catch(asFault);
    if (step.kind === "empty" || "error" in step) this.#located = undefined;
    return step.kind === "empty" ? (deleteFault ?? step) : step;
  }

  /** It rejects only for a fault of the file. */
  async #moveSome(): Promise<MoveStep> {
    const { file, place } = this.#parts;
    let all = await file.whenFree(file.readWriters);
    if (!all.some(hasRows)) return { kind: "empty", left: undefined };
    if (!this.#located) {
      place.startShowingLife();
      try {
        this.#located = await place.locate();
      } catch (error) {
        return { kind: "unreachable", error };
      }
      all = await file.whenFree(file.readWriters);
    }
    const self = this.#located;
    const judged = all.filter(hasRows).map((writer) => ({ writer, owner: ownerOf(writer, self, all) }));
    const pending = judged.filter(({ owner }) => owner === "pending");
    if (pending.filter(({ writer }) => this.#isWorthWaitingFor(writer)).length > 0) return { kind: "pending" };

    const own = judged.filter(({ owner }) => owner === "self").map(({ writer }) => writer);
    const ranges = own.map(({ label }) => this.#progress.rangeOf(label));
    const { events, hasMore } = await file.read(ranges, this.#size.limits);
    if (events.length > 0) return this.#moveEvents(events, hasMore);
    if (own.some(({ hasRefused }) => hasRefused)) return this.#moveRefused(own);

    for (const { writer, owner } of judged) {
      if (owner === "another" || owner === "unknown")
        this.#parts.log.strangersRows(writer, owner, file.statementToAssign(writer.label, self.place));
    }
    if (judged.every(({ owner }) => owner === "another")) return { kind: "empty", left: undefined };
    if (own.length === 0) return { kind: "empty", left: "It is not known which database some rows are meant for." };
    return { kind: "empty", left: this.#needsStore ? NEEDS_STORE : "Postgres does not take some rows." };
  }

  /** A writer that has just ended is waited for until it counts as dead, so that its rows keep their turn. */
  #isWorthWaitingFor({ label }: Writer): boolean {
    const until = this.#waitUntil.get(label) ?? performance.now() + PRESUMED_DEAD_MS + SHOW_LIFE_MS;
    this.#waitUntil.set(label, until);
    return performance.now() < until;
  }

  async #moveEvents(rows: readonly SpooledEvent[], hasMore: boolean): Promise<MoveStep> {
    const { place, stores, log } = this.#parts;
    const candidates = new Map<SpooledEvent, Candidate>();
    for (const row of rows) {
      const toAsk = row.storeKey === undefined ? [] : stores.forTenant(row.tenant);
      const event = { ...row, receivedAt: place.toDatabaseTime(row.receivedAt) };
      if (toAsk) candidates.set(row, { event, key: row.storeKey, stores: toAsk });
    }
    const unaskable = rows.find((row) => !candidates.has(row));
    if (unaskable && !this.#needsStore) log.rowsNeedStore(unaskable);
    this.#needsStore ||= unaskable !== undefined;

    const startedAt = performance.now();
    let decided: boolean[];
    try {
      decided = await stores.storeUnlessHandled([...candidates.values()], this.#store);
    } catch (error) {
      return this.#afterFailure(rows, error, performance.now() - startedAt);
    }
    this.#size.passed(performance.now() - startedAt);
    this.#moved += decided.length;
    const firstUndecided = [...candidates.keys()][decided.length];
    for (const row of rows) {
      if (row === firstUndecided) return { kind: "moved", hasMore: true };
      if (candidates.has(row)) this.#progress.moved(row);
      else this.#progress.stepOver(row);
    }
    return { kind: "moved", hasMore };
  }

  async #afterFailure(rows: readonly SpooledEvent[], error: unknown, tookMs: number): Promise<MoveStep> {
    // Only an endpoint's store fails with this class, and a smaller step would not help it.
    if (error instanceof WebhookError)
      return error.code === "in_flight" ? { kind: "pending" } : { kind: "rejected", error };
    const isDataError = this.#context.storage.isDataError(error);
    if (rows.length > 1 && isDataError) {
      this.#size.goSingly(rows.length);
      return { kind: "moved", hasMore: true };
    }
    if (rows.length > 1) {
      this.#size.shrinkBelow(bytesOf(rows));
      return { kind: "tooLarge", error };
    }

    const row = rows[0] as SpooledEvent;
    if (isDataError) this.#parts.log.refusedRow(row, error);
    else if (await this.#isTooSlow(row, error)) this.#parts.log.slowRow(row, tookMs);
    else return { kind: "rejected", error };
    this.#progress.stepOver(row);
    this.#size.passed(tookMs);
    return { kind: "moved", hasMore: true };
  }

  /** An empty batch waits for the same locks, so if that gets through, the row's size is what makes it time out. */
  async #isTooSlow({ body }: SpooledEvent, error: unknown): Promise<boolean> {
    const isTimeout = /Postgres has not answered|timeout|timed out/i.test(messageOf(error));
    if (!isTimeout || !this.#size.isHopelessAfterTimeout(body.length)) return false;
    return this.#store([]).then(
      () => true,
      () => false,
    );
  }

  /** Refused requests go only when no delivery waits. Those that Postgres answers and does not take are dropped, as any would be. */
  async #moveRefused(own: readonly Writer[]): Promise<MoveStep> {
    const { file, place, log } = this.#parts;
    const { storage, refusedLimits } = this.#context;
    const requests = await file.readRefused(own.map(({ label }) => label));
    try {
      if (refusedLimits && requests.length > 0) await inTime(storage.insertRefused(requests, refusedLimits));
    } catch (error) {
      if (!(await place.locate().catch(() => undefined))) return { kind: "unreachable", error };
      log.unkeptRequests(requests.length, error);
    }
    await file.removeRefused(requests);
    return { kind: "movedRefused" };
  }
}
