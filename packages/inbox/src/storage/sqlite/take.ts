// The operation `take` on SQLite, as one transaction. postgres/functions/take.ts has the same steps.
import { LANE_MOVES, READY_STATUS } from "../lane-moves.js";
import type { Integer } from "../rows.js";
import { NOW, oneOf, raw, type Sql, sql } from "../sql.js";
import { type Database, firstInLane, IN_TURNS, isLate, isTenantPaused, SCHEDULED } from "../tables.js";
import { may, TRANSITIONS } from "../transitions.js";
import { type StartedRow, startedColumns, toStartedEvent } from "../work-rows.js";
import {
  LANES_PER_STEP,
  type StartedEvent,
  SUSPECT_AFTER,
  type Taken,
  type TakenLane,
  type TakeRequest,
} from "../work-values.js";
import type { Run } from "./database.js";

type Kind = "first" | "retry";
/** For each kind of lane, the tenant that had the last turn, and which kind had it. */
type Turns = Record<Kind, string> & { last: Kind };
type LaneRow = { lane: string; token: string; version: Integer; tenant_key: string };

/** One call. Its methods are its steps, in their order. */
export class Take {
  readonly #db: Database;
  readonly #run: Run;
  readonly #request: TakeRequest;
  readonly #lanes: TakenLane[] = [];
  /** How many lanes each tenant has, with those of this call. */
  readonly #held: Map<string, number>;
  #setAside = 0;
  #hasMore = false;

  constructor(db: Database, run: Run, request: TakeRequest) {
    this.#db = db;
    this.#run = run;
    this.#request = request;
    this.#held = new Map(request.cap?.held);
  }

  all(): Taken {
    const { tables, storedName } = this.#db;
    const now = Date.now();
    const [stored] = this.#run<Turns & { is_paused: Integer }>(sql`
      SELECT is_paused, turn_status AS last, turn_first AS first, turn_retry AS retry FROM ${tables.inboxes} WHERE inbox = ${storedName}`);
    if (Number(stored?.is_paused) === 1) return { lanes: [], started: [], hasMore: false, now };

    this.#takeOver();
    this.#makeReady();
    const turns: Turns = { last: "retry", first: "", retry: "", ...stored };
    // The kind that did not go last gets half of the slots, the other kind the rest, and the first any that are then left.
    const kinds: Kind[] = turns.last === "first" ? ["retry", "first", "retry"] : ["first", "retry", "first"];
    for (const [round, kind] of kinds.entries()) {
      const free = this.#request.slots - this.#lanes.length;
      this.#deal(kind, round === 0 ? Math.ceil(free / 2) : free, turns);
    }
    if (turns.last !== stored?.last || turns.first !== stored.first || turns.retry !== stored.retry) {
      this.#run(sql`
        UPDATE ${tables.inboxes} SET turn_status = ${turns.last}, turn_first = ${turns.first}, turn_retry = ${turns.retry}
        WHERE inbox = ${storedName} RETURNING 1`);
    }
    return { lanes: this.#lanes, started: this.#start(), hasMore: this.#hasMore, now };
  }

  #takeOver(): void {
    const { tables, storedName } = this.#db;
    const expired = sql`SELECT rowid FROM ${tables.lanes} WHERE inbox = ${storedName} AND status = 'leased'
      AND ${LANE_MOVES.takeOver.guard} LIMIT ${this.#request.slots}`;
    this.#lease("takeOver", expired);
  }

  #makeReady(): void {
    const { tables, storedName, tenantKey } = this.#db;
    const due = (status: string, dueBy: Sql): Sql => sql`
      SELECT lane FROM (SELECT lane FROM ${tables.lanes} WHERE inbox = ${storedName} AND ${SCHEDULED} AND status = ${raw(status)}
        AND due_at <= ${dueBy} ORDER BY due_at LIMIT ${raw(String(LANES_PER_STEP))})`;
    const resting = due("'resting'", sql`${NOW}`);
    const later = due("'later'", sql`min(${NOW}, ${this.#request.retriesDueBy})`);
    const lanes = this.#run<{ lane: string }>(sql`${resting} UNION ALL ${later}`).map(({ lane }) => lane);
    if (lanes.length === 0) return;
    this.#hasMore = lanes.length >= LANES_PER_STEP;
    this.#run(sql`
      WITH heads AS MATERIALIZED (
        SELECT due.lane AS given_lane, head.ref AS head_ref, head.state AS head_state FROM ${tables.lanes} AS due
        LEFT JOIN ${tables.states} AS head ON head.ref = (${firstInLane(tables, raw("due.lane"))}) WHERE due.lane ${oneOf(lanes)})
      UPDATE ${tables.lanes} SET ${LANE_MOVES.makeReady.assignments}
      FROM (SELECT given_lane, ${READY_STATUS} AS given_status,
        (SELECT ${tenantKey(raw("tenant"))} FROM ${tables.events} WHERE ref = head_ref) AS given_tenant_key FROM heads)
      WHERE lane = given_lane RETURNING 1`);
  }

  /** In each pass the tenants get an equal share. One that has fewer lanes than that leaves the rest to the next pass. */
  #deal(kind: Kind, slots: number, turns: Turns): void {
    const { tables, storedName } = this.#db;
    for (let quota = slots; quota > 0; ) {
      const inTurn = this.#findTurns(kind, turns[kind], quota);
      if (inTurn.length === 0) return;
      const share = Math.floor(quota / inTurn.length);
      for (const key of inTurn) {
        const ready = sql`SELECT rowid FROM ${tables.lanes} WHERE inbox = ${storedName} AND ${IN_TURNS} AND status = ${raw(`'${kind}'`)}
          AND tenant_key = ${key} ORDER BY due_at LIMIT ${Math.min(share, this.#roomFor(key))}`;
        const count = this.#lease("lease", ready);
        this.#held.set(key, (this.#held.get(key) ?? 0) + count);
        quota -= count;
        turns[kind] = key;
      }
      turns.last = kind;
    }
  }

