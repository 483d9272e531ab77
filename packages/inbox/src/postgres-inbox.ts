import type { TypedEvent } from "@hooklatch/core";
import type { Queryable } from "@hooklatch/core/internal";
import { createInbox, type Inbox } from "./inbox.js";
import { type InboxOptions, stemOf } from "./shared/context.js";
import type { InboxJob } from "./shared/event.js";
import { postgresStorage } from "./storage/postgres/storage.js";
import { assertMarked, markHandled } from "./working/job.js";

export interface PostgresInbox<Events extends TypedEvent = TypedEvent> extends Inbox<Events> {
  /**
   * Marks the event handled inside your own transaction, so that its writes commit exactly once. Throws for a worker that
   * has been replaced. Commit before the handler returns, or the try fails.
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
  const { inbox, context } = createInbox(postgresStorage(pool, stem), untyped);
  return {
    ...(inbox as Inbox<Events>),
    completeIn: async (transaction, job) => assertMarked(await markHandled(context, transaction, job)),
  };
}
