// The inbox in a Durable Object on real workerd, with its storage on disk, without nodejs_compat, and with clocks that move only
// after I/O.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { auditInbox, newHistory } from "../../faults/inbox-audit.js";
import { bodyOf } from "../../faults/open-inboxes.js";
import { eventsOf } from "../../faults/planned-events.js";
import { gate } from "../../support/control.js";
import { post } from "../../support/http.js";
import { scratch } from "../../support/programs.js";
import { fromDeskcomm, fromZazz, SECRET } from "../../support/senders.js";
import { bundle, startObjects } from "./start.js";

const script = await bundle("inbox-object.js");
const [DAY, SLOWLY] = [86_400_000, { interval: 50, timeout: 120_000 }];

/** `onAsk(n)` answers a handler that asks. `restart(meanwhile)` kills workerd, and starts it on the same storage. */
async function start(bindings = {}, onAsk = () => {}) {
  const options = {
    durableObjectsPersist: scratch(),
    bindings: { SECRET, ...bindings },
    outboundService: async ({ url }) => new Response(await onAsk(Number(url.split("/").at(-1)))),
  };
  let objects = await startObjects(script, options);
  onTestFinished(() => objects.stop());
  const call = (...values) => objects.call("main", ...values);
  return {
    call,
    logs: () => objects.logs,
    url: (path) => `${objects.origin}/main/${path}`,
    crm: (...values) => call("inbox", "crm", ...values),
    written: async () => (await call("query", "SELECT n FROM writes ORDER BY seq")).map(({ n }) => n),
    async send({ sender = "deskcomm", secret, tenant = "acme", ...plan }) {
      const sent = (sender === "zazz" ? fromZazz : fromDeskcomm)({
        id: `d${plan.n}`,
        secret,
        body: bodyOf(sender, plan),
      });
      return (await post(`${objects.origin}/main/${sender}?tenant=${tenant}`, sent)).status;
    },
    async restart(meanwhile) {
      await objects.stop();
      meanwhile?.();
      objects = await startObjects(script, options);
    },
    /** Waits until the only alarm is the one for pruning. */
    idle: () => expect.poll(async () => ((await call("getAlarm")) ?? 0) - Date.now(), SLOWLY).toBeGreaterThan(DAY),
  };
}

test("order, retries, bursts, refused requests, erasure and the page work", async () => {
  const { send, crm, call, written, idle, url, logs } = await start({ BACKOFF_MS: 30 });
  for (const name of ["crm", "chat"]) await call("inbox", name, "pause");
  const answers = [
    await send({ n: 2, subject: "a", happenedAt: 2 }),
    await send({ n: 1, subject: "a", happenedAt: 1, fails: 2 }),
  ];
  for (const n of [11, 12]) answers.push(await send({ n, sender: "zazz", subject: "chat" }));
  answers.push(await send({ n: 3, subject: "a", secret: "new" }));
  expect(answers).toEqual([200, 200, 200, 200, 401]);
  await expect.poll(async () => (await crm("readmit", { secret: "new", tenant: "acme" })).admitted).toBe(1);
  await crm("resume");
  await expect.poll(written).toEqual([1, 2, 3]);
  await call("inbox", "chat", "resume");
  await expect
    .poll(() => call("query", "SELECT n, burst FROM writes WHERE n > 10"))
    .toEqual([11, 12].map((n) => ({ n, burst: 11 })));
  await idle();
  const [first] = (await crm("find", { id: "d2" })).events;
  expect(first.rawBody.toString()).toBe(bodyOf("deskcomm", { n: 2, subject: "a", happenedAt: 2 }));

  expect(await crm("replay", { id: "d2", state: "handled" })).toBe(1);
  await expect.poll(written).toEqual([1, 2, 3, 11, 12, 2]);
  for (const view of ["overview", "events&inbox=crm", "event&inbox=crm&ref=1", "refused", "search&q=d1"])
    expect((await fetch(url(`page?view=${view}`))).status, view).toBe(200);
  expect(await (await fetch(url("page?view=event&inbox=crm&ref=2"))).text()).toContain("A planned failure.");
  expect([await crm("erase", { text: "olá" }), logs()]).toEqual([3, []]);
});

