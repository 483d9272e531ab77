// The example needs Stripe's SDK, which only this folder installs. So it is compiled here, and not with the other examples.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { transform } from "esbuild";
import { stripe } from "hooklatch/providers";
import { sign } from "hooklatch/testing";
import Stripe from "stripe";
import { expect, test } from "vitest";
import { DUPLICATE, listen } from "../support/http.js";
import { inboxIn, openSqlite, STORED } from "../support/inbox.js";
import { ROOT, run, STRICT, scratch, TSC } from "../support/programs.js";

const source = readFileSync(join(ROOT, "examples/stripe-catch-up.ts"), "utf8");
const SECRET = "whsec_test";
const START = Math.floor(Date.now() / 1000) - 3600;
const TYPES = ["created", "updated", "deleted"].map((change) => `customer.subscription.${change}`);

function eventOf(id, type, seconds) {
  const object = { id: "sub_1", object: "subscription", customer: "cus_1" };
  return { id, object: "event", type, created: START + seconds, data: { object } };
}

const EVENTS = [
  eventOf("evt_before", TYPES[1], -1),
  eventOf("evt_1", TYPES[0], 0),
  eventOf("evt_2", TYPES[1], 10),
  eventOf("evt_unwanted", "customer.subscription.trial_will_end", 15),
  eventOf("evt_3", TYPES[1], 20),
  eventOf("evt_4", TYPES[1], 20),
  eventOf("evt_5", TYPES[2], 30),
];

/** Answers `GET /v1/events` as Stripe does, newest first, in pages of two. */
function listEvents(request, response) {
  const query = new URL(request.url, "http://127.0.0.1").searchParams;
  const types = [...query].filter(([name]) => name.startsWith("types[")).map(([, type]) => type);
  const since = Number(query.get("created[gte]"));
  const listed = EVENTS.filter(({ type, created }) => types.includes(type) && created >= since).reverse();
  const rest = listed.slice(listed.findIndex(({ id }) => id === query.get("starting_after")) + 1);
  response.setHeader("content-type", "application/json");
  response.end(
    JSON.stringify({ object: "list", url: "/v1/events", data: rest.slice(0, 2), has_more: rest.length > 2 }),
  );
}

test("the example compiles in strict mode, and takes an inbox with Stripe's types", async () => {
  const use = `
    import { sqliteInbox } from "hooklatch/inbox";
    import { stripe } from "hooklatch/providers";
    import Stripe from "stripe";
    import { catchUp } from "./example.mjs";
    declare const db: Parameters<typeof sqliteInbox>[0];
    await catchUp(new Stripe("key"), sqliteInbox(db, { name: "payments", provider: stripe<Stripe.Event>() }), new Date(), []);`;
  const cwd = scratch({ "example.mts": source, "use.mts": use }, import.meta.dirname);
  expect(await run(TSC, [...STRICT, "--skipLibCheck", "use.mts"], { cwd })).toMatchObject({ code: 0, stdout: "" });
});

test("it adds what was missed, oldest first, and an event that is delivered too runs once", async () => {
  const { code } = await transform(source, { loader: "ts" });
  const { catchUp } = await import(join(scratch({ "example.mjs": code }, import.meta.dirname), "example.mjs"));
  const { hostname, port } = new URL((await listen(listEvents)).origin);
  const stripeApi = new Stripe("sk_test_1", { host: hostname, port, protocol: "http", telemetry: false });
  const { inbox, send, ran } = await inboxIn(openSqlite(DatabaseSync), { provider: stripe() }, { secret: SECRET });
  const deliver = async (body) => send(await sign({ provider: stripe(), secret: SECRET, body }));
  const since = new Date(START * 1000);

  expect(await deliver(EVENTS[1])).toEqual(STORED);
  expect(await catchUp(stripeApi, inbox, since, TYPES)).toEqual({ stored: 4, duplicates: 1, ignored: 0 });
  expect(await deliver(EVENTS.at(-1))).toEqual(DUPLICATE);
  expect(await ran()).toEqual(["evt_1", "evt_2", "evt_3", "evt_4", "evt_5"]);
  expect(await catchUp(stripeApi, inbox, since, TYPES)).toEqual({ stored: 0, duplicates: 5, ignored: 0 });
});
