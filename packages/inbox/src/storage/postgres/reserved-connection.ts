// Handlers often take connections from the pool that the inbox has. If they held them all, deliveries could not be stored and
// leases could not be renewed. So while handlers run, one connection is kept out of the pool, for when it has no other to give.
// Only receipts and renewals use it, since they would otherwise queue on it behind everything else.
import {
  backgroundTimer,
  isConflict,
  isPgPool,
  isPostgresDataError,
  type Queryable,
  RESEND_AFTER_MS,
  sharedState,
  within,
  withTimeLimit,
} from "@hooklatch/core/internal/inbox";

interface PooledClient extends Queryable {
  on(event: "error", listener: () => void): unknown;
  off(event: "error", listener: () => void): unknown;
  release(broken?: boolean): void;
}

interface PgPool extends Queryable {
  readonly options: { readonly max: number };
  readonly totalCount: number;
  readonly idleCount: number;
  readonly waitingCount: number;
  connect(): Promise<PooledClient>;
}

export interface Reserve {
  /** Runs statements on the pool if it has room, and otherwise on the kept connection. */
  withTimeLimit(limitMs: number): Queryable;
  /** Keeps the connection until the function that it gives is called. */
  keep(): Promise<() => void>;
}

/** All the inboxes on a pool share one. Only a `pg` pool lends connections, and one of size 1 has none to spare. */
export function reserveFor(pool: Queryable): Reserve {
  const lends = isPgPool(pool) && (pool as PgPool).options?.max > 1;
  if (!lends) return { withTimeLimit: (limitMs) => withTimeLimit(pool, limitMs), keep: async () => () => {} };
  const reserves = sharedState("reserves", () => new WeakMap<Queryable, Reserve>());
  const reserve = reserves.get(pool) ?? new ReservedConnection(pool as PgPool);
  reserves.set(pool, reserve);
  return reserve;
}

/** One borrowed connection, which runs its statements in turn. */
class BorrowedConnection implements Queryable {
  #last: Promise<unknown> = Promise.resolve();
  #isReleased = false;
  readonly #client: PooledClient;
  readonly #break: () => void;

  constructor(client: PooledClient, onBroken: () => void) {
    this.#client = client;
    this.#break = () => {
      this.#release(true);
      onBroken();
    };
    client.on("error", this.#break);
  }

  /** Most errors close the connection, as they do in the pool: it may be silent, or on a primary that has been demoted. */
  query(...call: Parameters<Queryable["query"]>): ReturnType<Queryable["query"]> {
    const result = this.#last.then(() => this.#client.query(...call));
    this.#last = result.then(ignore, (error) => isPostgresDataError(error) || isConflict(error) || this.#break());
    return result;
  }

  async giveBack(): Promise<void> {
    await this.#last;
    this.#release(false);
  }

  #release(isBroken: boolean): void {
    if (this.#isReleased) return;
    this.#isReleased = true;
    if (!isBroken) this.#client.off("error", this.#break);
    this.#client.release(isBroken);
  }
}

function ignore(): void {}

class ReservedConnection implements Reserve {
  readonly #pool: PgPool;
  #keepers = 0;
  #borrowed: BorrowedConnection | undefined;
  #borrowing: Promise<void> | undefined;

  constructor(pool: PgPool) {
    this.#pool = pool;
  }

  withTimeLimit(limitMs: number): Queryable {
    return { query: (text, values) => withTimeLimit(this.#pool, limitMs, this.#choose()).query(text, values) };
  }

  #choose(): Queryable {
    const { options, totalCount, idleCount, waitingCount } = this.#pool;
    const poolHasRoom = options.max - totalCount + idleCount > waitingCount;
    // After a broken connection, another is asked for.
    if (this.#keepers > 0 && !this.#borrowed) this.#borrow().catch(ignore);
    return poolHasRoom ? this.#pool : (this.#borrowed ?? this.#pool);
  }

  async keep(): Promise<() => void> {
    const letGo = (): void => {
      if (--this.#keepers === 0) this.#giveBack();
    };
    this.#keepers++;
    try {
      if (!this.#borrowed) await this.#borrow();
    } catch (error) {
      letGo();
      throw error;
    }
    return letGo;
  }

  /** An attempt to connect can be silent too, so it is not waited for without end. */
  #borrow(): Promise<void> {
    this.#borrowing ??= within(
      RESEND_AFTER_MS,
      this.#pool.connect().then((client) => this.#adopt(client)),
      backgroundTimer,
    )
      .then(({ kind }) => {
        if (kind === "cutShort") throw new Error("The pool has given no connection in 10 s.");
      })
      .finally(() => {
        this.#borrowing = undefined;
      });
    return this.#borrowing;
  }

  #adopt(client: PooledClient): void {
    if (this.#borrowed || this.#keepers === 0) {
      client.release();
      return;
    }
    const borrowed = new BorrowedConnection(client, () => {
      if (this.#borrowed === borrowed) this.#borrowed = undefined;
    });
    this.#borrowed = borrowed;
  }

  #giveBack(): void {
    void this.#borrowed?.giveBack();
    this.#borrowed = undefined;
  }
}
