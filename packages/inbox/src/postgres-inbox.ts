import type { TypedEvent } from "@hooklatch/core";
import { assertPostgresTransaction, type Queryable, queryRows } from "@hooklatch/core/internal";
import { postgresDatabase } from "./database/postgres.js";
import { forPostgres } from "./database/postgres-sql.js";
import type { InboxJob } from "./event.js";
import { createInbox, type Inbox } from "./inbox.js";
import { type InboxOptions, stemOf } from "./options.js";
import { completionOf, noLongerRunning } from "./working/job.js";

export interface PostgresInbox<Events extends TypedEvent = TypedEvent> extends Inbox<Events> {
  /**
   * Marks the event handled inside your own transaction, so that its writes commit exactly once. Throws for a worker that
   * has been replaced. Commit before the handler returns.
   */
  completeIn(transaction: Queryable, job: InboxJob<Events>): Promise<void>;
}

/**
 * An inbox in Postgres, through your own `pg` pool. Any number of processes and machines can share it.
 *
 * @example
 * const crm = postgresInbox(new Pool(), { name: "crm", provider: deskcomm() });
 * await crm.migrate();
 */
export function postgresInbox<Events extends TypedEvent>(
  pool: Queryable,
  options: InboxOptions<Events>,
): PostgresInbox<Events> {
  const untyped = options as unknown as InboxOptions;
  const stem = stemOf(untyped, { withSchema: true });
  const { inbox, context } = createInbox(postgresDatabase(pool, stem), untyped);
  return {
    ...(inbox as Inbox<Events>),
    async completeIn(transaction, job) {
      const { text, values } = forPostgres(completionOf(context, job));
      await assertPostgresTransaction(transaction, `${stem}_states`);
      if ((await queryRows(transaction, text, values)).length === 0) throw noLongerRunning();
    },
  };
}
