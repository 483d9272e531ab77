import { createHmac } from "node:crypto";
import { WebhookVerificationService as Tern } from "@hookflo/tern";
import * as octokit from "@octokit/webhooks-methods";
import { verify } from "hooklatch";
import { parseJson, schemeOf } from "hooklatch/internal/inbox";
import * as providers from "hooklatch/providers";
import { sign } from "hooklatch/testing";
import { Webhook } from "standardwebhooks";
import Stripe from "stripe";
import { importFrom, RELEASED, releasedBuild } from "../support/released-build.js";
import { eventOf, interleave, micros, printTable, timeEach } from "./measure.js";

const build = await releasedBuild();
const released = { ...(await importFrom(build, "hooklatch")), ...(await importFrom(build, "hooklatch/providers")) };

const secret = "whsec_c2VjcmV0LWZvci10aGUtYmVuY2htYXJr";
const SIZES = { "1 kB": [1000, 2000], "20 kB": [20_000, 150], "1 MB": [1_000_000, 6] };

/** Each starts from the bytes and headers of a request, and ends with the checked, parsed event. */
async function contenders(body) {
  const signed = async (name) => (await sign({ provider: providers[name](), secret, body })).headers;
  const [headers, stripe, standard, github] = await Promise.all(
    ["deskcomm", "stripe", "standardWebhooks", "github"].map(signed),
  );
  const [provider, releasedProvider] = [providers.deskcomm(), released.deskcomm()];
  const standardWebhook = new Webhook(secret);
  const must = (ok, value) => (ok ? value : Promise.reject(new Error("A genuine request was refused.")));
  return {
    floor: () => createHmac("sha256", secret).update(body).digest() && JSON.parse(body.toString()),
    hooklatch: () => verify({ provider, secret, headers, body }),
    [RELEASED]: () => released.verify({ provider: releasedProvider, secret, headers, body }),
    stripe: () => Stripe.webhooks.constructEvent(body, stripe["stripe-signature"], secret),
    standardwebhooks: () => standardWebhook.verify(body, standard),
    async "@hookflo/tern"() {
      const request = new Request("http://localhost/", { method: "POST", headers: stripe, body });
      const { isValid, payload } = await Tern.verifyWithPlatformConfig(request, "stripe", secret);
      return must(isValid, payload);
    },
    async "@octokit/webhooks-methods"() {
      const text = body.toString();
      return must(await octokit.verify(secret, text, github["x-hub-signature-256"]), JSON.parse(text));
    },
  };
}

const columns = [];
for (const [bytes, count] of Object.values(SIZES)) {
  const calls = Object.entries(await contenders(Buffer.from(eventOf(bytes))));
  columns.push(
    await interleave(Object.fromEntries(calls.map(([name, call]) => [name, () => timeEach(count, call)])), {
      rounds: 31,
      warmUp: 4,
    }),
  );
}
printTable(
  "verify: time for each call, and its ratio to the floor",
  ["", ...Object.keys(SIZES)],
  Object.keys(columns[0]).map((name) => [
    name,
    ...columns.map((column) => `${micros(column[name].cost)}, ${column[name].ratio.toFixed(2)}`),
  ]),
);

/** An event of about that many bytes, made of the records that `record` gives for each index. */
const madeOf = (record) => (bytes) => {
  const count = Math.round(bytes / (JSON.stringify(record(5000)).length + 1));
  return JSON.stringify({
    event: "lead.created",
    data: { items: Array.from({ length: count }, (_, index) => record(index)) },
  });
};

/** None of these holds an integer of 2^53 or more. */
const BODIES = {
  "Small records": eventOf,
  "Text that is mostly digits": madeOf((index) => ({
    id: String(820982911946154508n + BigInt(index)),
    phone: String(5531966665555 + index * 7),
    note: `boleto 34191790010104351004791020150008${index}, pix ${index * 7919}`,
  })),
  "Numeric fields": madeOf((index) => ({
    id: 1_000_000_000 + index * 7919,
    created: 1_767_225_600_000 + index,
    cents: (index * 37) % 99_999,
    rate: (index % 1000) / 100,
    quantity: index % 9,
  })),
};

/** A difference of a few percent is lost in the time on the clock, if the machine has other work. */
async function processorTimeOf(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** What exact integers add to `verify`, as its ratio to a `verify` that differs only in calling `JSON.parse`. */
async function costOfExactIntegers(body, count, rounds) {
  const { headers } = await sign({ provider: providers.deskcomm(), secret, body });
  const decoder = new TextDecoder();
  const timeWith = (parse) => {
    const readContent = (bytes, _head, { id }) => ({ event: parse(bytes), type: "lead.created", id });
    const provider = { ...schemeOf(providers.deskcomm()), readContent };
    return () => processorTimeOf(() => timeEach(count, () => verify({ provider, secret, headers, body })));
  };
  const plain = timeWith((bytes) => JSON.parse(decoder.decode(bytes)));
  const { exact } = await interleave({ plain, exact: timeWith(parseJson) }, { rounds, warmUp: rounds >> 3 });
  return `${((exact.ratio - 1) * 100).toFixed(1)}%`;
}

const rows = [];
for (const [name, bodyOf] of Object.entries(BODIES)) {
  const small = await costOfExactIntegers(Buffer.from(bodyOf(1000)), 20, 2001);
  const large = await costOfExactIntegers(Buffer.from(bodyOf(1_000_000)), 1, 201);
  rows.push([name, small, large]);
}
printTable("verify: what exact integers add, on a body that has none", ["", "1 kB", "1 MB"], rows);
