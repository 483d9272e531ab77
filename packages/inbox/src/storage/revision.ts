// Which revision the tables are at. Nothing outside the storage knows that there is more than one.
import { RESEND_AFTER_MS, within } from "@hooklatch/core/internal/inbox";
import { LATEST_REVISION, pendingNotice } from "./migrations/migration.js";
import { PendingMigrationError } from "./values.js";

/** The tables' `version` names the oldest code that may run on them. Revisions only add, and leave it as it is. */
const FORMAT_VERSION = 1;

/** While a migration is pending, the tables are looked at this often, so that it is noticed without a restart. */
const LOOK_AGAIN_MS = 10_000;
/** A migration that has failed is not tried again for this long, however many receipts wait for it. */
const FAILURE_LASTS_MS = 200;
/** Tables of an earlier revision work, so calls wait only this long for their upgrade, which a backup can hold up. */
const WAIT_FOR_UPGRADE_MS = 500;

/** A missing row counts as version 1, which is what a test suite leaves when it truncates every table. */
export function assertVersion(stem: string, version: number | undefined): void {
  if (version === undefined || version <= FORMAT_VERSION) return;
  throw new Error(
    `The tables ${stem}_* have format version ${version}, and this hooklatch knows only version ${FORMAT_VERSION}. Update hooklatch in this process.`,
  );
}

/** `feature` starts the message. */
export function assertRevision2({ revision }: { readonly revision: number }, feature: string): void {
  if (revision >= 2) return;
  throw new PendingMigrationError(
    `${feature} needs revision 2 of the inbox's tables. Run migrate() as their owner, or apply what "hooklatch sql" prints with --from 1.`,
  );
}

type Waiting = ReturnType<typeof within<void>>;

/** What the watch needs of a database. */
export interface Watched<Db> {
  /** Reads the revision. It throws if the tables are missing, or if this code must not touch them. */
  look(isUrgent: boolean): Promise<Db>;
  /** With `givesWay`, it gives up rather than wait for a lock that another migration is waiting for. */
  migrate(givesWay: boolean): Promise<void>;
  /** Whether the error shows something missing or out of step that a migration would mend. */
  needsMigration(error: unknown): boolean;
}

/** Looks at the tables before the first call, and again whenever they may have changed. It migrates them if they need it. */
export class RevisionWatch<Db extends { readonly revision: number }> {
  readonly #database: Watched<Db>;
  readonly #warnOfPending: () => void;
  #latest: Db | undefined;
  #lookAgainAt = 0;
  #hasWarned = false;
  #hasMigrated = false;
  #isDamaged = false;
  #migration: { readonly done: Promise<void>; sharedUntil: number } | undefined;
  #upgrade: { readonly done: Promise<void>; readonly waited: Waiting } | undefined;

  constructor(stem: string, database: Watched<Db>, warn: (text: string) => void) {
    this.#database = database;
    this.#warnOfPending = () => warn(pendingNotice(stem));
  }

  /** The database as it was last seen, if it ever was. */
  get latest(): Db | undefined {
    return this.#latest;
  }

  /** A look that comes before the call is as urgent as the call. */
  async run<T>(call: (db: Db) => Promise<T>, isUrgent = false): Promise<T> {
    const known = performance.now() < this.#lookAgainAt ? this.#latest : undefined;
    try {
      return await call(known ?? (await this.#open(isUrgent)));
    } catch (error) {
      // The cause may be a failover or a restore, to tables of an earlier revision.
      this.#lookAgainAt = 0;
      if (this.#database.needsMigration(error)) this.#isDamaged = true;
      if (!(error instanceof PendingMigrationError)) throw error;
      // This process may be migrating, and another may have migrated since the last look.
      await this.#upgrade?.done;
      return call(await this.#open(isUrgent));
    }
  }

  async migrate(givesWay = false): Promise<void> {
    await this.#database.migrate(givesWay);
    this.#hasMigrated = true;
    this.#isDamaged = false;
    this.#adopt(await this.#database.look(false));
  }

  /** Callers do not share a look, since one on a dead connection would hold them all up. */
  async #open(isUrgent: boolean): Promise<Db> {
    const db = await this.#database.look(isUrgent).catch((error) => {
      if (!this.#database.needsMigration(error)) throw error;
    });
    if (!db || this.#isDamaged) await this.#sharedMigration();
    else if (db.revision >= LATEST_REVISION || this.#hasMigrated) return this.#adopt(db);
    else if ((await this.#sharedUpgrade()).kind === "cutShort") return this.#adopt(db);
    return this.#latest as Db;
  }

  /** Only one runs at a time, since each that waits for a lock holds a connection. */
  #sharedUpgrade(): Waiting {
    if (!this.#upgrade) {
      const done = this.#sharedMigration(true).finally(() => {
        this.#upgrade = undefined;
      });
      this.#upgrade = { done, waited: within(WAIT_FOR_UPGRADE_MS, done) };
    }
    return this.#upgrade.waited;
  }

  /** Callers share a migration, and for a moment also its failure. One that is silent for long may be on a dead connection. */
  #sharedMigration(givesWay = false): Promise<void> {
    if (this.#migration && performance.now() < this.#migration.sharedUntil) return this.#migration.done;
    const migration = { done: this.migrate(givesWay), sharedUntil: performance.now() + RESEND_AFTER_MS };
    this.#migration = migration;
    migration.done.then(
      () => {
        migration.sharedUntil = 0;
      },
      () => {
        migration.sharedUntil = performance.now() + FAILURE_LASTS_MS;
      },
    );
    return migration.done;
  }

  #adopt(db: Db): Db {
    this.#latest = db;
    this.#lookAgainAt = db.revision >= LATEST_REVISION ? Infinity : performance.now() + LOOK_AGAIN_MS;
    if (db.revision < LATEST_REVISION && this.#hasMigrated && !this.#hasWarned) {
      this.#hasWarned = true;
      this.#warnOfPending();
    }
    return db;
  }
}
