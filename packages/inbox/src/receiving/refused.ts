// Keeps refused requests for `readmit`. Anyone can send these, so they are written slowly and apart, and the oldest give way.
import {
  type Background,
  backgroundTimer,
  RESEND_AFTER_MS,
  type RefusedRequest,
  sentenceOf,
  sleep,
  toStoredText,
  within,
} from "@hooklatch/core/internal";
import type { Integer } from "../database/database.js";
import { NOW, type Sql, sql } from "../database/sql.js";
import type { InboxContext, RefusedLimits } from "../options.js";

/** What may wait in memory. Past it, as in a flood, the oldest are dropped unwritten. */
const MAX_WAITING = { requests: 1000, bytes: 2 ** 25 };
const MAX_BATCH = { requests: 25, bytes: 2 ** 20 };
/** After a write the keeper rests for this many times as long, which leaves the database nine tenths of its time. */
const REST_FACTOR = 9;
const MAX_REST_MS = 1000;

interface Kept {
  readonly code: string;
  readonly tenant: string | null;
  readonly method: string;
  readonly url: string;
  readonly headers: string;
  readonly body: Uint8Array;
  readonly receivedAt: number;
  readonly bytes: number;
  /** Called when it has been written or dropped. */
  settle(): void;
}

/** Only the headers that the provider reads are kept: the others may hold cookies or credentials. */
function headersRead({ scheme, head }: RefusedRequest): Record<string, string | undefined> {
  const headers: Record<string, string | undefined> = {};
  const header = (name: string): string | undefined => {
    headers[name] = head.header(name);
    return headers[name];
  };
  scheme.readSignatureHeaders({ method: head.method, url: head.url, header });
  if (scheme.otherHeaders !== "unknown") scheme.otherHeaders?.forEach(header);
  return headers;
}

/** Deletes the requests that are past a limit. Their numbers, sizes and times all grow together, so those are the first ones. */
export function trimRefused({ database: { tables }, inbox }: InboxContext, limits: RefusedLimits): Sql {
  const total = (column: Sql): Sql => sql`(SELECT ${column} FROM ${tables.inboxes} WHERE inbox = ${inbox})`;
  return sql`DELETE FROM ${tables.refused} WHERE inbox = ${inbox} AND number < coalesce((
      SELECT number FROM ${tables.refused}
      WHERE inbox = ${inbox} AND number >= ${total(sql`refused_count`)} - ${limits.maxRequests}
        AND bytes_before >= ${total(sql`refused_bytes`)} - ${limits.maxBytes} AND received_at > ${NOW} - ${limits.forMs}
      ORDER BY number LIMIT 1
    ), ${total(sql`refused_count`)}) RETURNING 1`;
}

export class RefusedKeeper {
  readonly #context: InboxContext;
  readonly #limits: RefusedLimits;
  readonly #waiting: Kept[] = [];
  #waitingBytes = 0;
  #writing = false;

  constructor(context: InboxContext, limits: RefusedLimits) {
    this.#context = context;
    this.#limits = limits;
  }

  keep(request: RefusedRequest, background: Background): void {
    const { code, body, head } = request;
    // A tenant's own version of the provider may send a secret where the inbox's does not.
    if (request.scheme.sendsSecret) return;
    const [url, headers] = [toStoredText(head.url), JSON.stringify(headersRead(request))];
    const bytes = body.length + Buffer.byteLength(url + headers);
    if (bytes > this.#limits.maxBytes) return;
    const facts = { code, tenant: toStoredText(request.tenant), method: head.method, url, headers, body, bytes };
    background.waitUntil(
      new Promise<void>((settle) => this.#waiting.push({ ...facts, receivedAt: Date.now(), settle })),
    );
    this.#waitingBytes += bytes;

    const maxRequests = Math.min(MAX_WAITING.requests, this.#limits.maxRequests);
    const maxBytes = Math.min(Math.max(MAX_WAITING.bytes, bytes), this.#limits.maxBytes);
    while (this.#waiting.length > maxRequests || this.#waitingBytes > maxBytes) this.#takeOldest().settle();
    if (!this.#writing) void this.#writeAll();
  }

  #takeOldest(): Kept {
    const oldest = this.#waiting.shift() as Kept;
    this.#waitingBytes -= oldest.bytes;
    return oldest;
  }

  async #writeAll(): Promise<void> {
    this.#writing = true;
    while (this.#waiting.length > 0) {
      const batch: Kept[] = [];
      for (let bytes = 0; this.#waiting.length > 0 && batch.length < MAX_BATCH.requests && bytes < MAX_BATCH.bytes; ) {
        batch.push(this.#takeOldest());
        bytes += batch.at(-1)?.bytes ?? 0;
      }
      const startedAt = performance.now();
      try {
        const written = await within(RESEND_AFTER_MS, this.#write(batch), backgroundTimer);
        if (written.kind === "cutShort") throw new Error("The database is not answering.");
      } catch (error) {
        // The others would fare no better, and a shutdown may be waiting for them.
        while (this.#waiting.length > 0) batch.push(this.#takeOldest());
        const text = `${batch.length} refused requests could not be kept, so readmit will not find them: ${sentenceOf(error)}`;
        this.#context.log.write({ kind: "unkept requests", text });
      }
      for (const kept of batch) kept.settle();
      await sleep(Math.min((performance.now() - startedAt) * REST_FACTOR, MAX_REST_MS), backgroundTimer);
    }
    this.#writing = false;
  }

  /**
   * Room is taken from running totals first, so that several processes together stay within the limits. The totals are locked
   * again while the rows go in, or a process that took room later could trim without seeing them.
   */
  async #write(batch: Kept[]): Promise<void> {
    const { database, inbox } = this.#context;
    const bytes = batch.reduce((sum, kept) => sum + kept.bytes, 0);
    const [totals] = await database.write<{ refused_count: Integer; refused_bytes: Integer }>(sql`
      INSERT INTO ${database.tables.inboxes} AS totals (inbox, refused_count, refused_bytes) VALUES (${inbox}, ${batch.length}, ${bytes})
      ON CONFLICT (inbox) DO UPDATE SET refused_count = totals.refused_count + excluded.refused_count,
        refused_bytes = totals.refused_bytes + excluded.refused_bytes
      RETURNING refused_count, refused_bytes`);
    const firstNumber = Number(totals?.refused_count) - batch.length;
    let bytesAfter = Number(totals?.refused_bytes) - bytes;
    const inserts = batch.map((kept, index) => {
      bytesAfter += kept.bytes;
      const [number, bytesBefore] = [firstNumber + index, bytesAfter - kept.bytes];
      return sql`INSERT INTO ${database.tables.refused} (inbox, number, bytes_before, received_at, code, tenant, method, url, headers, body)
        SELECT inbox, ${number}, ${bytesBefore}, ${kept.receivedAt}, ${kept.code}, ${kept.tenant}, ${kept.method}, ${kept.url},
          ${kept.headers}, ${kept.body}
        FROM ${database.tables.inboxes} WHERE inbox = ${inbox} AND ${number} >= refused_count - ${this.#limits.maxRequests}
          AND ${bytesBefore} >= refused_bytes - ${this.#limits.maxBytes} ${database.locking} RETURNING 1`;
    });
    await database.write(trimRefused(this.#context, this.#limits), ...inserts);
  }
}
