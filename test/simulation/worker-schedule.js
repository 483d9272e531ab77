// Plays one seeded schedule: several processes with the real worker, and the real SQL on SQLite behind an unreliable network.
import Database from "libsql";
import { aboutLead } from "../support/about-lead.js";
import { seeded } from "../support/seeded.js";
import { SECRET } from "../support/senders.js";
import { planWeather, send } from "./network.js";
import { must } from "./receiver-rules.js";
import { Process, World } from "./world.js";

const libsql = new Database(":memory:");
const statements = new Map();
/** Every schedule makes its own inboxes, and libsql frees a statement only late, so each is prepared once. */
const db = {
  prepare: (sql) => statements.get(sql) ?? statements.set(sql, libsql.prepare(sql)).get(sql),
  exec: (sql) => libsql.exec(sql),
  transaction: (work) => libsql.transaction(work),
  get inTransaction() {
    return libsql.inTransaction;
  },
};
const rows = (sql) => db.prepare(sql).all();
const STATES = "SELECT e.id, s.state FROM hooklatch_inbox_states s JOIN hooklatch_inbox_events e USING (ref)";
const statesNow = () => Object.fromEntries(rows(STATES).map(({ id, state }) => [id, state]));

function makePlan(random) {
  const leaseMs = random.pick(10_000, 1000, 300 + random.whole(5000));
  const spanMs = leaseMs * random.pick(1, 4);
  const processes = Array.from({ length: 1 + random.whole(3) }, () => {
    const process = new Process();
    if (random.chance(0.3)) process.killedAt = random(spanMs * 2);
    if (random.chance(0.4)) {
      const from = random(spanMs * 2);
      process.pauses.push({ from, to: from + random(leaseMs * 3) });
    }
    return Object.assign(process, { stopAt: random(spanMs * 4), timeoutMs: random.pick(0, leaseMs, 30_000) });
  });
  return {
    options: {
      leaseMs,
      pollMs: Math.ceil(leaseMs / 3),
      concurrency: random.pick(1, 2, 10),
      maxHandlerMs: leaseMs * 4,
      backoffMs: (tries) => (tries % 3) * leaseMs,
    },
    weather: planWeather(random, leaseMs, spanMs * 2),
    exactlyOnce: random.chance(0.5),
    calmAt: spanMs * 4 + leaseMs * 3 + 150_000,
    processes,
    events: Array.from({ length: 2 + random.whole(5) }, (_, index) => ({
      id: `e${index}`,
      subject: random.pick("a", "a", "b"),
      happened: random.whole(5),
      at: random(spanMs),
      tries: Array.from({ length: 3 }, () => ({
        takesMs: random.pick(0, random(leaseMs), random(leaseMs * 5)),
        throws: random.chance(0.3),
      })),
    })),
  };
}

