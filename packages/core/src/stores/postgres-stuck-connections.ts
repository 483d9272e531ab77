// Without `connectionTimeoutMillis`, `pg` waits for ever for a new connection that is never answered. After a failover such
// attempts can fill the pool, which then stays down although Postgres is back. hooklatch does not set that option, since it also
// limits how long the app's own statements queue. It ends such attempts only while they keep a full pool's callers waiting.
import { sharedState } from "../util/copies.js";
import { duration } from "../util/describe.js";
import { RESEND_AFTER_MS } from "../util/limits.js";
import { backgroundTimer } from "../util/timers.js";

const LOOK_EVERY_MS = 1000;

/** pg has no public way to reach a connection that is being opened. If these fields change, nothing is ended. */
interface PgClient {
  readonly _connecting?: boolean;
  readonly connection?: { readonly stream?: { destroy(error: Error): void } };
}

export interface FillablePool {
  readonly idleCount: number;
  readonly totalCount: number;
  readonly waitingCount: number;
  readonly options?: { readonly max?: number; readonly connectionTimeoutMillis?: number };
  readonly _clients?: readonly PgClient[];
}

/** Call it before a statement is given to the pool. It does nothing unless that statement will have to queue. */
export function endStuckConnections(pool: FillablePool): void {
  const isFull = pool.idleCount === 0 && pool.totalCount >= (pool.options?.max ?? Infinity);
  if (!isFull || pool.options?.connectionTimeoutMillis) return;
  const watched = sharedState("watched pools", () => new WeakSet<FillablePool>());
  if (watched.has(pool)) return;
  watched.add(pool);
  const firstSeenAt = new WeakMap<PgClient, number>();

  function endOverdue(): void {
    for (const client of pool._clients ?? []) {
      if (!client._connecting) continue;
      const since = firstSeenAt.get(client) ?? performance.now();
      firstSeenAt.set(client, since);
      if (performance.now() - since < RESEND_AFTER_MS) continue;
      client.connection?.stream?.destroy(
        new Error(
          `Postgres has not answered a new connection in ${duration(RESEND_AFTER_MS)}, and the pool is full, so hooklatch closed it. Set connectionTimeoutMillis for another limit.`,
        ),
      );
    }
    backgroundTimer(() => (pool.waitingCount > 0 ? endOverdue() : watched.delete(pool)), LOOK_EVERY_MS);
  }
  endOverdue();
}
