// Handlers often take connections from the pool that the inbox has. If they held them all, deliveries could not be stored and
// leases could not be renewed. So while handlers run, one connection is kept out of the pool, for when it has no other to give.
import { isPgPool, type Queryable } from "@hooklatch/core/internal";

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

export interface Reserve extends Queryable {
  /** Keeps the connection until the function that it gives is called. */
  keep(): Promise<() => void>;
}

const reserves = new WeakMap<Queryable, Reserve>();

/** All the inboxes on a pool share one. Only a `pg` pool lends connections, and one of size 1 has none to spare. */
export function reserveFor(pool: Queryable): Reserve {
  const lends = isPgPool(pool) && (pool as PgPool).options?.max > 1;
  if (!lends) return { query: (text, values) => pool.query(text, values), keep: async () => () => {} };
  const reserve = reserves.get(pool) ?? new ReservedConnection(pool as PgPool);
  reserves.set(pool, reserve);
  return reserve;
}

/** One borrowed connection, which runs its statements in turn. */
class BorrowedConnection {
  #last: Promise<unknown> = Promise.resolve();
  #broken = false;
  readonly #client: PooledClient;
  readonly #onError: () => void;

  constructor(client: PooledClient, onBroken: () => void) {
    this.#client = client;
    this.#onError = () => {
      this.#broken = true;
      onBroken();
    };
    client.on("error", this.#onError);
  }

  query(text: string, values?: unknown[]): ReturnType<Queryable["query"]> {
    const result = this.#last.then(() => this.#client.query(text, values));
    this.#last = result.then(ignore, ignore);
    return result;
  }

  async giveBack(): Promise<void> {
    await this.#last;
    if (!this.#broken) this.#client.off("error", this.#onError);
    this.#client.release(this.#broken);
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

  query(text: string, values?: unknown[]): ReturnType<Queryable["query"]> {
    const { options, totalCount, idleCount, waitingCount } = this.#pool;
    const poolHasRoom = options.max - totalCount + idleCount > waitingCount;
    // After a broken connection, another is asked for.
    if (this.#keepers > 0 && !this.#borrowed) this.#borrow().catch(ignore);
    return (poolHasRoom ? this.#pool : (this.#borrowed ?? this.#pool)).query(text, values);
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

  #borrow(): Promise<void> {
    this.#borrowing ??= this.#pool
      .connect()
      .then((client) => {
        const borrowed = new BorrowedConnection(client, () => this.#borrowed === borrowed && this.#giveBack());
        this.#borrowed = borrowed;
        if (this.#keepers === 0) this.#giveBack();
      })
      .finally(() => {
        this.#borrowing = undefined;
      });
    return this.#borrowing;
  }

  #giveBack(): void {
    void this.#borrowed?.giveBack();
    this.#borrowed = undefined;
  }
}
