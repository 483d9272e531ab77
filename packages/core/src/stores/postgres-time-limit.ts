// A failover can leave connections open but silent. A call that is merely given up keeps its connection, so the pool would fill
// with them. Only `pg` lets one statement have a time limit, after which its pool closes the connection.
import { duration, messageOf } from "../util/describe.js";
import { STORE_LIMIT_MS } from "../util/limits.js";
import { isPgPool, type PgQueryable, type Queryable } from "./postgres-client.js";
import { OWN_PARSERS } from "./postgres-parsers.js";
import { endStuckConnections, type FillablePool } from "./postgres-stuck-connections.js";

type PgPool = Queryable & FillablePool & { readonly options?: { readonly query_timeout?: number } };

/**
 * Gives each statement `limitMs` for its answer, unless the user's pool has a limit of its own. `client` is the pool, or a
 * connection that it has lent. Any client but `pg` is left as it is.
 */
export function withTimeLimit(pool: Queryable, limitMs: number, client = pool): Queryable {
  if (!isPgPool(pool)) return client;
  const query_timeout = (pool as PgPool).options?.query_timeout || Math.ceil(limitMs);
  return {
    query(text, values) {
      endStuckConnections(pool as PgPool);
      return (client as unknown as PgQueryable)
        .query({ text, types: OWN_PARSERS, query_timeout }, values)
        .catch((cause) => {
          if (messageOf(cause) !== "Query read timeout") throw cause;
          closeSilentConnections(pool as PgPool);
          throw new Error(`Postgres has not answered in ${duration(query_timeout)}, so the connection was closed.`, {
            cause,
          });
        });
    },
  };
}

/** Connections fall silent together, so the idle ones are all tried now. Each would otherwise cost a delivery its turn. No cache answers random(). */
function closeSilentConnections(pool: PgPool): void {
  for (let left = pool.idleCount; left > 0; left--) {
    (pool as unknown as PgQueryable).query({ text: "SELECT random()", query_timeout: STORE_LIMIT_MS }).catch(() => {});
  }
}
