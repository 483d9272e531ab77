// The store's tables are created when a statement shows that they are missing, so a store whose tables exist sends nothing more.
import { duration } from "../util/describe.js";
import { STORE_LIMIT_MS } from "../util/limits.js";
import { within } from "../util/within.js";
import {
  hasSqlState,
  isPgPool,
  type PostgresRow,
  type Queryable,
  queryPool,
  queryRows,
  quoteName,
  UNDEFINED_TABLE,
} from "./postgres-client.js";
import { postgresMigration } from "./postgres-migration.js";

/** The migration cannot mend this one, but its error names the GRANT that does. */
const INSUFFICIENT_PRIVILEGE = "42501";

/** A transaction that has changed its role or its search path would create the tables under another owner or in another schema. */
const LOOK_FOR_TABLES = `SELECT CASE
    WHEN to_regclass($1::text) IS NOT NULL AND to_regclass($2::text) IS NOT NULL THEN 'found'
    WHEN current_user = session_user AND (SELECT setting = reset_val FROM pg_settings WHERE name = 'search_path') THEN 'missing'
    ELSE 'missing_in_altered_session' END AS finding`;

export class PostgresTables {
  readonly #pool: Queryable;
  readonly #limited: Queryable;
  readonly #table: string;
  /**
   * Tables that have worked are never created again unasked. If they go missing, the cause may be a search path that was left on
   * a connection, and empty tables in that schema would let handled ids run again.
   */
  #haveWorked = false;
  #creating: Promise<void> | undefined;

  /** `limited` is the pool with a time limit on each statement. */
  constructor(pool: Queryable, limited: Queryable, table: string) {
    this.#pool = pool;
    this.#limited = limited;
    this.#table = table;
  }

  /** It has no time limit, since it may have to index a large table. */
  migrate(): Promise<void> {
    return this.#migrateOn(this.#pool);
  }

  /** Runs a statement on the pool, and creates the tables first if it needs that. */
  async query(text: string, values?: unknown[]): Promise<PostgresRow[]> {
    const mayCreate = !this.#haveWorked;
    try {
      const rows = await queryPool(this.#limited, text, values);
      this.#haveWorked = true;
      return rows;
    } catch (error) {
      const needsMigration = hasSqlState(error, UNDEFINED_TABLE) || hasSqlState(error, INSUFFICIENT_PRIVILEGE);
      if (!mayCreate || !needsMigration) throw error;
    }
    await this.#create();
    return queryPool(this.#limited, text, values);
  }

  /** A statement on a missing table would abort the user's transaction, so until the tables have worked they are looked for first. */
  async prepareFor(transaction: Queryable): Promise<void> {
    if (this.#haveWorked) return;
    const names = [this.#table, `${this.#table}_commits`].map(quoteName);
    const [row] = await queryRows(transaction, LOOK_FOR_TABLES, names);
    if (row?.finding === "found") return;
    const creation = await within(STORE_LIMIT_MS, this.#create());
    if (creation.kind === "ok") return;
    // The transaction may hold the pool's last connection. If it rolls back, the call that waits for the pool creates the tables.
    if (row?.finding !== "missing") {
      throw new Error(
        `The table ${this.#table} is missing, and the pool has not been free to create it in ${duration(STORE_LIMIT_MS)}. It is created once a connection is free, so a retry will work. Run migrate() at start-up to create it sooner.`,
      );
    }
    await queryRows(transaction, postgresMigration(this.#table));
  }

  /** Only calls on a `pg` pool share a migration. Another client may be on an edge runtime, where one request must not wait on another's. */
  async #create(): Promise<void> {
    if (this.#haveWorked) return;
    if (!isPgPool(this.#pool)) return this.#migrateOn(this.#limited);
    this.#creating ??= this.#migrateOn(this.#limited).finally(() => {
      this.#creating = undefined;
    });
    return this.#creating;
  }

  async #migrateOn(pool: Queryable): Promise<void> {
    await queryPool(pool, postgresMigration(this.#table));
    this.#haveWorked = true;
  }
}
