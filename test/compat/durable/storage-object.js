// Runs the inbox's operations on a Durable Object's SQLite, for a test that runs in Node.
import { DurableObject } from "cloudflare:workers";
import { sqliteStorage } from "hooklatch/inbox/internal";
import { durableDriver } from "../../../dist/inbox/storage/sqlite/durable-driver.js";
import { serveCall } from "./wire.js";

export class Tested extends DurableObject {
  #storages = new Map();

  #storageOf({ key, stem, name, sender }) {
    if (!this.#storages.has(key))
      this.#storages.set(key, sqliteStorage(durableDriver(this.ctx.storage), stem)({ name, sender, warn() {} }));
    return this.#storages.get(key);
  }

  fetch(request) {
    const { storage } = this.ctx;
    return serveCall(request, {
      query: (sql) => storage.sql.exec(sql).toArray(),
      operate: (inbox, operation, values) => this.#storageOf(inbox)[operation](...values),
      /** Without `commits` it only finds out what the last one's answer would be. */
      complete: (completions, commits) => {
        let marked;
        try {
          storage.transactionSync(() => {
            for (const [inbox, ends] of completions) marked = this.#storageOf(inbox).endTryIn(storage, ends);
            if (!commits) throw new Error("Rolled back.");
          });
        } catch (error) {
          if (marked === undefined) throw error;
        }
        return marked;
      },
    });
  }
}

export default {
  fetch: (request, env) => env.TESTED.getByName(new URL(request.url).pathname.split("/")[1]).fetch(request),
};
