import { suggest, tableName } from "@hooklatch/core/internal/command";
import { type Command, defineCommand } from "./command.js";
import { assertInboxInstalled } from "./inbox-package.js";
import { UsageError, wholeNumber } from "./usage.js";

const DATABASES = ["postgres", "sqlite"];

export const sql: Command = defineCommand({
  usage: "sql <postgres|sqlite>",
  summary: "Print the inbox's migrations",
  about: "They are what inbox.migrate() runs, for a team that applies migrations with its own tool.",
  flags: {
    table: ["NAME", "The inbox's table option. hooklatch_inbox by default"],
    from: ["REVISION", "The revision that the tables are at. Without it, they are created"],
    grant: ["ROLE", "Also give this Postgres role all that the inbox needs at run time"],
  },
  examples: ["hooklatch sql postgres --grant app > inbox.sql", "hooklatch sql sqlite --from 1"],

  async run({ positionals: [database = ""], flags: { table, from = "0", grant } }) {
    if (!DATABASES.includes(database))
      throw new UsageError(`There is no database "${database}". ${suggest(database, DATABASES)}`);
    const isPostgres = database === "postgres";
    if (grant !== undefined && !isPostgres) throw new UsageError("--grant is for Postgres, since SQLite has no roles.");
    if (grant !== undefined && !/^[^\p{C}]{1,63}$/u.test(grant))
      throw new UsageError("--grant takes the name of one role, of up to 63 characters.");

    assertInboxInstalled();
    const { DEFAULT_STEM, LATEST_REVISION, postgresScript, sqliteScript } = await import("@hooklatch/inbox/internal");
    const options = {
      stem: readStem(table ?? DEFAULT_STEM, isPostgres),
      from: wholeNumber("from", from, 0, LATEST_REVISION),
    };
    console.log(isPostgres ? postgresScript(options, grant) : sqliteScript(options));
    return 0;
  },
});

function readStem(table: string, withSchema: boolean): string {
  try {
    return tableName({ table }, { withSchema });
  } catch (error) {
    throw new UsageError((error as Error).message.replace('"table"', "--table"));
  }
}
