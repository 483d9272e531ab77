// `migrate()` on Postgres: apply the revisions that are missing, mend what a restore has left out, and then prove that a delivery
// could be stored.
import {
  fieldOfThrown,
  hasSqlState,
  type Queryable,
  queryPool,
  quoteName,
  sentenceOf,
} from "@hooklatch/core/internal/inbox";
import { LATEST_REVISION, type Step } from "../migrations/migration.js";
import { missingIndexes, missingRevisions } from "../migrations/plan.js";
import { POSTGRES_REVISIONS } from "../migrations/revisions.js";
import { raw, sql } from "../sql.js";
import { type Catalog, readCatalog, readOwnership } from "./catalog.js";
import { runOn } from "./database.js";
import { grantStatement } from "./grants.js";
import { closingBlock, FUNCTION_STEPS, migrationBlock, revisionBlocks } from "./script.js";
import { POSTGRES_NOW } from "./spelling.js";

const NOT_ALLOWED = "42501";
/** A new sequence would have another owner than the table that it belongs to. */
const OTHER_OWNER = "55000";
/** A view, or another object of the app's, needs a column or a table that the revision drops. */
const DEPENDED_ON = "2BP01";
/** A lock was not to be had, or the role's `statement_timeout` ended the wait for it. */
const TIMED_OUT = ["55P03", "57014"];
/** Another process has just made or changed the same object: a duplicate table, type or key, or a changed row of the catalogue. */
const RIVAL_CAME_FIRST = ["42P07", "42710", "23505", "XX000"];
/** A missing table, sequence, function or column, and the unique violation that a sequence causes which is behind the events. */
const OUT_OF_STEP = ["42P01", "42883", "42703", "23505"];
const MAX_ROUNDS = 10;

/** What holds no events, and can be made again for the latest revision. `pg_dump -t` leaves out the last four. */
const MENDING: readonly Step[] = [
  { makes: "table format", sql: "CREATE TABLE {format} (version bigint NOT NULL, made_at bigint)" },
  { makes: "table format", sql: "ALTER TABLE {format} REPLICA IDENTITY FULL" },
  { makes: "version 1", sql: `INSERT INTO {format} SELECT 1, ${POSTGRES_NOW} WHERE NOT EXISTS (SELECT FROM {format})` },
  { makes: "sequence refs", sql: "CREATE SEQUENCE {refs} OWNED BY {events}.ref" },
  ...FUNCTION_STEPS,
];

const isOneOf = (error: unknown, states: readonly string[]): boolean => states.some((one) => hasSqlState(error, one));

export function needsMigration(error: unknown): boolean {
  return isOneOf(error, OUT_OF_STEP);
}

/** With `givesWay` it soon stops waiting for a lock that another process's migration is waiting for. */
export async function migrate(
  pool: Queryable,
  stem: string,
  warn: (text: string) => void,
  givesWay: boolean,
): Promise<void> {
  const catalog = await applyMissing(pool, stem, givesWay);
  const grants = catalog.lacking.map((grant) => grantStatement(grant, stem, catalog.role)).join(" ");
  const askForGrants = `The role "${catalog.role}" lacks rights that the inbox needs. Have the tables' owner run: ${grants}`;
  if (catalog.hidden.length > 0) {
    throw new Error(
      `Row-level security keeps the role "${catalog.role}" from using ${catalog.hidden.join(", ")}. Turn it off for the inbox's tables, or give that role a policy FOR ALL.`,
    );
  }
  if (catalog.lacking.some(({ ending }) => ["refs", "format", "inboxes"].includes(ending)))
    throw new Error(askForGrants);

  // An empty batch stores nothing, but needs the same rights, columns and keys as a delivery.
  await runOn(pool, sql`SELECT place FROM ${raw(quoteName(`${stem}_receive`))}('[]', '') AS place`).catch((cause) => {
    const reason = grants && hasSqlState(cause, NOT_ALLOWED) ? askForGrants : sentenceOf(cause);
    throw new Error(`The inbox could not store a delivery in ${stem}_*. ${reason}`, { cause });
  });
  await advanceSequence(pool, stem);
  await queryPool(pool, closingBlock(stem));

  // A role that only receives has a right to fewer grants, so those that are left do not stop it.
  if (grants) warn(askForGrants);
  const ownership = await readOwnership(pool, stem);
  if (ownership?.api_roles) {
    warn(
      `Rights on ${stem}_* are held by ${ownership.api_roles}, so a public API could read bodies or store unsigned events. Run migrate() as ${ownership.owner}, which takes them away.`,
    );
  }
  for (const warning of missingIndexes(POSTGRES_REVISIONS, catalog.existing, stem)) warn(warning);
}

