// What strangers can spend of a Durable Object's written rows, on real workerd.
import { expect, onTestFinished, test } from "vitest";
import { bodyOf } from "../../faults/open-inboxes.js";
import { post } from "../../support/http.js";
import { scratch } from "../../support/programs.js";
import { fromDeskcomm, fromZazz, SECRET } from "../../support/senders.js";
import { bundle, startObjects } from "./start.js";

const script = await bundle("inbox-object.js");
const A_TENTH_OF_THE_FREE_PLAN = 10_000;
const USED_UP = "have used up the 10000 written rows";
const SLOWLY = { interval: 50, timeout: 120_000 };
const today = () => Math.floor(Date.now() / 86_400_000);
const firstDay = today();
/** The allowance starts afresh at midnight UTC, so a test that has run across it is run again. */
const LONG = { timeout: 600_000, retry: { count: 1, condition: () => today() !== firstDay } };

async function start(bindings) {
  const options = { durableObjectsPersist: scratch(), bindings: { SECRET, ...bindings } };
  let objects = await startObjects(script, options);
  onTestFinished(() => objects.stop());
  const call = (...values) => objects.call("main", ...values);
  const query = (text) => call("query", text.replaceAll("@", "hooklatch_inbox_"));
  const everKept = async () => (await query("SELECT total(refused_count) AS kept FROM @inboxes"))[0].kept;
  const isUsedUp = () => objects.logs.some((line) => line.includes(USED_UP));
  // Making the tables is not the strangers' doing.
  await query("SELECT 1").then(() => call("takeMeter"));
  let written = 0;
  const readMeter = async () => {
    written += (await call("takeMeter")).written;
    return written;
  };

  async function send(sender, { secret = "a guess", padding = 0 } = {}) {
    const body = bodyOf(sender, { n: 1, padding: "x".repeat(padding) });
    const sent = (sender === "zazz" ? fromZazz : fromDeskcomm)({ id: "d1", secret, body });
    return (await post(`${objects.origin}/main/${sender}`, sent)).status;
  }
  return {
    call,
    query,
    send,
    everKept,
    isUsedUp,
    readMeter,
    /** Waits until the forgery has been written by itself, which costs most, or has been dropped. */
    async forgeAlone(sender, more) {
      const before = await everKept();
      expect(await send(sender, more)).toBe(401);
      await expect.poll(async () => isUsedUp() || (await everKept()) > before, { ...SLOWLY, interval: 1 }).toBe(true);
    },
    async evict() {
      await readMeter();
      await objects.stop();
      objects = await startObjects(script, options);
    },
  };
}

test(
  "forgeries that come and are pruned one by one, at two inboxes and through evictions, stay within a tenth",
  LONG,
  async () => {
    const { call, query, send, forgeAlone, evict, isUsedUp, everKept, readMeter } = await start();
    for (let n = 1; !isUsedUp(); n++) {
      if (n % 300 === 0) await evict();
      await forgeAlone(n % 2 ? "deskcomm" : "zazz");
      await query("UPDATE @refused SET received_at = 0");
      await call("ringAlarm");
    }
    const kept = await everKept();
    const written = await readMeter();
    console.log(`${kept} forgeries were kept and pruned, for ${written} written rows.`);
    expect(await query("SELECT 1 FROM @refused")).toEqual([]);
    expect(kept).toBeGreaterThan(800);
    expect(written).toBeLessThanOrEqual(A_TENTH_OF_THE_FREE_PLAN);

    await evict();
    for (const sender of ["deskcomm", "zazz"]) await forgeAlone(sender);
    expect(await readMeter(), "the rows after one more eviction and more forgeries").toBe(written);
    expect(await send("deskcomm", { secret: SECRET })).toBe(200);

    await query("UPDATE hooklatch_refused_rows SET day = day - 1");
    await send("zazz");
    await expect.poll(everKept, SLOWLY).toBe(kept + 1);
  },
);

test("large forgeries that push out the small ones of earlier days stay within a tenth too", LONG, async () => {
  const { query, forgeAlone, isUsedUp, readMeter } = await start({ INBOX: { keepRefused: { maxBytes: 4_000_000 } } });
  for (const inbox of ["crm", "chat"]) {
    await query(`
      WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 9999)
      INSERT INTO @refused (inbox, number, bytes_before, received_at, code, tenant, method, url, headers, body)
      SELECT '${inbox}', n, n * 400, ${Date.now()}, 'invalid_signature', NULL, 'POST', '/', '{}', x'' FROM numbers;
      REPLACE INTO @inboxes (inbox, refused_count, refused_bytes) VALUES ('${inbox}', 10000, 4000000)`);
  }
  for (let n = 0; n < 10 && !isUsedUp(); n++) await forgeAlone(n % 2 ? "deskcomm" : "zazz", { padding: 900_000 });
  const written = await readMeter();
  console.log(`Large forgeries cost ${written} written rows.`);
  expect(isUsedUp()).toBe(true);
  expect(written).toBeLessThanOrEqual(A_TENTH_OF_THE_FREE_PLAN);
});
