// What a request costs with 10,000 tenants, beside a fixed secret. It goes through the fetch adapter, with no socket and no store,
// so that nothing hides the difference. Each request is for another tenant, and the list is loaded as often as it is by default.
import { createHmac } from "node:crypto";
import { tenants } from "hooklatch";
import { webhook } from "hooklatch/fetch";
import { deskcomm } from "hooklatch/providers";
import { eventOf, interleave, micros, printTable } from "./measure.js";

const TENANTS = 10_000;
const REQUESTS_IN_A_ROUND = 1000;
const ID = "00000000-0000-4000-8000-000000000000";
const body = eventOf(1000, ID);
const rows = () => Array.from({ length: TENANTS }, (_, id) => ({ id, secret: `the secret of tenant ${id}` }));

function contender(options, secretOf) {
  const hook = webhook({ provider: deskcomm(), store: false, toleranceMs: 3_600_000, ...options }, () => {});
  const time = Math.floor(Date.now() / 1000);
  const inits = rows().map((row) => {
    const signature = createHmac("sha256", secretOf(row)).update(`${time}.${ID}.${body}`).digest("hex");
    const headers = { "x-webhook-delivery": ID, "x-webhook-signature": `t=${time},v1=${signature}` };
    return { method: "POST", headers, body };
  });
  let sent = 0;
  return async () => {
    const requests = Array.from({ length: REQUESTS_IN_A_ROUND }, () => {
      const id = sent++ % TENANTS;
      return new Request(`https://example.com/hooks/${id}`, inits[id]);
    });
    const startedAt = performance.now();
    for (const request of requests) {
      const { status } = await hook(request);
      if (status !== 200) throw new Error(`A request was answered ${status}.`);
    }
    return ((performance.now() - startedAt) * 1000) / requests.length;
  };
}

const tenant = tenants({ key: ({ url }) => url.slice(url.lastIndexOf("/") + 1), load: rows });
const results = await interleave(
  {
    "A fixed secret": contender({ secret: "one secret for all" }, () => "one secret for all"),
    "10,000 tenants": contender({ tenant }, (row) => row.secret),
  },
  { rounds: 41, warmUp: TENANTS / REQUESTS_IN_A_ROUND },
);
printTable(
  "A request of 1 kB",
  ["Endpoint", "Time", "Against a fixed secret"],
  Object.entries(results).map(([name, { cost, ratio }]) => [name, micros(cost), `${ratio.toFixed(2)}×`]),
);