test("an idle or paused object sets no alarm but for pruning, and prunes when that rings", async () => {
  const { send, crm, call, idle, written } = await start({ INBOX: { retentionMs: 30 * DAY } });
  expect(await call("getAlarm")).toBeNull();
  await crm("pause").then(() => send({ n: 1 }));
  await crm("pause", { tenant: "acme" }).then(() => crm("resume"));
  expect([await call("getAlarm"), await crm("stats")]).toMatchObject([null, { waiting: 1, nextDueAt: undefined }]);
  await crm("resume", { tenant: "acme" });
  await idle();
  expect([await written(), (await call("takeMeter")).alarms]).toEqual([[1], 1]);

  await call("query", "UPDATE hooklatch_inbox_states SET ended_at = 0");
  await crm("pause", { tenant: "other" }).then(() => call("inbox", "chat", "pause"));
  await send({ n: 2 });
  await expect.poll(async () => (await crm("find")).events.map(({ id }) => id)).toEqual(["d2"]);
});

test("a receipt that fails leaves neither its event nor an alarm, and a body that no row holds gets 413", async () => {
  const { send, crm, call, written } = await start();
  await call("takeMeter", { failsAt: "_hours" });
  expect([await send({ n: 1 }), await crm("count"), await call("getAlarm")]).toEqual([503, 0, null]);
  await call("takeMeter", { failsAt: undefined });
  expect([
    await send({ n: 1, padding: "x".repeat(1_890_000) }),
    await send({ n: 2, padding: "x".repeat(1_900_000) }),
  ]).toEqual([200, 413]);
  await expect.poll(written).toEqual([1]);
});

test.each([
  ["while it works", "_lanes", "A planned fault."],
  ["when it is asked for the next time", "AS times", "could not use the Durable Object's storage"],
])("a handler that always throws, and a storage that fails %s, never make an alarm fail", async (_, failsAt, line) => {
  const { send, crm, call, logs } = await start({ BACKOFF_MS: 20 });
  await send({ n: 1, fails: 1e9 });
  await expect.poll(async () => (await crm("get", "1")).tries, SLOWLY).toBeGreaterThan(12);
  await call("takeMeter", { failsAt });
  await expect.poll(() => logs().join()).toContain(line);
  expect((await call("takeMeter")).retriedAlarms).toBe(0);
  await expect.poll(() => call("getAlarm")).not.toBeNull();
});

test("while one handler runs, both inboxes serve new events, however many", async () => {
  const [began, held] = [gate(), gate()];
  const { send, written } = await start({}, () => began.open() ?? held.opened);
  await send({ n: 0, asks: true }).then(() => began.opened);
  for (let n = 1; n <= 150; n++) await send({ n, sender: n % 50 ? "deskcomm" : "zazz" });
  await expect.poll(async () => (await written()).length, SLOWLY).toBe(150);
  held.open();
  await expect.poll(async () => (await written()).at(-1)).toBe(0);
});

test("with a backlog, no alarm makes more subrequests than the free plan allows, and the next rings at once", async () => {
  const { send, crm, call, written } = await start({ BACKOFF_MS: DAY });
  await crm("pause");
  await Promise.all(Array.from({ length: 200 }, (_, n) => send({ n, subject: `s${n % 70}`, subrequests: 5 })));
  await crm("resume");
  await expect.poll(async () => (await written()).length, SLOWLY).toBe(200);
  expect(await call("query", "SELECT DISTINCT tries FROM writes")).toEqual([{ tries: 1 }]);
});

test("a reminder that the app sets with ringAlarmBy neither is lost nor holds an event up", async () => {
  const { send, call, written } = await start();
  const reminderAt = Date.now() + DAY / 2;
  await call("remindAt", reminderAt);
  await send({ n: 1 });
  await expect.poll(written).toEqual([1]);
  await expect.poll(() => call("getAlarm")).toBe(reminderAt);
  await call("remindAt", Date.now() + 300);
  await expect.poll(async () => (await call("takeMeter")).wasReminded).toBe(true);
});

test("an event whose alarm the app has replaced with its own is still handled", async () => {
  const { send, call, written } = await start();
  await call("takeMeter", { replacesAlarmWith: Date.now() + DAY });
  await send({ n: 1 });
  await expect.poll(written, SLOWLY).toEqual([1]);
});

