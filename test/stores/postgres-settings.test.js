// The store and the inbox on a `pg` pool that reads values in ways of its own.
import pg from "pg";
import { describe, onTestFinished, test } from "vitest";
import {
  expectInboxToName,
  expectInboxToWork,
  expectStoreToWork,
  PARSERS,
  setGlobalParser,
  withParser,
} from "../support/client-settings.js";
import { connectPostgres } from "../support/clients.js";
import { emptyPostgres } from "../support/empty-databases.js";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres } from "../support/servers.js";

/** Hides that the client is `pg`, as an ORM's wrapper does. */
const wrapped = (pool) => ({ query: (text, values) => pool.query(text, values) });

describeWith("postgres")("a pg pool", () => {
  const server = shared(startPostgres);

  async function open(options, serverOptions = "") {
    const db = await emptyPostgres(server);
    const pool = connectPostgres(server.url, { options: `-c search_path=${db.name} ${serverOptions}`, ...options });
    onTestFinished(() => void pool.end());
    return { db, pool };
  }

  describe.each(PARSERS)("that reads $title", (parser) => {
    test("by a parser of its own serves the store and the inbox", async () => {
      const { db, pool } = await open(withParser(pg, parser));
      await expectStoreToWork(db, pool);
      await expectInboxToWork(db, pool);
    });

    test("by a global parser serves the inbox", async () => {
      setGlobalParser(pg, parser);
      const { db, pool } = await open();
      await expectInboxToWork(db, pool);
    });
  });

  test("on a server with bytea_output = escape serves the inbox", async () => {
    const { db, pool } = await open({}, "-c bytea_output=escape");
    await expectInboxToWork(db, pool);
  });

  describe.each([
    { title: "as it is", wrap: (pool) => pool },
    { title: "in a wrapper", wrap: wrapped },
  ])("with binary: true, $title,", ({ wrap }) => {
    test("serves the store", async () => {
      const { db, pool } = await open({ binary: true });
      await expectStoreToWork(db, wrap(pool));
    });

    test("is named by the inbox", async () => {
      const { db, pool } = await open({ binary: true });
      await expectInboxToName(db, wrap(pool), '"binary: true"');
    });
  });

  test.for(PARSERS.filter(({ isHarmful }) => isHarmful))(
    "in a wrapper, that reads $title, is named by the inbox",
    async (parser) => {
      const { db, pool } = await open(withParser(pg, parser));
      await expectInboxToName(db, wrapped(pool), `type parser for ${parser.name}`);
    },
  );
});