  /** Walks once round the tenants that have a lane of this kind, from the one after `last`, until it has one for each slot. */
  #findTurns(kind: Kind, last: string, quota: number): string[] {
    const { tables, storedName } = this.#db;
    const ofKind = sql`inbox = ${storedName} AND ${IN_TURNS} AND status = ${raw(`'${kind}'`)}`;
    const next = (range: Sql) =>
      this.#run<{ tenant_key: string; is_paused: Integer | null }>(sql`
        SELECT tenant_key, ${isTenantPaused(tables, storedName, raw("ready.tenant_key"))} AS is_paused
        FROM ${tables.lanes} AS ready WHERE ${ofKind} AND ${range} ORDER BY tenant_key LIMIT 1`)[0];
    const inTurn: string[] = [];
    for (const hasWrapped of [false, true]) {
      let range = hasWrapped ? sql`tenant_key <= ${last}` : sql`tenant_key > ${last}`;
      while (inTurn.length < quota && this.#setAside < 5 * LANES_PER_STEP) {
        const found = next(range);
        if (!found) break;
        const key = found.tenant_key;
        if (found.is_paused) this.#setTenantAside(sql`${ofKind} AND tenant_key = ${key}`);
        else if (this.#roomFor(key) > 0) inTurn.push(key);
        range = hasWrapped ? sql`tenant_key > ${key} AND tenant_key <= ${last}` : sql`tenant_key > ${key}`;
      }
    }
    return inTurn;
  }

  #roomFor(key: string): number {
    const { cap } = this.#request;
    return cap && key !== "" ? cap.lanes - (this.#held.get(key) ?? 0) : Infinity;
  }

  #setTenantAside(condition: Sql): void {
    const { lanes } = this.#db.tables;
    const { length } = this.#run(sql`
      UPDATE ${lanes} SET ${LANE_MOVES.setAside.assignments}
      WHERE rowid IN (SELECT rowid FROM ${lanes} WHERE ${condition} LIMIT ${raw(String(LANES_PER_STEP))}) RETURNING 1`);
    this.#setAside += length;
    this.#hasMore ||= length === LANES_PER_STEP || this.#setAside >= 5 * LANES_PER_STEP;
  }

  /** `chosen` is a SELECT of rowids. Gives how many lanes it has leased. */
  #lease(move: "lease" | "takeOver", chosen: Sql): number {
    const { token, worker, leaseMs } = this.#request;
    const { lanes } = this.#db.tables;
    const rows = this.#run<LaneRow>(sql`
      UPDATE ${lanes} SET ${LANE_MOVES[move].assignments}
      FROM (SELECT ${token} AS given_token, ${worker} AS given_worker, ${leaseMs} AS given_lease_ms)
      WHERE ${lanes}.rowid IN (${chosen}) RETURNING lane, token, version, tenant_key`);
    for (const row of rows) {
      const lane = { lane: row.lane, token: row.token, version: Number(row.version), tenantKey: row.tenant_key };
      this.#lanes.push({ ...lane, hadExpired: move === "takeOver" });
    }
    return rows.length;
  }

  #start(): StartedEvent[] {
    const { tables } = this.#db;
    const names = this.#lanes.flatMap(({ lane, hadExpired }) => (hadExpired ? [] : lane));
    if (!this.#request.startsEvents || names.length === 0) return [];
    const started = this.#run<{ ref: Integer }>(sql`
      UPDATE ${tables.states} AS starting SET ${TRANSITIONS.start.assignments}, burst = NULL, late = ${isLate(tables, raw("starting"))}
      WHERE ref IN (SELECT (${firstInLane(tables, raw("names.value"))}) FROM json_each(${JSON.stringify(names)}) AS names)
        AND ${may("start")} AND cut_offs < ${raw(String(SUSPECT_AFTER))}
      RETURNING ref`);
    return readStarted(this.#db, this.#run, started, this.#request.maxBodyBytes);
  }
}

/** SQLite's RETURNING cannot give another table's columns, so a second statement reads the events that have been started. */
export function readStarted(
  { tables }: Database,
  run: Run,
  started: readonly { ref: Integer }[],
  maxBodyBytes: number,
): StartedEvent[] {
  const rows = run<StartedRow>(sql`
    SELECT ${startedColumns("e", "s", sql`${maxBodyBytes}`)} FROM ${tables.states} AS s CROSS JOIN ${tables.events} AS e
    WHERE s.ref ${oneOf(started.map(({ ref }) => Number(ref)))} AND e.ref = s.ref ORDER BY s.ref`);
  return rows.map(toStartedEvent);
}
