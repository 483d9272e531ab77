// An object with two inboxes and the page, as a user would write it. It also counts its rows and its alarms.
import { DurableObject } from "cloudflare:workers";
import { Hono } from "hono";
import { durableInbox, handleAlarm, ringAlarmBy } from "hooklatch/cloudflare";
import { dashboard } from "hooklatch/dashboard/hono";
import { webhook } from "hooklatch/hono";
import { deskcomm, zazz } from "hooklatch/providers";
import { afterInput, holdClocks, moveClockTo, runHeldTimers, stopClocks } from "./slow-clock.js";
import { serveCall } from "./wire.js";

const about = ({ event }) => ({ subject: event.plan.subject, happenedAt: event.plan.happenedAt });

/** The object's storage, with a count of what is billed. */
function metered(storage, meter) {
  return {
    sql: {
      exec(...statement) {
        const cursor = storage.sql.exec(...statement);
        const rows = cursor.toArray();
        meter.read += cursor.rowsRead;
        meter.written += cursor.rowsWritten;
        if (meter.failsAt && statement[0].includes(meter.failsAt)) throw new Error("A planned fault.");
        return { toArray: () => rows };
      },
    },
    transactionSync: (work) => storage.transactionSync(work),
    getAlarm: () => storage.getAlarm(),
    sync: () => storage.sync(),
    async setAlarm(at) {
      if (meter.failsAt === "setAlarm") throw new Error("A planned fault.");
      meter.written++;
      // The app sets its own alarm at once, and only this once.
      const time = meter.replacesAlarmWith ?? at;
      meter.replacesAlarmWith = undefined;
      meter.ringsAt = time;
      await storage.setAlarm(time);
    },
    deleteAlarm: () => ++meter.written && storage.deleteAlarm(),
  };
}

export class Tested extends DurableObject {
  meter = { read: 0, written: 0, alarms: 0, retriedAlarms: 0 };
  /** Stands in for the free plan's count, which workerd does not keep. */
  subrequests = 0;

  constructor(ctx, env) {
    super(ctx, env);
    if (env.HOLDS_CLOCKS) holdClocks();
    this.storage = metered(ctx.storage, this.meter);
    ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS writes (seq INTEGER PRIMARY KEY, n, tries, late, burst)");
    const open = (name, provider) => durableInbox(this.storage, { name, provider, about, ...env.INBOX });
    this.inboxes = { crm: open("crm", deskcomm()), chat: open("chat", zazz()) };
    const { crm, chat } = this.inboxes;
    const options = { onOutcome() {}, ...env.WORK, ...(env.BACKOFF_MS >= 0 && { backoffMs: () => env.BACKOFF_MS }) };
    crm.work((job) => this.handle(crm, [job]), options);
    chat.work((jobs) => this.handle(chat, jobs), { ...options, burst: { quietMs: 50 } });
    const tenant = (c) => ({ id: c.req.query("tenant") ?? "acme", secret: env.SECRET });
    this.app = new Hono()
      .post("/:object/deskcomm", webhook({ inbox: crm, tenant, onOutcome() {} }))
      .post("/:object/zazz", webhook({ inbox: chat, tenant, onOutcome() {} }))
      .all("/:object/page", dashboard({ inboxes: [crm, chat], authorize: () => "write" }))
      .post("/:object/call", (c) => serveCall(c.req.raw, this.methods));
  }

  methods = {
    inbox: (name, method, ...values) => this.inboxes[name][method](...values),
    query: (sql) => this.ctx.storage.sql.exec(sql).toArray(),
    getAlarm: () => this.ctx.storage.getAlarm(),
    loseAlarm: () => this.ctx.storage.deleteAlarm(),
    remindAt: (at) => {
      this.reminderAt = at;
      return ringAlarmBy(this.storage, at);
    },
    runHeldTimers,
    /** Does what the alarm does when it rings, and counts one more row for the platform's removal of that alarm. */
    ringAlarm: () => ++this.meter.written && handleAlarm(this.storage),
    /** Gives the counts, and starts them afresh. */
    takeMeter: (changes) =>
      [{ ...this.meter }, Object.assign(this.meter, { read: 0, written: 0, alarms: 0 }, changes)][0],
  };

  /** With `asks`, the handler waits for the test's own server. It fails for as many tries as `fails` says. */
  async handle(inbox, jobs) {
    const { n, ms, asks, resets, fails = 0, subrequests = 0 } = jobs[0].event.plan;
    if (resets) this.ctx.abort();
    this.subrequests += subrequests;
    if (subrequests > 0 && this.subrequests > 50) throw new Error("Too many subrequests.");
    if (asks) await fetch(`http://test.invalid/${n}`).then(afterInput);
    if (ms) await new Promise((resolve) => setTimeout(resolve, ms));
    inbox.transaction(jobs, () => {
      for (const { event, tries, late } of jobs)
        this.ctx.storage.sql.exec("INSERT INTO writes VALUES (NULL, ?, ?, ?, ?)", event.plan.n, tries, Number(late), n);
      if (jobs[0].tries <= fails) throw new Error("A planned failure.");
    });
  }

  fetch(request) {
    afterInput();
    return this.app.fetch(request);
  }

  async alarm({ isRetry }) {
    afterInput();
    if (this.env.HOLDS_CLOCKS) moveClockTo(this.meter.ringsAt);
    this.meter.alarms++;
    if (isRetry) this.meter.retriedAlarms++;
    if (this.meter.skipsAlarms) return;
    this.subrequests = 0;
    await handleAlarm(this.storage);
    if (this.reminderAt > Date.now()) await ringAlarmBy(this.storage, this.reminderAt);
    else if (this.reminderAt) this.meter.wasReminded = true;
  }
}

stopClocks();
export default {
  fetch: (request, env) => env.TESTED.getByName(new URL(request.url).pathname.split("/")[1]).fetch(request),
};