/** Throws if a rule is broken. Gives the runs and the outcomes. */
export async function playWorkers({ createInbox, sqliteDatabase, sqliteInbox, webhook, deskcomm }, seed) {
  const random = seeded(seed);
  const [world, plan] = [new World(), makePlan(random)];
  const options = { name: "crm", provider: deskcomm() };
  const direct = sqliteInbox(db, options);
  await direct.migrate();
  for (const table of ["events", "states", "lanes", "hours"]) db.exec(`DELETE FROM hooklatch_inbox_${table}`);
  const history = { runs: [], outcomes: [], commits: [], broken: [] };
  const check = (holds, rule) => holds || history.broken.push(rule);
  const isNewer = (other, event) =>
    other.subject === event.subject && (other.happened - event.happened || other.at - event.at) > 0;

  async function handle(process, job) {
    const event = plan.events.find(({ id }) => id === job.id);
    const states = statesNow();
    check(!process.stopping, "A handler started after stop().");
    check(states[job.id] !== "handled", "A handled event ran again.");
    check(
      job.late || !plan.events.some((other) => isNewer(other, event) && states[other.id] === "handled"),
      "An event ran out of order, and was not late.",
    );
    for (const earlier of history.runs.filter((run) => run.event.subject === event.subject && !run.ended)) {
      const excused =
        earlier.signal.aborted ||
        earlier.process.killedAt <= world.now ||
        earlier.process.pausesBetween(world.now - 2005, world.now);
      check(excused, "Two events of a subject overlapped, and the earlier one's signal had not aborted.");
    }
    const { takesMs, throws } = event.tries[history.runs.filter((run) => run.event === event).length] ?? { takesMs: 0 };
    const run = { event, process, signal: job.signal };
    history.runs.push(run);
    await world.pass(takesMs);
    run.ended = true;
    if (throws) throw new Error("broke");
    if (plan.exactlyOnce) {
      db.transaction(() => direct.completeIn(db, job))();
      check(
        job.late || !history.commits.some((other) => isNewer(other, event)),
        "An event committed out of order, and was not late.",
      );
      history.commits.push(event);
      check(
        !history.runs.slice(history.runs.indexOf(run) + 1).some((later) => later.event === event),
        "A replaced worker committed.",
      );
    }
    run.succeeded = true;
  }

  function inboxOf(process, weather) {
    const database = sqliteDatabase(db, "hooklatch_inbox");
    const remote =
      (call) =>
      (...args) => {
        const method = JSON.stringify(args[0].parts.slice(0, 4)).includes("SET due_at") ? "renew" : "claim";
        return send(world, random, weather, { process, method }, () => call(...args));
      };
    // With a stem of its own, it hears of no other process's receipts.
    const lagging = { ...database, stem: "apart" };
    for (const method of ["read", "write", "readAndChange"]) lagging[method] = remote(database[method]);
    const { inbox, context } = createInbox(lagging, options);
    context.log.write = () => {};
    return inbox;
  }
  const workOptions = { ...plan.options, onOutcome: (outcome) => history.outcomes.push(outcome) };

  const receiver = new Process();
  const hook = webhook({ inbox: direct, secret: SECRET, now: () => 0 });
  for (const event of plan.events) {
    const { headers, body } = aboutLead(event.id, event.subject, event.happened, { now: 0, from: 0 });
    const request = {
      method: "POST",
      url: "/",
      headers: new Headers({ ...headers, "content-length": body.length }),
      arrayBuffer: async () => Buffer.from(body),
    };
    // Each arrives after it happened.
    world.at(5000 + event.at, receiver, () => hook(request));
  }
  for (const process of plan.processes) {
    world.at(5000, process, () => {
      const worker = inboxOf(process, plan.weather).work((job) => handle(process, job), workOptions);
      world.at(5000 + process.stopAt, process, async () => {
        const from = world.now;
        process.stopping = true;
        await worker.stop({ timeoutMs: process.timeoutMs });
        check(
          world.now <= from + process.timeoutMs + 2005 || process.pausesBetween(from, world.now),
          "stop() took too long.",
        );
      });
    });
  }
  // When all is calm, a last worker takes what is left.
  const last = new Process();
  world.at(plan.calmAt, last, async () => {
    const inbox = inboxOf(last, { usualMs: 0, faultRate: 0, outages: [] });
    for (let round = 0; round < 60 && rows("SELECT 1 FROM hooklatch_inbox_lanes").length; round++) {
      await inbox.workOnce((job) => handle(last, job), workOptions);
      await world.pass(plan.options.leaseMs * 2);
    }
  });

  await world.run(() => must(history.broken.length === 0, history.broken[0]));
  const states = statesNow();
  for (const event of plan.events) {
    must(states[event.id] === "handled", "An event was never handled.");
    must(
      history.runs.some((run) => run.event === event && run.succeeded),
      "An event was marked handled without a run that succeeded.",
    );
    if (plan.exactlyOnce)
      must(history.commits.filter((other) => other === event).length === 1, "An event did not commit exactly once.");
  }
  must(rows("SELECT 1 FROM hooklatch_inbox_lanes").length === 0, "A lane was left over.");
  return history;
}
