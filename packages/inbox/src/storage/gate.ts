// Stands before every operation of a storage. The code knows one revision of the tables, so it looks at them before its first call,
// migrates them if they are missing or older, and refuses them if a newer version has said that it must.

import { RESEND_AFTER_MS, toStoredText, within } from "@hooklatch/core/internal/inbox";
import { type Integer, toText } from "./rows.js";
import { sql } from "./sql.js";
import type { Operations } from "./storage.js";
import type { Database } from "./tables.js";
import { OtherSenderError } from "./values.js";

/** The tables' `version` names the oldest code that may use them. A revision raises it only to keep older code out altogether. */
const FORMAT_VERSION = 1;
/** A running process looks again this often, so that it notices such a revision. */
const LOOK_AGAIN_MS = 30_000;
/** That look holds no call up. A call waits for one only if none has ended for this long, as in a process that was idle. */
const LOOK_LASTS_MS = 60_000;
/** A migration that has failed is not tried again for this long, however many receipts wait for it. */
const FAILURE_LASTS_MS = 200;
/** Receipts wait for a migration until it has run for this long. */
const RECEIPTS_WAIT_MS = 1000;
/** The first of these that an inbox runs records its sender. */
const BINDING: readonly (keyof Operations)[] = ["insertEvents", "take"];

/** A missing row counts as version 1, which is what a test suite leaves when it truncates every table. */
export function assertVersion(stem: string, version: Integer | null | undefined): void {
  if (Number(version ?? FORMAT_VERSION) <= FORMAT_VERSION) return;
  throw new Error(
    `The tables ${stem}_* have format version ${version}, and this hooklatch knows only version ${FORMAT_VERSION}. Update hooklatch in this process.`,
  );
}

/** Marks a migration that the gate runs by itself. Tables that have been `seen` to work must stay where they were. */
export interface Unasked<Db> {
  readonly seen: Db | undefined;
}

/** What the gate needs of a database. */
export interface Gated<Db> {
  /** Throws if the server or the client will not do. A receipt may wait for the gate, so its statements are `urgent` ones. */
  open(): Promise<{ db: Db; urgent: Pick<Database, "read" | "write"> }>;
  migrate(unasked?: Unasked<Db>): Promise<void>;
  /** Whether the error shows something missing or out of step that a migration would mend. */
  needsMigration(error: unknown): boolean;
}

/** Times are on `performance.now()`'s clock. */
interface Migration {
  readonly done: Promise<void>;
  readonly startedAt: number;
  sharedUntil: number;
}

interface Passage<Db> {
  readonly db: Db;
  /** On `performance.now()`'s clock. */
  readonly endsAt: number;
  /** Records the inbox's sender. It is undefined once the tables have one. */
  bind: (() => Promise<void>) | undefined;
}

export class Gate<Db extends Database> {
  readonly #database: Gated<Db>;
  readonly #stem: string;
  readonly #sender: string;
  #passage: Passage<Db> | undefined;
  #latest: Db | undefined;
  #lookAgainAt = 0;
  #mustMigrate = false;
  #migration: Migration | undefined;

  constructor(database: Gated<Db>, stem: string, sender: string) {
    this.#database = database;
    this.#stem = stem;
    this.#sender = sender;
  }

  /** The database as it was last seen, if it ever was. */
  get latest(): Db | undefined {
    return this.#latest;
  }

