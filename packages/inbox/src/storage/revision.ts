// Which revision the tables are at. Nothing outside the storage knows that there is more than one.
import { LATEST_REVISION, pendingNotice } from "./migrations/migration.js";
import { PendingMigrationError } from "./values.js";

/** The tables' `version` names the oldest code that may run on them. Revisions only add, and leave it as it is. */
const FORMAT_VERSION = 1;

/** While a migration is pending, the tables are looked at this often, so that it is noticed without a restart. */
const LOOK_AGAIN_MS = 10_000;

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

/** Looks at the tables before the first call, and again whenever they may have changed. */
export class RevisionWatch<Db extends { readonly revision: number }> {
  readonly #look: (isUrgent: boolean) => Promise<Db>;
  readonly #warnOfPending: () => void;
  #latest: Db | undefined;
  #lookAgainAt = 0;
  #hasWarned = false;

  /** `look` reads the revision, and throws if this code must not touch the tables. */
  constructor(stem: string, look: (isUrgent: boolean) => Promise<Db>, warn: (text: string) => void) {
    this.#look = look;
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
      return await call(known ?? (await this.look(isUrgent)));
    } catch (error) {
      // The cause may be a failover or a restore, to tables of an earlier revision.
      this.#lookAgainAt = 0;
      // Another process may have migrated since the last look.
      if (known && error instanceof PendingMigrationError) return call(await this.look(isUrgent));
      throw error;
    }
  }

  /** Callers do not share a look, since one on a dead connection would hold them all up. */
  async look(isUrgent = false): Promise<Db> {
    this.#lookAgainAt = performance.now() + LOOK_AGAIN_MS;
    const db = await this.#look(isUrgent);
    this.#latest = db;
    if (db.revision >= LATEST_REVISION) this.#lookAgainAt = Infinity;
    else if (!this.#hasWarned) {
      this.#hasWarned = true;
      this.#warnOfPending();
    }
    return db;
  }
}