test("after a restart, a try that was cut off and a retry run with no request to wake them", async () => {
  const [askedBefore, askedAfter] = [new Set(), new Set()];
  let hasStopped = false;
  // Before the restart only the failing try is answered, so neither event can end, however slow the machine is.
  const { send, crm, restart } = await start({ WORK: { leaseMs: 1500 }, BACKOFF_MS: 2000 }, (n) => {
    if (hasStopped) return void askedAfter.add(n);
    const isFailingTry = n === 2 && !askedBefore.has(2);
    askedBefore.add(n);
    return isFailingTry ? undefined : gate().opened;
  });
  await send({ n: 1, subject: "cut off", asks: true });
  await expect.poll(() => askedBefore.has(1)).toBe(true);
  await send({ n: 2, subject: "retried", asks: true, fails: 1 });
  await expect.poll(async () => (await crm("get", "2")).history.length).toBeGreaterThan(0);
  await restart(() => {
    hasStopped = true;
  });
  await expect.poll(() => [...askedAfter].sort(), SLOWLY).toEqual([1, 2]);
});

test("an alarm that is missing is set again when the object starts", async () => {
  const { send, call, crm, restart, written } = await start({ BACKOFF_MS: DAY / 2 });
  await send({ n: 1, fails: 1 });
  await expect.poll(async () => (await call("getAlarm")) - Date.now()).toBeGreaterThan(DAY / 4);
  await call("query", "UPDATE hooklatch_inbox_states SET next_try_at = 0; UPDATE hooklatch_inbox_lanes SET due_at = 0");
  await call("loseAlarm");
  await restart();
  await crm("count");
  await expect.poll(written).toEqual([1]);
});

test("an event that resets the object is counted and spaced out, and the others are handled", async () => {
  const { send, crm, written } = await start({ WORK: { leaseMs: 1000, concurrency: 1 }, BACKOFF_MS: DAY / 2 });
  await crm("pause");
  for (const n of [1, 2]) await send({ n, subject: `s${n}`, resets: n === 1 });
  const unlessReset = (ask) => () => ask().catch(() => undefined);
  await unlessReset(() => crm("resume"))();
  await expect.poll(unlessReset(written), SLOWLY).toEqual([2]);
  await expect
    .poll(
      unlessReset(async () => (await crm("get", "1")).history.length),
      SLOWLY,
    )
    .toBeGreaterThan(0);
});

test.each([{ failsAt: "setAlarm" }, { skipsAlarms: true }])(
  "after an alarm is lost to %o, a receipt sets another",
  async (fault) => {
    const { send, call, written } = await start();
    await call("takeMeter", fault);
    await send({ n: 1 });
    await expect.poll(() => call("getAlarm")).toBeNull();
    await call("takeMeter", { failsAt: undefined, skipsAlarms: false });
    let n = 1;
    await expect.poll(() => send({ n: ++n }).then(written), { ...SLOWLY, interval: 300 }).toContain(1);
  },
);

test("work that cannot be taken is left for half a minute", async () => {
  const { send, call, crm } = await start();
  await crm("pause").then(() => send({ n: 1 }));
  await call("takeMeter", { failsAt: "AS ready" });
  await crm("resume");
  await expect.poll(async () => (await call("getAlarm")) - Date.now()).toBeGreaterThan(15_000);
});

/** As docs/tasks/cloudflare.md gives them: the rows written, the rows read, and the rows read behind a paused tenant's backlog. */
const BOUNDS = {
  event: [32, 170, 300],
  burst: [45, 350, 500],
  failedTry: [24, 170, 300],
  pruning: [6, 170, 300],
  screen: [0, 12_000, 12_000],
};
const SCREENS = ["overview", "events&inbox=crm", "event&inbox=crm&ref=1", "refused", "search&q=d1"];

