import { expect, test } from "vitest";
import { captureLog, gate } from "../../support/control.js";
import { aboutLead, broken } from "../../support/inbox.js";

const HOUR = 3_600_000;
const AT_ONCE = { burst: { quietMs: 0 }, backoffMs: () => 0 };

export function burstsSuite(start) {
  /** Each letter is an event of one subject, and they happened in the order of the alphabet. */
  async function withChat(letters, options) {
    const made = await start(options);
    async function say(ids, subject = "chat") {
      for (const id of ids) await made.send(aboutLead(id, subject, id.charCodeAt(0)));
    }
    await say(letters);
    return {
      ...made,
      say,
      /** The ids of each burst that one call of `workOnce` ran. */
      async bursts(workOptions, handler) {
        const ran = [];
        const note = (jobs) => ran.push(jobs.map(({ id }) => id).join("")) && handler?.(jobs);
        await made.once(note, { ...AT_ONCE, ...workOptions });
        return ran;
      },
      /** As if that long had passed since the events that are there were received. */
      async pass(ms) {
        await made.query(`UPDATE @states SET received_at = received_at - ${ms} RETURNING 1`);
        await made.age(ms);
      },
      states: async () => Object.fromEntries((await made.inbox.find()).events.map(({ id, state }) => [id, state])),
    };
  }

  test("a handler gets one subject's events, oldest first, and each has its own outcome and history", async () => {
    const { say, once, one } = await withChat("cab");
    await say("x", "other");
    const [ran, outcomes] = [[], []];
    const onOutcome = ({ id, outcome }) => outcomes.push(`${id} ${outcome}`);
    const counts = await once((jobs) => ran.push(jobs.map(({ id }) => id).join("")), { ...AT_ONCE, onOutcome });
    expect([ran.sort(), counts]).toEqual([["abc", "x"], { handled: 4, failed: 0 }]);
    expect(outcomes.sort()).toEqual([..."abcx"].map((id) => `${id} handled`));
    expect(await one("b")).toMatchObject({ tries: 1, history: [{ kind: "try" }] });
  });

  test("a burst is due quietMs after its last event, which a duplicate does not prolong", async () => {
    const { say, bursts, pass } = await withChat("a");
    const options = { burst: { quietMs: 2 * HOUR } };
    expect(await bursts(options)).toEqual([]);
    await pass(HOUR).then(() => say("b"));
    await pass(HOUR).then(() => say("b"));
    expect(await bursts(options)).toEqual([]);
    await pass(HOUR);
    expect(await bursts(options)).toEqual(["ab"]);
  });

  test.each([
    [3 * HOUR, "abcd"],
    [undefined, "abcdefghij"],
  ])("a chat that never goes quiet is due after a maxWaitMs of %s", async (maxWaitMs, ids) => {
    const { say, bursts, pass } = await withChat("");
    const ran = [];
    for (const id of ids) {
      await say(id).then(() => pass(maxWaitMs ? 0.75 * HOUR : 0.5 * HOUR));
      ran.push(...(await bursts({ burst: { quietMs: HOUR, maxWaitMs } })));
    }
    expect(ran).toEqual([ids]);
  });

  test("a burst with maxEvents is due at once, and the rest wait as the next one", async () => {
    const { bursts, pass } = await withChat("abcde");
    const options = { burst: { quietMs: HOUR, maxEvents: 2 } };
    expect([await bursts(options), await pass(HOUR), await bursts(options)]).toEqual([["ab", "cd"], undefined, ["e"]]);
  });

  test("an event without a subject is a burst of one, with no wait", async () => {
    const { bursts } = await withChat("ab", { about: () => ({ subject: undefined }) });
    expect((await bursts({ burst: { quietMs: HOUR } })).sort()).toEqual(["a", "b"]);
  });

  test("a waiting burst holds no slot, and starts without a poll in the process that stored it", async () => {
    const { say, work, inbox } = await withChat("", { about: ({ id }) => (id === "z" ? { subject: undefined } : {}) });
    const ran = [];
    work((jobs) => ran.push(...jobs.map(({ id }) => id)), {
      concurrency: 1,
      pollMs: 600_000,
      burst: { quietMs: HOUR },
    });
    await say("az");
    await expect.poll(() => ran).toEqual(["z"]);
    expect(await inbox.stats()).toMatchObject({ waiting: 1 });

    const quick = await withChat("");
    quick.work((jobs) => ran.push(jobs[0].id), { pollMs: 600_000, burst: { quietMs: 150 } });
    await quick.say("q");
    await expect.poll(() => ran).toEqual(["z", "q"]);
  });

  const SETBACKS = {
    failure: ({ bursts }) => bursts({}, broken),
    async interruption({ work }) {
      const began = gate();
      const worker = work(() => began.open() ?? gate().opened, AT_ONCE);
      await began.opened.then(() => worker.stop({ timeoutMs: 0 }));
    },
    async crash({ work, age }) {
      const began = gate();
      work(() => began.open() ?? gate().opened, { ...AT_ONCE, concurrency: 1 });
      await began.opened.then(() => age(HOUR));
    },
  };

  test.each(Object.keys(SETBACKS))(
    "after a %s the members stay the same, and what has arrived is the next burst",
    async (kind) => {
      const made = await withChat("bd");
      await SETBACKS[kind](made);
      await made.say("ace");
      const late = [];
      expect(await made.bursts({}, (jobs) => late.push(...jobs.filter((job) => job.late).map(({ id }) => id)))).toEqual(
        ["bd", "ace"],
      );
      expect(late).toEqual(["a", "c"]);
    },
  );

  test("an older event waits for a burst whose retry is not due, and a lower maxEvents does not split that burst", async () => {
    const { bursts, say, age } = await withChat("bcd");
    await bursts({ backoffMs: () => HOUR }, broken);
    await say("a");
    const options = { burst: { quietMs: 0, maxEvents: 1 } };
    expect([await bursts(options), await age(HOUR), await bursts(options)]).toEqual([[], undefined, ["bcd", "a"]]);
  });

  test.each([
    ["a replay dissolves", (inbox) => inbox.replay({ state: "retrying" }), ["abcd"]],
    ["a replay of one member dissolves", (inbox) => inbox.replay({ id: "b" }), ["abcd"]],
    ["a discard shrinks", (inbox) => inbox.discard({ id: "b" }), ["ac", "d"]],
    ["an erasure shrinks", (inbox) => inbox.erase({ id: "a" }), ["bc", "d"]],
  ])("%s a burst", async (_what, change, expected) => {
    const { bursts, say, inbox } = await withChat("abc");
    await bursts({}, broken);
    await say("d").then(() => change(inbox));
    expect(await bursts()).toEqual(expected);
  });

  test("a new burst ends before an event whose retry is not due", async () => {
    const { once, say, bursts } = await withChat("b");
    await once(broken, { backoffMs: () => HOUR });
    await say("ac");
    expect(await bursts()).toEqual(["a"]);
  });

  test("an event that a worker without bursts has tried is no longer a member of its burst", async () => {
    const { once, say, bursts } = await withChat("a");
    await bursts({}, broken);
    await once(broken, { backoffMs: () => 0 });
    await say("b");
    expect(await bursts()).toEqual(["ab"]);
  });

  test("a burst that dies is dissolved, so that its members are not read again with each later one", async () => {
    const { bursts, query } = await withChat("ab");
    await bursts({ retryForMs: 0 }, broken);
    expect(await query("SELECT DISTINCT state, burst FROM @states")).toEqual([{ state: "dead", burst: null }]);
  });

  test("a member that is new to a burst has the whole of retryForMs", async () => {
    const { bursts, say, inbox, age, states } = await withChat("ab");
    await bursts({}, broken);
    await say("c")
      .then(() => inbox.replay({ id: "b" }))
      .then(() => age(2 * HOUR));
    await bursts({ retryForMs: HOUR }, broken);
    expect(await states()).toEqual({ a: "retrying", b: "retrying", c: "retrying" });
  });

  test("the rest of a burst is not blamed when completeIn is refused for an erased member", async () => {
    const { bursts, db, inbox } = await withChat("abc");
    const handler = (jobs) =>
      inbox.erase({ id: "b" }).then(() => db.transaction((open) => inbox.completeIn(open, jobs)));
    expect(await bursts({ retryForMs: 0 }, handler)).toEqual(["abc", "ac"]);
  });

  test("a replay of an event that is no member leaves the burst whole", async () => {
    const { bursts, say, inbox } = await withChat("a");
    await bursts().then(() => say("bc"));
    await bursts({}, broken);
    await inbox.replay({ state: "handled" });
    expect(await bursts()).toEqual(["bc", "a"]);
  });

  test.each([
    ["its culprit is discarded", (inbox) => inbox.discard({ id: "b" }), ["ac"]],
    ["its culprit is erased", (inbox) => inbox.erase({ id: "a" }), ["bc"]],
    ["a later member is replayed", (inbox) => inbox.replay({ id: "c" }), ["abc"]],
  ])("a burst that backs off is due at once when %s", async (_what, change, expected) => {
    const { bursts, inbox } = await withChat("abc");
    await bursts({ backoffMs: () => HOUR }, broken);
    await change(inbox);
    expect(await bursts()).toEqual(expected);
  });

  const quoteAll = (jobs) =>
    Promise.reject(new Error(`Could not send ${jobs.map(({ id }) => `text-${id}`)}`, { cause: new Error("text-b") }));

  test.each([
    ["retrying", {}, () => {}],
    ["dead", { retryForMs: 0 }, () => {}],
    ["handled since", {}, ({ bursts }) => bursts()],
  ])("an erasure takes a burst's error from its other members, which are %s", async (_state, options, then) => {
    const made = await withChat("abc");
    await made.say("xy", "other");
    await made.bursts(options, quoteAll);
    await then(made);
    await made.inbox.erase({ id: "b" });
    const stored = JSON.stringify(await made.query("SELECT error, history FROM @states WHERE ref <= 3"));
    expect(stored).not.toContain("text-b");
    expect((await made.one("a")).history[0].error).toContain("has been erased");
    expect((await made.one("x")).history[0].error).toBe("Could not send text-x,text-y");
  });

  test("a burst that fails after a member has been erased keeps no error that quotes it", async () => {
    const { bursts, inbox, query } = await withChat("abc");
    await bursts({}, (jobs) => inbox.erase({ id: "b" }).then(() => quoteAll(jobs)));
    expect(JSON.stringify(await query("SELECT error, history FROM @states"))).not.toContain("text-b");
  });

  test.each([
    ["discarded", (made) => made.inbox.discard({ id: "b" }), ["ac"]],
    ["overtaken", (made) => made.say("A"), ["Aabc"]],
    ["parted from the others", (made) => made.say(["aa"]), ["aaabc"]],
  ])("no member starts if one has been %s since they were read", async (_what, change, expected) => {
    const made = await withChat("abc");
    made.before("start", () => change(made));
    expect(await made.bursts()).toEqual(expected);
  });

  test("a paused tenant's burst does not start, even if the pause comes after its lane was taken", async () => {
    const made = await start({}, { tenant: () => ({ id: "acme", secret: "key" }) });
    await made.send(aboutLead("a", "chat", 0, { secret: "key" }));
    made.before("start", () => made.inbox.pause({ tenant: "acme" }));
    expect(await made.once(() => {}, AT_ONCE)).toEqual({ handled: 0, failed: 0 });
  });

  test.each([
    ["returns", () => {}, "handled"],
    ["throws", broken, "retrying"],
  ])("a member that cannot be read dies alone while the handler %s", async (_does, handler, state) => {
    const { bursts, query, states, one } = await withChat("abc");
    await query("UPDATE @events SET body = substr(body, 1, 5) WHERE id = 'a' RETURNING 1");
    expect([await bursts({}, handler), await states()]).toEqual([["bc"], { a: "dead", b: state, c: state }]);
    expect((await one("a")).history[0].error).toContain("cannot be read");
  });

  test("completeIn marks all the jobs, also beside a member that cannot be read, and refuses a part of them", async () => {
    const { bursts, db, inbox, query, states } = await withChat("abc");
    await query("UPDATE @events SET body = substr(body, 1, 5) WHERE id = 'b' RETURNING 1");
    const errors = [];
    await bursts({}, async (jobs) => {
      const complete = (given) => db.transaction((open) => inbox.completeIn(open, given));
      for (const part of [jobs[0], jobs.slice(1), [], [...jobs, {}]])
        await complete(part).catch(({ name }) => errors.push(name));
      await complete(jobs.toReversed());
    });
    expect([errors, await states()]).toEqual([Array(4).fill("TypeError"), { a: "handled", b: "dead", c: "handled" }]);
  });

  test("completeIn marks none once a member has been erased, even if the handler commits all the same", async () => {
    const { bursts, db, inbox, states } = await withChat("abc");
    const codes = [];
    await bursts({}, async (jobs) => {
      await inbox.erase({ id: "b" });
      await db.transaction(async (open) => {
        try {
          await inbox.completeIn(open, jobs);
        } catch ({ code }) {
          codes.push(code);
        }
      });
    });
    expect([codes, await states()]).toEqual([
      ["already_handled"],
      { a: "retrying", undefined: "discarded", c: "retrying" },
    ]);
  });

  test("an erasure aborts the running handler's signal by its next renewal, and the rest of the burst is not blamed", async () => {
    captureLog();
    const { work, inbox } = await withChat("abc");
    const ran = [];
    async function handler(jobs) {
      ran.push(jobs.map(({ id, tries }) => id + tries).join(""));
      if (jobs.length < 3) return;
      const aborted = new Promise((resolve) => jobs[0].signal.addEventListener("abort", resolve));
      await inbox.erase({ id: "b" }).then(() => aborted);
      throw jobs[0].signal.reason;
    }
    work(handler, { ...AT_ONCE, leaseMs: 3000 });
    await expect.poll(() => ran).toEqual(["a1b1c1", "a1c1"]);
  });

  test("a burst of large bodies ends at the worker's budget, and the rest are the next one", async () => {
    const { storage, once } = await start();
    const body = Buffer.from(JSON.stringify({ text: "x".repeat(12 * 2 ** 20) }));
    for (const id of "abc")
      await storage.insertEvents([
        { keyHash: id, lane: "l", subject: "s", id, type: "x", secretIndex: 0, toleranceMs: 0, body },
      ]);
    const sizes = [];
    await once((jobs) => sizes.push(jobs.map(({ rawBody }) => rawBody.length)), AT_ONCE);
    expect(sizes).toEqual([[body.length, body.length], [body.length]]);
  });
}
