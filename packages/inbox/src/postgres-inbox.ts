import type { TypedEvent } from "@hooklatch/core";
import { type Queryable, rejectUnknownOptions, type SqliteClient, wholeNumber } from "@hooklatch/core/internal/inbox";
import { createInbox, type Inbox } from "./inbox.js";
import { type InboxOptions, stemOf } from "./shared/context.js";
import type { InboxJob } from "./shared/event.js";
import { postgresDestination } from "./storage/postgres/destination.js";
import { postgresStorage } from "./storage/postgres/storage.js";
import type { SpoolFile } from "./storage/spool-file.js";
import { openSpoolFile, type SpoolFileOptions } from "./storage/sqlite/spool.js";
import { assertMarked, markHandled } from "./working/job.js";

export interface PostgresInbox<Events extends TypedEvent = TypedEvent> extends Inbox<Events> {
  /**
   * Marks the event handled inside your own transaction, so that its writes commit exactly once. Throws for a worker that
   * has been replaced. Commit before the handler returns, or the try fails. For a burst, give all its jobs.
   */
  completeIn(transaction: Queryable, job: InboxJob<Events> | readonly InboxJob<Events>[]): Promise<void>;
}

interface SpoolOptions {
  /**
   * A SQLite database in a file, through any driver that `sqliteInbox` takes. Deliveries are kept there while Postgres is away,
   * up to `maxBytes` (1 GB), and are moved afterwards.
   */
  spool?: SqliteClient | { db: SqliteClient; maxBytes?: number | undefined } | undefined;
}

function openSpool(option: NonNullable<SpoolOptions["spool"]>, owner: Omit<SpoolFileOptions, "maxBytes">): SpoolFile {
  const hasSettings = "db" in Object(option) && !("prepare" in option);
  const given = hasSettings ? option : { db: option as SqliteClient };
  rejectUnknownOptions(given, ["db", "maxBytes"]);
  const maxBytes = wholeNumber("maxBytes", given.maxBytes ?? 1_000_000_000, 1);
  return openSpoolFile(given.db, { ...owner, maxBytes });
}

/**
 * An inbox in Postgres, through your own `pg` pool. Any number of processes and machines can share it.
 *
 * @example
 * const crm = postgresInbox(new Pool(), { name: "crm", provider: deskcomm() });
 */
export function postgresInbox<Events extends TypedEvent>(
  pool: Queryable,
  options: InboxOptions<Events> & SpoolOptions,
): PostgresInbox<Events> {
  const untyped = options as unknown as InboxOptions;
  const stem = stemOf(untyped, "postgres");
  const { spool } = options;
  const openStorage = postgresStorage(pool, stem);
  const spoolDestination = postgresDestination(pool, stem);
  const { address } = spoolDestination;
  const { inbox, context } = createInbox(openStorage, untyped, {
    openSpool: spool === undefined ? undefined : (name, sender) => openSpool(spool, { stem, name, sender, address }),
    spoolDestination,
  });
  return {
    ...(inbox as Inbox<Events>),
    completeIn: async (transaction, job) => assertMarked(await markHandled(context, transaction, job)),
  };
}
