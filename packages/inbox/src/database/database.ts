// All that differs between SQLite and Postgres. The rules are written once, over this.
import type { Sql } from "./sql.js";

/** A whole number, which some drivers give as text or as a bigint. */
export type Integer = number | string | bigint;

/** libsql gives an ArrayBuffer. */
export type Blob = Uint8Array | ArrayBuffer;

export function toBuffer(blob: Blob): Buffer {
  return blob instanceof Uint8Array ? Buffer.from(blob.buffer, blob.byteOffset, blob.length) : Buffer.from(blob);
}

export function optionalNumber(value: Integer | null): number | undefined {
  return value === null ? undefined : Number(value);
}

export const TABLES = ["format", "inboxes", "events", "states", "lanes", "hours", "refused"] as const;
export type Tables = Readonly<Record<(typeof TABLES)[number], Sql>>;

export type Columns<Item> = { readonly [Name in keyof Item]?: "text" | "bigint" };

/** A delivery on its way into the `events` table. Its text is in stored form. */
export interface NewEvent {
  readonly inbox: string;
  readonly key_hash: string;
  readonly lane: string;
  readonly tenant: string | null;
  readonly id: string | null;
  readonly type: string;
  readonly subject: string | null;
  readonly person: string | null;
  /** If it is null or in the future, the time of receipt is taken. */
  readonly happened_at: number | null;
  /** Null for the present. */
  readonly received_at: number | null;
  readonly signed_at: number | null;
  readonly attempt: number | null;
  readonly secret_index: number;
  readonly url: string | null;
  readonly trace: string | null;
  readonly body: Uint8Array;
}

export interface Database {
  /** The stem of the tables' names. */
  readonly stem: string;
  readonly tables: Tables;
  /** What follows a SELECT to lock its rows, waiting for them or passing over locked ones. SQLite has one writer, and needs neither. */
  readonly locking: Sql;
  readonly skippingLocked: Sql;
  /** What follows a WHERE's conditions to let that one statement commit without waiting for the disk, where that can be asked. */
  readonly unsynced: Sql;
  /** So many receipts are stored without waiting for the rest of their turn of the event loop. */
  readonly receiptsPerBatch: number;
  /** A table of the items, named `given`. Each column's name is the field's, after `given_`. */
  given<Item>(items: readonly Item[], columns: Columns<Item>): Sql;
  /** Whether the column `body` holds these bytes. */
  bodyHolds(bytes: Uint8Array): Sql;

  read<Row>(statement: Sql): Promise<Row[]>;
  /** Commits the statements together, and gives the rows of the first. None may rely on seeing another's changes. */
  write<Row>(statement: Sql, ...others: Sql[]): Promise<Row[]>;
  /**
   * Reads rows, and in the same round trip commits a change that gets their `columns` as `given`. Each row comes back as it was
   * read, joined by its `ref` with what the change returned for it, if anything.
   */
  readAndChange<Row extends { ref: Integer }>(
    read: Sql,
    columns: Columns<Row>,
    change: (given: Sql) => Sql,
  ): Promise<Row[]>;
  /** Runs a change of states that returns refs, and commits a change of those events with it. Gives how many there were. */
  changeWithEvents(ofStates: Sql, ofEvents: (selectRefs: Sql) => Sql): Promise<number>;
  /** Inserts those of the events whose key is new, numbered in their order, in one commit with `besideNewEvents`. Says which they were. */
  insertEvents(events: readonly NewEvent[]): Promise<boolean[]>;
  /** Creates the tables, unless the format's table is there. */
  create(): Promise<void>;
  /** Makes sure that handlers cannot take the last connection, until the function that it gives is called. */
  keepConnection(): Promise<() => void>;
}
