// The suite that every storage must pass. Its workers run in Node, and each of their statements runs in a Durable Object.

import { DatabaseSync } from "@photostructure/sqlite";
import { contextOfInbox, createInbox } from "hooklatch/inbox/internal";
import { beforeEach } from "vitest";
import { durableDriver } from "../../../dist/inbox/storage/sqlite/durable-driver.js";
import { assertMarked, markHandled } from "../../../dist/inbox/working/job.js";
import { openSqlite } from "../../support/inbox.js";
import { inboxSuite } from "../../support/inbox-suite.js";
import { shared } from "../../support/needs.js";
import { bundle, startObjects } from "./start.js";

const objects = shared(async () => startObjects(await bundle("storage-object.js")));
let opened = 0;

beforeEach(({ task, skip }) => {
  skip(/large bodies|any genuine body/.test(task.name), "A Durable Object's row holds 2 MB.");
});

function open() {
  const object = `suite-${++opened}`;
  const call = (...values) => objects.call(object, ...values);

  function inbox(options) {
    const { storage: local } = contextOfInbox(openSqlite(DatabaseSync).inbox(options));
    const own = { key: ++opened, stem: local.stem, name: options.name, sender: options.provider.name };
    const remote = { ...local, isDataError: durableDriver().isDataError };
    for (const operation of Object.keys(local).filter((name) => typeof local[name] === "function")) {
      if (!["isDataError", "keepConnection", "emptyLog"].includes(operation))
        remote[operation] = (...values) => call("operate", own, operation, values);
    }
    remote.endTryIn = (transaction, ends) => {
      if (!Array.isArray(transaction)) throw new TypeError('"transaction" must be open.');
      transaction.push([own, ends]);
      return call("complete", transaction, false);
    };
    const made = createInbox(() => remote, options);
    return {
      ...made.inbox,
      completeIn: async (transaction, job) => assertMarked(await markHandled(made.context, transaction, job)),
    };
  }

  return {
    outside: { prepare() {} },
    inbox,
    query: (sql) => call("query", sql),
    /** An object's transaction cannot wait for Node, so this one collects its calls of `completeIn`, and makes them at its end. */
    async transaction(work) {
      const completions = [];
      await work(completions);
      await call("complete", completions, true);
    },
  };
}

// The work of a transaction has to run in the object, as it does in alarm.test.js.
inboxSuite(open, { withTransaction: false });