  /** A call that `fitsRevisionBefore` need not wait for the whole of a long migration. */
  async run<T>(operation: keyof Operations, call: (db: Db) => Promise<T>, fitsRevisionBefore = false): Promise<T> {
    try {
      let passage = this.#passage && performance.now() < this.#passage.endsAt ? this.#passage : await this.#open();
      if (!passage) {
        const migration = this.#sharedMigration();
        const early = fitsRevisionBefore && (await this.#storeBeside(migration, call));
        if (early) return early.result;
        await migration.done;
        passage = this.#passage ?? (await this.#look());
      }
      if (passage.bind && BINDING.includes(operation)) await passage.bind();
      if (performance.now() >= this.#lookAgainAt) this.#look().catch(() => this.#forget());
      return await call(passage.db);
    } catch (error) {
      // The cause may be a failover or a restore, to other tables than those that were seen.
      this.#forget();
      if (this.#database.needsMigration(error)) this.#mustMigrate = true;
      throw error;
    }
  }

  async migrate(unasked?: Unasked<Db>): Promise<void> {
    await this.#database.migrate(unasked);
    this.#mustMigrate = false;
    await this.#look();
  }

  #forget(): void {
    this.#passage = undefined;
  }

  /** Gives undefined if the tables need a migration. Callers do not share a look, since one on a dead connection would hold them all up. */
  async #open(): Promise<Passage<Db> | undefined> {
    try {
      return this.#mustMigrate ? undefined : await this.#look();
    } catch (error) {
      if (!this.#database.needsMigration(error)) throw error;
      return undefined;
    }
  }

  /** Large tables take longer to migrate than a sender waits. Gives undefined if the receipt should wait for the migration. */
  async #storeBeside<T>(migration: Migration, store: (db: Db) => Promise<T>): Promise<{ result: T } | undefined> {
    const waited = await within(
      Math.max(migration.startedAt + RECEIPTS_WAIT_MS - performance.now(), 0),
      migration.done,
    );
    if (waited.kind === "ok") return undefined;
    try {
      return { result: await store((await this.#database.open()).db) };
    } catch (error) {
      if (!this.#database.needsMigration(error)) throw error;
      return undefined;
    }
  }

  /** The column `sender` came with the last commit of the latest revision, so reading it fails on any earlier tables. */
  async #look(): Promise<Passage<Db>> {
    this.#lookAgainAt = performance.now() + LOOK_AGAIN_MS;
    const endsAt = performance.now() + LOOK_LASTS_MS;
    const { db, urgent } = await this.#database.open();
    const { tables, storedName } = db;
    const [seen] = await urgent.read<{ version: Integer | null; sender: string | null }>(sql`
      SELECT (SELECT max(version) FROM ${tables.format}) AS version,
        (SELECT inboxes.sender FROM ${tables.inboxes} AS inboxes WHERE inbox = ${storedName}) AS sender`);
    assertVersion(this.#stem, seen?.version);

    const bind = async (): Promise<void> => {
      const [row] = await urgent.write<{ sender: string }>(sql`
        INSERT INTO ${tables.inboxes} AS known (inbox, sender) VALUES (${storedName}, ${toStoredText(this.#sender)})
        ON CONFLICT (inbox) DO UPDATE SET sender = coalesce(known.sender, excluded.sender) RETURNING sender`);
      this.#assertSender(db, row?.sender);
      passage.bind = undefined;
    };
    this.#assertSender(db, seen?.sender);
    const passage: Passage<Db> = { db, endsAt, bind: seen?.sender ? undefined : bind };
    this.#passage = passage;
    this.#latest = db;
    return passage;
  }

  #assertSender({ storedName }: Db, stored: string | null | undefined): void {
    if (!stored || toText(stored) === this.#sender) return;
    throw new OtherSenderError(
      `The inbox "${storedName}" holds events from ${stored}, and this one is for ${this.#sender}, so each would handle the other's. Give it a name of its own. If it has replaced the other, and can read its events, set the column "sender" to NULL in that inbox's row of ${this.#stem}_inboxes.`,
    );
  }

  /** Callers share a migration, and for a moment also its failure. One that is silent for long may be on a dead connection. */
  #sharedMigration(): Migration {
    const startedAt = performance.now();
    if (this.#migration && startedAt < this.#migration.sharedUntil) return this.#migration;
    const migration = {
      done: this.migrate({ seen: this.#latest }),
      startedAt,
      sharedUntil: startedAt + RESEND_AFTER_MS,
    };
    const shareFor = (ms: number) => (): void => {
      migration.sharedUntil = performance.now() + ms;
    };
    migration.done.then(shareFor(0), shareFor(FAILURE_LASTS_MS));
    this.#migration = migration;
    return migration;
  }
}