test("the rows for an event, a failed try and each screen are bounded, and do not grow with the backlog", async () => {
  // On a slow machine, a burst would be quiet by its first alarm, and so would cost less.
  const { send, call, crm, url } = await start({ BACKOFF_MS: 2 * DAY, HOLDS_CLOCKS: true });
  const settled = () => expect.poll(async () => (await call("getAlarm")) - Date.now(), SLOWLY).toBeGreaterThan(DAY);
  async function cost(act) {
    await call("takeMeter").then(act).then(settled);
    // After new work, a timer checks that the alarm is still set.
    await call("runHeldTimers");
    const { read, written } = await call("takeMeter");
    return { read, written };
  }
  const sql = (text) => call("query", text.replaceAll("@", "hooklatch_inbox_"));
  async function costs(n) {
    const event = await cost(() => send({ n, subject: "s" }));
    await cost(() => send({ n: n + 1, subject: `failing ${n}`, fails: 2 }));
    await sql(`UPDATE @states SET next_try_at = 0 WHERE ref = (SELECT max(ref) FROM @states);
      UPDATE @lanes SET due_at = 0 WHERE lane = (SELECT lane FROM @states WHERE next_try_at = 0)`);
    const failedTry = await cost(() => crm("resume"));
    await sql("UPDATE @states SET ended_at = 0 WHERE ref = (SELECT max(ref) - 1 FROM @states)");
    const found = { event, failedTry, pruning: await cost(() => crm("prune")) };
    const handledInChat = () => call("inbox", "chat", "count", { state: "handled" });
    const before = await handledInChat();
    found.burst = await cost(() => send({ n: 9000 + n, sender: "zazz", subject: "s" }));
    expect(await handledInChat()).toBe(before + 1);
    // A success in the last few seconds would spare the overview its search for a worker.
    await sql("UPDATE @states SET ended_at = ended_at - 60000 WHERE state = 'handled'");
    for (const view of SCREENS)
      found[view] = await cost(() => fetch(url(`page?view=${view}`)).then((page) => page.text()));
    return found;
  }
  /** Half of them wait to retry, and half belong to a tenant that is paused. */
  async function addBacklog(from, count) {
    for (let n = from; n < from + count; n += 50)
      await Promise.all(
        Array.from({ length: 50 }, (_, more) => send({ n: n + more, fails: 1, tenant: more % 2 ? "paused" : "acme" })),
      );
    await settled();
  }
  await crm("pause", { tenant: "paused" });
  await send({ n: 1 }).then(settled);
  const empty = await costs(2);
  await addBacklog(100, 2400);
  const small = await costs(4);
  await addBacklog(3000, 2400);
  const large = await costs(6);
  // An event that follows a retry writes one more row, which says whose turn is next.
  const afterRetry = await costs(8);
  for (const [what, { read }] of Object.entries(large)) {
    const [mostWritten, mostRead, withPausedBacklog] = BOUNDS[what] ?? BOUNDS.screen;
    const written = Math.max(...[empty, small, large, afterRetry].map((found) => found[what].written));
    expect.soft(written, `${what}: rows written`).toBeLessThanOrEqual(mostWritten);
    expect.soft(empty[what].read, `${what}: rows read`).toBeLessThanOrEqual(mostRead);
    expect.soft(read, `${what}: rows read behind a backlog`).toBeLessThanOrEqual(withPausedBacklog);
    expect.soft(read, what).toBeLessThan(small[what].read + 50);
  }
});

test("through restarts in the middle of receipts and of handlers, 10,000 deliveries are each handled once, in order", {
  timeout: 900_000,
}, async () => {
  const total = 10_000;
  const { send, restart, call } = await start({ WORK: { leaseMs: 2000, concurrency: 50 }, BACKOFF_MS: 50 });
  const [history, eventOf] = [newHistory(total), eventsOf({ total, seed: 1 })];
  let [next, restarts, unanswered] = [0, 0, 0];
  async function sendAll() {
    for (let n = next++; n < total; n = next++) {
      const plan = { ...eventOf(n), ms: n % 7, fails: n % 20 === 0 ? 1 : 0 };
      while ((await send(plan).catch(() => 0)) !== 200) await sleep(100, unanswered++);
      history.acknowledged[n] = 1;
    }
  }
  async function restartAll() {
    for (; restarts < 8; restarts++) {
      while (next < (restarts + 1) * 1100) await sleep(10);
      await restart();
    }
  }
  await Promise.all([restartAll(), ...Array.from({ length: 30 }, sendAll)]);
  const left = "SELECT count(*) AS left FROM hooklatch_inbox_states WHERE state <> 'handled'";
  await expect.poll(() => call("query", left), { interval: 500, timeout: 600_000 }).toEqual([{ left: 0 }]);

  const writes = await call("query", "SELECT n, tries, late FROM writes ORDER BY seq");
  const found = await auditInbox(history, { eventOf, exactlyOnce: true, writes: () => writes, handled: () => [] });
  expect(found).toMatchObject({ lost: 0, twice: 0, outOfOrder: 0, wronglyLate: 0, givenUp: 0 });
  const [{ cut }] = await call(
    "query",
    "SELECT count(*) AS cut FROM hooklatch_inbox_states WHERE history LIKE '%cut off%'",
  );
  expect([writes.length, unanswered > 0, cut > 0]).toEqual([total, true, true]);
});
