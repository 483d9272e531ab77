// All that a spool writes to the log.
import { duration, type Log, sentenceOf } from "@hooklatch/core/internal/inbox";
import type { SpooledEvent, Writer } from "../storage/spool-file.js";

/** A database that is away fails in several ways by turns, so a new cause is logged only this long after the last. */
const NEW_CAUSE_AFTER_MS = 10_000;

export const NEEDS_STORE = `They were taken while the endpoint's "store" was away, and that store may have them as handled. They move once this inbox has an endpoint with that "store", or, if it is a function, once it has been called for their tenant.`;

export class SpoolLog {
  readonly #log: Log;
  /** What the log has last said of this spool. */
  #said: { kind: "spooling"; cause: string; at: number } | { kind: "fault" } | undefined;
  readonly #strangers = new Set<string>();

  constructor(log: Log) {
    this.#log = log;
  }

  /** `isAnswering` says that Postgres can be reached, so that this cause is not the outage with which spooling began. */
  outage(error: unknown, isAnswering = false): void {
    const said = this.#said;
    const cause = sentenceOf(error);
    const at = performance.now();
    if (said?.kind !== "spooling") {
      const text = `Spooling has started, since Postgres has failed: ${cause} Deliveries are kept in the spool's file, and are moved once Postgres takes them.`;
      this.#log.write({ kind: "the spool", level: "warn", text });
    } else if (cause !== said.cause && (isAnswering || at - said.at >= NEW_CAUSE_AFTER_MS)) {
      const text = `The spool's rows are still not moved, and this is the present cause: ${cause}`;
      this.#log.write({ kind: "the spool's delays", level: "warn", text });
    } else return;
    this.#said = { kind: "spooling", cause, at };
  }

  ended(moved: number): void {
    if (moved > 0 || this.#said?.kind === "spooling") {
      const text = `Spooling has ended, and deliveries go straight to Postgres again. This process has moved ${moved} of them there.`;
      this.#log.write({ kind: "the spool", level: "warn", text });
    }
    this.#said = undefined;
  }

  fileFault(error: unknown): void {
    if (this.#said?.kind === "fault") return;
    this.#said = { kind: "fault" };
    const text = `The spool's file cannot be used: ${sentenceOf(error)} Until that is mended, what it holds is not moved, and deliveries get 503 whenever Postgres is away. Do not delete the file, since it may hold acknowledged deliveries.`;
    this.#log.write({ kind: "the spool's file", text });
  }

  refusedRow(row: SpooledEvent, error: unknown): void {
    this.#steppedOver(row, `Postgres refuses row ${row.number} of the spool: ${sentenceOf(error)}`);
  }

  slowRow(row: SpooledEvent, afterMs: number): void {
    const cause = `Row ${row.number} of the spool has ${row.body.length} bytes, which do not reach Postgres in ${duration(afterMs)}. Raise the pool's query_timeout, or leave it out.`;
    this.#steppedOver(row, cause);
  }

  rowsNeedStore({ tenant }: SpooledEvent): void {
    const text = `Some deliveries stay in the spool's file. ${NEEDS_STORE}`;
    this.#log.write({ kind: "rows that need a store", level: "warn", text, fields: { tenant } });
  }

  unkeptRequests(count: number, error: unknown): void {
    const text = `${count} refused requests could not be moved from the spool, so readmit will not find them: ${sentenceOf(error)}`;
    this.#log.write({ kind: "unkept requests", text });
  }

  /** Says once for each writer why its rows stay. `statement` would give them to this inbox. */
  strangersRows({ label, place }: Writer, owner: "another" | "unknown", statement: string): void {
    if (this.#strangers.has(label)) return;
    this.#strangers.add(label);
    const where = place ? `, in the schema ${place.schema} of the database ${place.database}` : "";
    const why =
      owner === "another"
        ? `they are meant for other tables of this name${where}. An inbox on those moves them`
        : "their process did not record its database, and this file has served more than one";
    const text = `Some rows stay in the spool's file, since ${why}. If they belong here, run this on the file: ${statement}`;
    this.#log.write({ kind: "rows of another database", level: owner === "another" ? "warn" : "error", text });
  }

  leftRows(count: number): void {
    const text = `The spool's file still holds ${count} acknowledged ${count === 1 ? "delivery" : "deliveries"}. Keep the file: what this process does not move before it ends is moved when the inbox next starts with it.`;
    this.#log.write({ kind: "rows left in the spool", level: "warn", text });
  }

  #steppedOver({ tenant, id, type }: SpooledEvent, cause: string): void {
    const text = `${cause} The row stays in the file, and is tried again at each start. The others are moved.`;
    this.#log.write({ kind: "refused rows of the spool", text, fields: { tenant, id, type } });
  }
}
