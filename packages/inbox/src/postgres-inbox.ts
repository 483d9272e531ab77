import type { TypedEvent } from "@hooklatch/core";
import {
  type ClientOf,
  inPostgresTransaction,
  type LentClient,
  type Queryable,
  rejectUnknownOptions,
  type SqliteClient,
  wholeNumber,
} from "@hooklatch/core/internal/inbox";
import { createInbox, type Inbox } from "./inbox.js";
import { type InboxOptions, stemOf } from "./shared/context.js";
import type { InboxJob } from "./shared/event.js";
import { postgresDestination } from "./storage/postgres/destination.js";
import { postgresStorage } from "./storage/postgres/storage.js";
import type { SpoolFile } from "./storage/spool-file.js";
import { openSpoolFile, type SpoolFileOptions } from "./storage/sqlite/spool.js";
import { assertMarked, markHandled } from "./working/job.js";

export interface PostgresInbox<Events extends TypedEvent = TypedEvent, Client = LentClient> extends Inbox<Events> {
  /**
   * Marks the event handled inside your own transaction, so that its writes commit exactly once. Throws for a worker that
   * has been replaced. Commit before the handler returns, or the try fails. For a burst, give all its jobs.
   */
  completeIn(transaction: Queryable, job: InboxJob<Events> | readonly InboxJob<Events>[]): Promise<void>;
  /**
   * Runs `work` in a transaction that also marks the event handled, so that its writes commit exactly once. It gives what `work`
   * gives, and rolls back if that throws. For a burst, give all its jobs. It needs a `pg` pool.
   */
  transaction<Result>(
    job: InboxJob<Events> | readonly InboxJob<Events>[],
    work: (client: Client) => Result,
  ): Promise<Awaited<Result>>;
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
export function postgresInbox<Events extends TypedEvent, Pool extends Queryable = Queryable>(
  pool: Pool,
  options: InboxOptions<Events> & SpoolOptions,
): PostgresInbox<Events, ClientOf<Pool>> {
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
  const completeIn: PostgresInbox<Events>["completeIn"] = async (transaction, job) =>
    assertMarked(await markHandled(context, transaction, job));
  return {
    ...(inbox as Inbox<Events>),
    completeIn,
    transaction: (job, work) => inPostgresTransaction(pool, signalOf(job), (client) => completeIn(client, job), work),
  };
}

/** The jobs of a burst share one. Whether this is a job at all is checked by `completeIn`. */
function signalOf(job: unknown): AbortSignal | undefined {
  const [first] = [job].flat() as (Partial<InboxJob> | undefined)[];
  return first?.signal;
}