/** Each round applies one revision or the mending, and looks again, since other processes may be doing the same. */
async function applyMissing(pool: Queryable, stem: string, givesWay: boolean): Promise<Catalog> {
  for (let round = 1; ; round++) {
    const catalog = await readCatalog(pool, stem);
    const missing = missingRevisions(POSTGRES_REVISIONS, catalog.existing, stem);
    const lost = MENDING.filter(({ makes = "" }) => !catalog.existing.has(makes));
    // The inbox works without the row of its version, which only the owner may write.
    const isRowOnly = lost.every(({ makes }) => makes === "version 1");
    if (!missing[0] && (lost.length === 0 || (isRowOnly && round > 1))) return catalog;
    try {
      const blocks = missing[0] ? revisionBlocks(missing[0], stem, givesWay) : [migrationBlock(lost, stem)];
      for (const block of blocks) await queryPool(pool, block);
      if (round === MAX_ROUNDS) throw new Error(`The tables ${stem}_* are still not whole after ${round} migrations.`);
    } catch (cause) {
      if (round < MAX_ROUNDS && isOneOf(cause, RIVAL_CAME_FIRST)) continue;
      if (!isOneOf(cause, [NOT_ALLOWED, OTHER_OWNER, DEPENDED_ON, ...TIMED_OUT])) throw cause;
      if (!missing[0] && isRowOnly) return catalog;
      // Tables that stay as they are must not stay open to a public API. A failure here would hide the one that matters.
      await queryPool(pool, closingBlock(stem)).catch(() => {});
      throw new Error(await explain(pool, stem, LATEST_REVISION - missing.length, lost, cause), { cause });
    }
  }
}

/** Says what could not be done to tables at this revision, and who can do it. */
async function explain(
  pool: Queryable,
  stem: string,
  revision: number,
  lost: readonly Step[],
  cause: unknown,
): Promise<string> {
  const object = lost.find(({ makes }) => makes !== "version 1")?.makes?.replace(" ", ` ${stem}_`);
  let what = `The tables ${stem}_* are at revision ${revision}, and could not be brought up to ${LATEST_REVISION}`;
  if (revision === 0) what = `The tables ${stem}_* are missing, and could not be created`;
  if (revision === LATEST_REVISION) what = `The ${object} is missing, and could not be created`;
  if (isOneOf(cause, TIMED_OUT))
    return `${what}, since a long transaction is using them. The inbox tries again at its next call. To find that transaction, look in pg_stat_activity.`;
  if (hasSqlState(cause, DEPENDED_ON)) {
    const reason = sentenceOf(fieldOfThrown(cause, "detail") ?? cause);
    return `${what}, since an object of the app's depends on what that drops: ${reason} Drop that object, run migrate(), and make it again.`;
  }

  const ownership = await readOwnership(pool, stem);
  const script =
    revision < LATEST_REVISION
      ? `, or apply what "hooklatch sql postgres${revision ? ` --from ${revision}` : ""}" prints`
      : "";
  if (!ownership) return `${what}: ${sentenceOf(cause)} Run migrate() as a role that may create them${script}.`;
  const { owner, schema, may_create } = ownership;
  const grant = may_create ? "" : ` That role first needs: GRANT CREATE ON SCHEMA ${schema} TO ${owner};`;
  return `${what}: ${sentenceOf(cause)} Run migrate() as ${owner}, which owns the tables, or as a superuser${script}.${grant}`;
}

/** A restore, or a move by logical replication, can leave the sequence behind the events. Their refs would be given out again. */
async function advanceSequence(pool: Queryable, stem: string): Promise<void> {
  const [events, refs] = [raw(quoteName(`${stem}_events`)), sql`${quoteName(`${stem}_refs`)}::regclass`];
  // The CASE keeps a sound sequence from being touched, and `nextval` settles the matter for one that has not been used yet.
  const [row] = await runOn<{ is_behind: boolean }>(
    pool,
    sql`
      SELECT CASE WHEN max(ref) IS NULL THEN false
        WHEN NOT has_sequence_privilege(${refs}, 'USAGE, SELECT') THEN nextval(${refs}) <= max(ref)
        WHEN pg_sequence_last_value(${refs}) >= max(ref) THEN false
        ELSE nextval(${refs}) <= max(ref) END AS is_behind
      FROM ${events}`,
  );
  if (!row?.is_behind) return;
  await runOn(pool, sql`SELECT setval(${refs}, greatest(max(ref), nextval(${refs}))) FROM ${events}`).catch((cause) => {
    throw new Error(
      `The sequence ${stem}_refs is behind the stored events, and could not be moved on: ${sentenceOf(cause)} Run migrate() as the tables' owner.`,
      { cause },
    );
  });
}
