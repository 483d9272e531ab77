// What the inbox asks of a spool's file, and of the database that the file's rows are meant for.
import type { NewEvent, NewRefusedRequest, RefusedLimits } from "./values.js";

/** What a pool's settings say of its database, which can be read in an outage too. Both are empty for any client but `pg`. */
export interface Address {
  /** The host and the port, which may change while the database stays the same. */
  readonly server: string;
  /** The database's name, the role, and the options that may choose a schema. */
  readonly target: string;
}

/** Where an inbox's tables are, as Postgres says. A replica or a restored dump has the same place, whatever its address. */
export interface Place {
  readonly database: string;
  readonly schema: string;
  /** When the tables were made, which tells apart two servers with the same names. Null for tables that do not record it. */
  readonly madeAt: number | null;
}

export interface Sighting {
  readonly place: Place;
  /** The database's clock is ahead of this process's by a number of milliseconds in this range. */
  readonly clockAhead: { readonly atLeastMs: number; readonly atMostMs: number };
}

/** The database that a spool's rows are moved to. */
export interface Destination {
  readonly address: Address;
  /** Gives undefined if the tables do not exist. */
  look(): Promise<Sighting | undefined>;
}

/** One inbox object, in some process, that has opened the file. Each row of the file names its writer. */
export interface Writer {
  readonly label: string;
  /** Undefined for the writer that stands for all rows of the first format, which name none. */
  readonly address: Address | undefined;
  /** Undefined if it has never reached its database. */
  readonly place: Place | undefined;
  /** When it last showed that it was alive. */
  readonly seenAt: number;
  readonly hasEvents: boolean;
  readonly hasRefused: boolean;
}

export interface EventToSpool extends NewEvent {
  readonly receivedAt: number;
  /** Its key in the endpoint's `store`, if that store could not be asked whether the event has been handled. */
  readonly storeKey?: string | undefined;
}

/** Names a row. The hash tells it from another that has its number after the table has been made anew. */
export interface RowName {
  readonly writer: string;
  /** Rows are numbered in the order of their arrival. */
  readonly number: number;
  readonly keyHash: string;
}

export interface SpooledEvent extends EventToSpool, RowName {}

/** One writer's rows that come after all those of `passed` which the file still holds. */
export interface RowRange {
  readonly writer: string;
  readonly passed: readonly RowName[];
}

export interface SpooledRequest extends NewRefusedRequest {
  readonly number: number;
}

/** The rows of one inbox's name and table in a spool's file. Other inboxes and other processes may have the same file open. */
export interface SpoolFile {
  /** This object as a writer. */
  readonly self: { readonly label: string; readonly address: Address };
  /** Records that this writer is alive, and its place if that is known. */
  announce(place: Place | undefined): Promise<void>;
  /** These two never wait, and throw if the file is locked. */
  readWriters(): Writer[];
  hasEventsIn(range: RowRange): boolean;
  /** Repeats a call of those two for a moment, while the file is locked. */
  whenFree<T>(read: () => T): Promise<T>;
  /** The statement with which a person gives a writer's rows to a place. */
  statementToAssign(writer: string, place: Place): string;

  /** Commits the events, or throws why it cannot. Says for each whether its key was new among this writer's rows. */
  append(events: readonly EventToSpool[]): Promise<boolean[]>;
  /** The oldest events within both limits, and always the first. */
  read(
    ranges: readonly RowRange[],
    limits: { maxRows: number; maxBytes: number },
  ): Promise<{ events: SpooledEvent[]; hasMore: boolean }>;
  remove(rows: readonly RowName[]): Promise<void>;
  /** Counts the events of every writer. */
  count(): Promise<number>;

  /** Keeps refused requests within the limits. They give way to events whenever the file is short of room. */
  appendRefused(requests: readonly NewRefusedRequest[], limits: RefusedLimits): Promise<void>;
  /** The oldest, as many as are written to the database at once. */
  readRefused(writers: readonly string[]): Promise<SpooledRequest[]>;
  removeRefused(requests: readonly SpooledRequest[]): Promise<void>;

  /** Clears the copies of removed rows that SQLite keeps. It never throws. */
  wipe(): void;
  /** Whether the app has closed its connection. */
  isClosed(): boolean;
  isDataError(error: unknown): boolean;
}
