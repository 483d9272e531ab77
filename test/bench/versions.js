// The two versions of hooklatch that the inbox's benchmarks set side by side.
import { importFrom, RELEASED, releasedBuild } from "../support/released-build.js";

async function load(label, build) {
  const entries = ["inbox", "providers", "fastify", "internal/adapters"];
  const [inbox, { deskcomm }, { webhook }, { createReceiver }] = await Promise.all(
    entries.map((entry) => importFrom(build, `hooklatch/${entry}`)),
  );
  const makers = { postgres: inbox.postgresInbox, sqlite: inbox.sqliteInbox };
  return {
    label,
    webhook,
    createReceiver,
    /** `db` has its `kind` and its `client`. `more` holds further options. */
    inboxOn: ({ kind, client }, table, more) =>
      makers[kind](client, { name: "crm", provider: deskcomm(), table, ...more }),
  };
}

export const released = await load(RELEASED, await releasedBuild());
export const present = await load("hooklatch");
