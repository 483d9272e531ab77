// `migrate()` on Postgres: apply what is missing, and then prove that a delivery could be stored.
import { hasSqlState, type Queryable, queryPool, quoteName, sentenceOf } from "@hooklatch/core/internal/inbox";
import { planMigration, takenNames } from "../migrations/plan.js";
import { POSTGRES_REVISIONS } from "../migrations/revisions.js";
import { raw, sql } from "../sql.js";
import { type Catalog, type Ownership, readCatalog, readOwnership } from "./catalog.js";
import { runOn } from "./database.js";
import { grantStatement } from "./grants.js";
import { closingBlock, migrationBlock } from "./script.js";

const NOT_ALLOWED = "42501";
/** A new sequence would have another owner than the table that it belongs to. */
const OTHER_OWNER = "55000";
/** A lock was not to be had, or the role's `statement_timeout` ended the wait for it. */
const TIMED_OUT = ["55P03", "57014"];
/** Another process has just made or changed the same object: a duplicate table, type or key, or a changed row of the catalogue. */
const RIVAL_CAME_FIRST = ["42P07", "42710", "23505", "XX000"];
const MAX_ROUNDS = 10;

const isOneOf = (error: unknown, states: readonly string[]): boolean => states.some((one) => hasSqlState(error, one));

/** A missing table, sequence, function or column, and the unique violation that a sequence causes which is behind the events. */
const OUT_OF_STEP = ["42P01", "42883", "42703", "23505"];

export function needsMigration(error: unknown): boolean {
  return isOneOf(error, OUT_OF_STEP);
}

export async function migrate(
  pool: Queryable,
  stem: string,
  warn: (text: string) => void,
  givesWay: boolean,
): Promise<void> {
  const { catalog, warnings, obstacle } = await applyMissing(pool, stem, givesWay);
  const grants = catalog.lacking.map((grant) => grantStatement(grant, stem, catalog.role)).join(" ");
  const askForGrants = `The role "${catalog.role}" lacks rights that the inbox needs. Have the tables' owner run: ${grants}`;
  const ownership = await readOwnership(pool, stem);
  const cannotCreate = (what: string): Error =>
    new Error(`The ${what} is missing, and could not be created: ${sentenceOf(obstacle)} ${whoMayCreate(ownership)}`, {
      cause: obstacle,
    });

  if (!catalog.existing.has("table states")) throw cannotCreate(`table ${stem}_states`);
  if (!catalog.existing.has("table format")) throw cannotCreate(`table ${stem}_format`);
  if (!catalog.existing.has("sequence refs")) throw cannotCreate(`sequence ${stem}_refs`);
  if (!catalog.existing.has("function receive 1")) throw cannotCreate(`function ${stem}_receive`);
  if (catalog.hidden.length > 0) {
    throw new Error(
      `Row-level security keeps the role "${catalog.role}" from using ${catalog.hidden.join(", ")}. Turn it off for the inbox's tables, or give that role a policy FOR ALL.`,
    );
  }
  if (catalog.lacking.some(({ ending }) => ending === "refs" || ending === "format")) throw new Error(askForGrants);

  // An empty batch stores nothing, but needs the same rights, columns and keys as a delivery.
  await runOn(pool, sql`SELECT place FROM ${raw(quoteName(`${stem}_receive`))}('[]', '') AS place`).catch((cause) => {
    const reason = grants && hasSqlState(cause, NOT_ALLOWED) ? askForGrants : sentenceOf(cause);
    throw new Error(`The inbox could not store a delivery in ${stem}_*. ${reason}`, { cause });
  });
  await advanceSequence(pool, stem);

  // A role that only receives has a right to fewer grants, so those that are left do not stop it.
  if (grants) warn(askForGrants);
  if (isOneOf(obstacle, TIMED_OUT)) {
    warn("migrate() could not lock the inbox's tables, since a long transaction is using them. Run it again later.");
  } else if (obstacle !== undefined && ownership?.is_own) {
    warn(`migrate() could not bring the tables up to date: ${sentenceOf(obstacle)} ${whoMayCreate(ownership)}`);
  }
  if (ownership?.api_roles) {
    warn(
      `Rights on ${stem}_* are held by ${ownership.api_roles}, so a public API could read bodies or store unsigned events. Run migrate() as ${ownership.owner}, which takes them away.`,
    );
  }
  for (const warning of warnings) warn(warning);
}

function whoMayCreate(ownership: Ownership | undefined): string {
  if (!ownership) return 'Run migrate() as a role that may create it, or apply what "hooklatch sql postgres" prints.';
  const { owner, schema, may_create } = ownership;
  const grant = may_create ? "" : ` That role first needs: GRANT CREATE ON SCHEMA ${schema} TO ${owner};`;
  return `Run migrate() as ${owner}, which owns the tables, or as a superuser.${grant}`;
}

/** `obstacle` is the error that kept a step from being applied, if there was one. The tables may work all the same. */
async function applyMissing(
  pool: Queryable,
  stem: string,
  givesWay: boolean,
): Promise<{ catalog: Catalog; warnings: readonly string[]; obstacle?: unknown }> {
  let obstacle: unknown;
  for (let round = 1; ; round++) {
    const catalog = await readCatalog(pool, stem);
    const { missing, warnings } = planMigration(POSTGRES_REVISIONS, catalog.existing, stem);
    // The last round closes the tables to the API's roles, also when a step could not be applied.
    const steps = obstacle === undefined ? missing.find((ofRevision) => ofRevision.length > 0) : undefined;
    const taken = takenNames(catalog.existing);
    try {
      await queryPool(pool, steps ? migrationBlock(steps, stem, taken, givesWay) : closingBlock(stem, taken));
    } catch (error) {
      if (round < MAX_ROUNDS && isOneOf(error, RIVAL_CAME_FIRST)) continue;
      if (!isOneOf(error, [NOT_ALLOWED, OTHER_OWNER, ...TIMED_OUT])) throw error;
      obstacle ??= error;
    }
    if (!steps || round === MAX_ROUNDS) return { catalog, warnings, obstacle };
  }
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
