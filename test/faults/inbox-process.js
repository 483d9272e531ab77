// A receiver or a worker on the inboxes, to be killed and frozen. A ledger says what its handlers did.
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { seeded } from "../support/seeded.js";
import { SECRET } from "../support/senders.js";
import { openInboxes, planIn } from "./open-inboxes.js";
import { serve } from "./serve.js";

const settings = JSON.parse(process.argv[2]);
const { framework, kind, url, ledger, exactlyOnce, seed, toleranceMs, backoffMs, build } = settings;
const inboxOptions = { ...settings.inbox, ...(settings.spoolFile && { spool: new DatabaseSync(settings.spoolFile) }) };
const { inboxes, commit } = await openInboxes(kind, url, inboxOptions, build, settings.pool);
if (settings.migrates) await inboxes.deskcomm.migrate();
const note = (what, more) => appendFileSync(ledger, `${JSON.stringify({ what, pid: process.pid, ...more })}\n`);

/** With a seed, each try takes its own time, now and then longer than a lease, and one in twenty fails. */
function behaviourOf({ n, ms = 0, failsOnce }, tries) {
  if (!seed) return { beforeMs: ms, afterMs: 0, fails: failsOnce && tries === 1 };
  const random = seeded(seed + n * 101 + tries);
  return { beforeMs: random(random.chance(0.001) ? 12_000 : 30), afterMs: random(30), fails: random.chance(0.05) };
}

let tellWhenBusy = false;

/** `given` is a job, or those of a burst, which goes by the plan of its first. */
async function handle(inbox, given) {
  const jobs = [given].flat();
  const plan = planIn(jobs[0].event);
  const { beforeMs, afterMs, fails } = behaviourOf(plan, jobs[0].tries);
  const writes = jobs.map(({ event, tries, late }) => ({ n: planIn(event).n, tries, late, startedAt: Date.now() }));
  if (Array.isArray(given)) note("burst", { members: writes.map(({ n }) => n) });
  const failIfPlanned = () => {
    if (fails) throw new Error("A planned failure.");
  };
  if (tellWhenBusy) process.send({ busy: true });
  tellWhenBusy = false;
  if (beforeMs) await sleep(beforeMs);
  if (plan.kills) process.kill(process.pid, "SIGKILL");
  if (exactlyOnce) await commit(inbox, given, writes, failIfPlanned);
  else {
    failIfPlanned();
    for (const write of writes) note("wrote", { ...write, at: Date.now() });
  }
  await sleep(afterMs);
}

function onOutcome({ outcome, id, error }) {
  if (id === undefined) return;
  const n = Number(/\d+$/.exec(id)?.[0]);
  if (outcome === "handled") note("handled", { n });
  else if (/cut off/.test(error?.message)) note("taken over", { n });
}

/** An upload that its sender has cut off is nobody's fault. */
function noteRefusal({ outcome, status, code, error, durationMs }) {
  if (outcome === "refused" && code !== "body_timeout")
    note("refused", { why: `${status} ${code}: ${error.message.replace(/\d[\d.]*/g, "N")}` });
  else if (durationMs > 10_000) note("refused", { why: "the receiver had the request, and took over 10 s" });
}

if (framework) {
  const ids = settings.dropsIds && { id: ({ id, event }) => (event.plan.hasNoId ? undefined : id) };
  const planOf = (request) => JSON.parse(request.req?.header("x-plan") ?? request.headers["x-plan"]);
  const keys = settings.withTenants
    ? { tenant: (request) => ({ id: planOf(request).tenant, secret: SECRET }) }
    : { secret: SECRET };
  const noting = settings.notesRefusals && { onOutcome: noteRefusal };
  const routeOf = ([sender, inbox]) => [`/${sender}`, { inbox, ...keys, toleranceMs, ...ids, ...noting }];
  await serve(framework, Object.entries(inboxes).map(routeOf), undefined, build);
} else {
  const options = { pollMs: 100, onOutcome, ...settings.work, ...(backoffMs >= 0 && { backoffMs: () => backoffMs }) };
  let workers = [];
  process.on("message", async (question) => {
    if (question === "busy") tellWhenBusy = true;
    else if (question === "stop") {
      await Promise.all(workers.map((worker) => worker.stop()));
      process.send({ stop: true });
    }
  });
  process.send("ready", () => {
    workers = Object.entries(inboxes).map(([sender, inbox]) =>
      inbox.work((given) => handle(inbox, given), { ...options, ...settings.workOf?.[sender] }),
    );
  });
}
process.on("message", (question) => {
  if (question !== "heap") return;
  globalThis.gc();
  process.send({ heap: process.memoryUsage().heapUsed });
});
process.on("disconnect", () => process.exit());
