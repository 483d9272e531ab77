// What happened to the inboxes whose tables are in the files inbox-2.*.sql. `host` is what inbox-host.js gives.
import { aboutLead } from "../support/about-lead.js";
import { SECRET } from "../support/senders.js";

const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;
export const TENANT = "açaí";
/** These two have the same first 200 characters, which is all that an index holds. */
export const LONG_PAUSED = `${"é".repeat(250)} "paused"`;
export const LONG_RUNNING = `${"é".repeat(250)} "running"`;
export const NEXT_SECRET = "the next secret";
export const BURSTS = { burst: { quietMs: 0 } };
export const LIMITS = {
  retentionMs: 90 * DAY_MS,
  keepBodyMs: 20 * DAY_MS,
  keepRefused: { forMs: 9 * DAY_MS, maxRequests: 77, maxBytes: 7_000_000 },
};

/** The messages that version 0.2.0 was thrown, by the event's id. Each of these events had failed with `ODD_ERROR` before. */
export const ORM_ERRORS = {
  drizzle: 'Failed query: insert into "leads" ("email") values ($1)\nparams: ana@example.com,"a \\ b"\nand more',
  prisma: '\nInvalid `prisma.lead.create()` invocation:\n\n{ data: { email: "ana@example.com" } }\n\nIt is missing.',
  "prisma-in-file": '\nInvalid `prisma.lead.create()` invocation in\n/app/a.js:1:2\n\n  email: "ana@example.com"',
  "no-orm": 'The API said {"detail":"bad\\nparams: none"} to the `sync` invocation of today.\nTry later.',
};
export const ODD_ERROR = 'nul \0, half \ud83d, "quoted" \\ 🙂';

/** Gives a function that sends the event `id` about `lead`, which happened at the second `at`. */
export function senderTo(host, name, inbox) {
  return (id, lead = id, at = 0, { signing, ...endpoint } = {}) =>
    host.send(name, aboutLead(id, lead, at, signing), { tenant: TENANT, secret: SECRET, inbox, ...endpoint });
}

/** Stands for the time that passes after a worker has died. */
function endLease(host, id) {
  return host.query(`UPDATE @lanes SET due_at = ${Date.now() - 1}
    WHERE lane = (SELECT lane FROM @states JOIN @events USING (ref) WHERE id = '${id}') RETURNING 1`);
}

/** The inbox `early` is left as version 0.2.0 wrote it, so its lanes are in no queue and name no tenant. */
export async function beforeRevision2(host) {
  const send = senderTo(host, "early");
  const ids = Object.keys(ORM_ERRORS);
  await host.inbox("early", "migrate");
  for (const id of ids) await send(id);
  await host.work("early", { fails: Object.fromEntries(ids.map((id) => [id, ODD_ERROR])), backoffMs: 0 });
  await host.work("early", { dies: ORM_ERRORS });
  await send("unqueued");
  await send("unqueued-paused", "lead", 0, { tenant: "paused" });
}

async function singleEvents(host) {
  const send = senderTo(host, "crm", LIMITS);
  for (const id of ["handled", "dead", "discarded", "erased", "replayed", "retrying"]) await send(id, id, 10);
  await host.inbox("crm", "discard", { id: "discarded" });
  await host.inbox("crm", "erase", { id: "erased" });
  for (const tenant of ["paused", LONG_PAUSED]) await host.inbox("crm", "pause", { tenant });
  await send("parked", "lead", 0, { tenant: "paused" });
  await send("parked-long", "lead", 0, { tenant: LONG_PAUSED });
  await host.work("crm", { fails: { retrying: "not yet" }, dies: { dead: "never", replayed: "never" } });
  await send("running");
  await host.work("crm", { hangs: "running" });

  await host.inbox("crm", "replay", { id: "replayed" });
  await send("behind-retrying", "retrying", 20);
  await send("behind-running", "running", 20);
  await send("late", "handled", 5);
  for (const at of [3, 1, 2]) await send(`ordered-${at}`, "ordered", at);
  await send("not-yet-parked", "another lead", 0, { tenant: LONG_PAUSED });
  await send("long-running", "lead", 0, { tenant: LONG_RUNNING });
}

async function refusedRequests(host) {
  const send = senderTo(host, "crm", LIMITS);
  const refuse = (id, signing, endpoint) =>
    send(id, id, 0, { signing: { secret: NEXT_SECRET, ...signing }, ...endpoint });
  await refuse("refused");
  await refuse("forged", { secret: "a guess" });
  await refuse("stale", { now: Date.now() - 30 * MINUTE_MS });
  await refuse("tolerated", { now: Date.now() - 30 * MINUTE_MS }, { toleranceMs: 60 * MINUTE_MS });
  await refuse("other-clock", { now: Date.now() + DAY_MS }, { aheadMs: DAY_MS + 0.5 });
}

async function bursts(host) {
  const send = senderTo(host, "chat");
  for (const at of [1, 2, 3]) await send(`retrying-${at}`, "retrying", at);
  for (const at of [1, 2]) await send(`dissolved-${at}`, "dissolved", at);
  await host.work("chat", { ...BURSTS, fails: { "retrying-1": "not yet", "dissolved-1": "not yet" } });
  for (const at of [1, 2]) await send(`running-${at}`, "running", at);
  await host.work("chat", { ...BURSTS, hangs: "running-1" });

  await host.inbox("chat", "replay", { id: "dissolved-2" });
  for (const at of [0, 4]) await send(`retrying-${at}`, "retrying", at);
  await send("dissolved-3", "dissolved", 3);
  await send("running-3", "running", 3);
}

async function cutOffTries(host) {
  const send = senderTo(host, "crashes");
  async function crashIn(id) {
    await host.work("crashes", { hangs: id });
    await endLease(host, id);
  }
  await send("twice");
  await crashIn("twice");
  await crashIn("twice");
  await host.work("crashes");
  await send("then-failed");
  await crashIn("then-failed");
  await host.work("crashes", { fails: { "then-failed": "not yet" } });
  await send("once");
  await crashIn("once");
  await host.work("crashes", { hangs: "once" });
}

export async function onRevision2(host) {
  await host.inbox("crm", "migrate");
  await host.inbox("early", "pause", { tenant: "paused" });
  for (const part of [singleEvents, refusedRequests, bursts, cutOffTries]) await part(host);
  await host.inbox("halted", "pause");
  await senderTo(host, "halted")("held");
}

/** `host` has a spool, and no Postgres. The first delivery is a resend of one that Postgres has. */
export async function duringOutage(host) {
  const send = senderTo(host, "crm");
  await send("handled", "handled", 10);
  for (const at of [2, 1]) await send(`spooled-${at}`, "spooled", at);
}
