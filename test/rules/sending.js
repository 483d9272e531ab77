import { DatabaseSync } from "@photostructure/sqlite";
import { verify } from "hooklatch";
import * as providers from "hooklatch/providers";
import { sign } from "hooklatch/testing";
import { inboxIn, openSqlite } from "../support/inbox.js";

const secret = "whsec_a2V5a2V5a2V5a2V5";
const url = "https://example.com/hook";

export async function deliveryOf(name, body, options) {
  const provider = providers[name]();
  return verify({ provider, secret, url, ...(await sign({ provider, secret, url, body, ...options })) });
}

/** A SQLite inbox for this sender. `deliver` signs a body and gives the answer's status, and `jobs` runs what is due. */
export async function inboxFor(name) {
  const provider = providers[name]();
  const made = await inboxIn(openSqlite(DatabaseSync), { provider }, { secret });
  return {
    inbox: made.inbox,
    async deliver(body, options) {
      const { text } = await made.send({ url, ...(await sign({ provider, secret, url, body, ...options })) });
      return JSON.parse(text).status;
    },
    async jobs() {
      const jobs = [];
      await made.once((job) => jobs.push(job));
      return jobs;
    },
  };
}
