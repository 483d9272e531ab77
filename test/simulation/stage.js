// What the schedules of workers and of alarms share: the database, the referee, the sender's requests and the handler.
import { aboutLead } from "../support/about-lead.js";
import { noteWrite } from "../support/journal.js";
import { SECRET } from "../support/senders.js";
import { commitNow } from "../support/sqlite-transaction.js";
import { emptyDatabaseFor, openStorage } from "./worker-database.js";
import { NEXT_SECRET, START } from "./worker-plan.js";
import { Referee } from "./worker-rules.js";
import { World } from "./world.js";

const GETTER_FAULT = "The getter has thrown.";
const UNREADABLE = {
  get message() {
    throw new Error(GETTER_FAULT);
  },
};

const SIGNED_AT = 1_800_000_000_000;

/** Gives each request with the time at which it is sent. */
export function requestsOf(plan) {
  // The first request has the receiver record its limits before any worker starts, as in an inbox that has been in use.
  const earlier = { id: "earlier", subject: "a", happened: 0, at: -START, refusedFor: "its age" };
  return (plan.disturbances ? [earlier, ...plan.events] : plan.events).map(
    ({ id, subject, happened, at, refusedFor }) => {
      const { headers, body } = aboutLead(id, subject, happened, {
        from: 0,
        now: SIGNED_AT - (refusedFor === "its age" ? 240_000 : 0),
        secret: refusedFor === "its secret" ? NEXT_SECRET : SECRET,
      });
      const request = {
        method: "POST",
        url: "/",
        tenant: plan.tenants[subject],
        headers: new Headers({ ...headers, "content-length": body.length }),
        arrayBuffer: async () => Buffer.from(body),
      };
      return { at: START + at, request };
    },
  );
}

export async function setStage(product, plan) {
  const world = new World();
  const database = await emptyDatabaseFor(product);
  const { db, rows } = database;
  const referee = new Referee(world, plan, rows);
  const storage = await openStorage(product, db);

  /** What `completeIn` has thrown. A try that has been ended before that has another error in its outcome. */
  const refusals = [];

  /** `given` is a job, or those of a burst. */
  function commit(completeIn, given, then) {
    commitNow(db, () => {
      try {
        completeIn(given);
      } catch (error) {
        refusals.push(error);
        throw error;
      }
      for (const job of [given].flat()) db.exec(noteWrite(job));
      then?.();
    });
  }

  /** The handler reads its event during its transaction, rolls that back, and returns as if all were well. */
  function rollBackUnnoticed(completeIn, given) {
    const [job] = [given].flat();
    const successes = `SELECT 1 FROM journal WHERE state = 'handled' AND id = '${job.id}'`;
    const checkRead = ([event]) => {
      const isSound = event?.state !== "handled" || event.id !== job.id || rows(successes).length > 0;
      referee.check(isSound, "A read showed a state that was then rolled back.");
    };
    try {
      commit(completeIn, given, () => {
        // This read is one statement, and so is tried at once.
        storage.listEvents([Number(job.ref)]).then(checkRead);
        throw new Error("An SQL error.");
      });
    } catch {
      // The error is swallowed, which is the handler's fault.
    }
  }

  async function handle(process, completeIn, given) {
    const jobs = [given].flat();
    const planned = plan.events.find(({ id }) => id === jobs[0].id)?.tries.shift();
    const { takesMs, ending } = planned ?? { takesMs: 0, ending: "returns" };
    const runs = jobs.map((job) => referee.onHandlerCalled(process, job));
    await world.pass(takesMs);
    for (const run of runs) run.ended = true;
    if (ending === "throws") throw new Error("broke");
    if (ending === "gives up") throw new product.NonRetryableError("never");
    if (ending === "throws what cannot be read") throw UNREADABLE;
    if (ending === "rolls back") return rollBackUnnoticed(completeIn, given);
    if (plan.withCompleteIn) referee.onCommitted(runs[0], commit(completeIn, given));
    for (const run of runs) run.succeeded = true;
  }

  /** Gives the operations that start and end tries, as the referee sees them. `call(name, land)` takes each to the database. */
  function watchTries(process, operations, call) {
    const starting =
      (name, startedOf) =>
      async (...values) => {
        const sentAt = world.now;
        const { answer, started } = await call(name, async () => {
          const answer = await operations[name](...values);
          return { answer, started: referee.onStarted(process, startedOf(answer)) };
        });
        referee.onStartAnswered(started, sentAt);
        return answer;
      };
    return {
      take: starting("take", ({ started }) => started),
      start: starting("start", (started) => started),
      finish: (laneEnds) =>
        call("finish", () => referee.watchEnds(process, laneEnds, () => operations.finish(laneEnds))),
    };
  }

  function watchLog({ log }) {
    log.write = ({ text }) =>
      referee.check(!text.includes(GETTER_FAULT), "A try was not recorded because of what its handler threw.");
  }

  function hookOn(inbox) {
    const keys = plan.tenants.a ? { tenant: ({ tenant }) => ({ id: tenant, secret: SECRET }) } : { secret: SECRET };
    return product.webhook({ inbox, ...keys, now: () => SIGNED_AT, toleranceMs: 10_000, onOutcome() {} });
  }

  return {
    ...database,
    world,
    referee,
    storage,
    handle,
    watchTries,
    watchLog,
    hookOn,
    workOptionsOf: (process) => ({ ...plan.options, onOutcome: (outcome) => referee.onOutcome(process, outcome) }),
    /** Throws if a rule is broken. Gives the outcomes, the refusals of `completeIn`, and the journal. */
    async play() {
      await world.run(() => referee.checkSoFar());
      return { outcomes: referee.outcomes, refusals, journal: referee.finish() };
    },
  };
}
