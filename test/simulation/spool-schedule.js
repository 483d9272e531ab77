// Plays one seeded schedule: receivers with the real spool, which are killed, paused and replaced, and an inbox's real SQL behind
// an unreliable network. Some receivers share a file, and a file's disk can fail for a while.
import { aboutLead } from "../support/about-lead.js";
import { seeded } from "../support/seeded.js";
import { SECRET } from "../support/senders.js";
import { planWeather, send } from "./network.js";
import { must } from "./receiver-rules.js";
import { emptyDatabaseFor, openInMemory, openStorage, STEM } from "./worker-database.js";
import { Process, World } from "./world.js";

const SIGNED_AT = 1_800_000_000_000;
const CALM = { usualMs: 0, faultRate: 0, outages: [] };
const SIGHTING = { place: { database: "app", schema: "public", madeAt: 1 }, clockAhead: { atLeastMs: 0, atMostMs: 0 } };
const files = [openInMemory(), openInMemory()];

function planSpools(random) {
  const spanMs = random.pick(300, 3000, 20_000);
  const during = (longestMs) => {
    const from = random(spanMs);
    return { from, to: from + random(longestMs) };
  };
  const receivers = Array.from({ length: 1 + random.whole(3) }, () =>
    Object.assign(new Process(), {
      file: random.whole(files.length),
      killedAt: random.chance(0.4) ? random(spanMs * 2) : Infinity,
      pauses: random.chance(0.2) ? [during(3000)] : [],
    }),
  );
  return {
    weather: planWeather(random, 5000, spanMs),
    receivers,
    diskFaults: files.map(() => (random.chance(0.25) ? during(spanMs) : undefined)),
    calmAt: spanMs * 2 + 12_000,
    requests: Array.from({ length: 2 + random.whole(10) }, (_, n) => ({
      n,
      id: random.chance(0.3) ? undefined : `e${random.whole(8)}`,
      at: 1 + random(spanMs),
      receiver: random.pick(...receivers),
    })),
  };
}

/** Throws if a rule is broken. Gives the requests, each with its `status` and whether it `wasSpooled`. */
export async function playSpools(product, seed) {
  const { createInbox, openSpoolFile, webhook, deskcomm } = product;
  const random = seeded(seed);
  const [world, plan] = [new World(), planSpools(random)];
  const { db, rows } = await emptyDatabaseFor(product);
  const storage = await openStorage(product, db);
  for (const file of files)
    file.exec("DROP TABLE IF EXISTS hooklatch_spool; DROP TABLE IF EXISTS hooklatch_spool_writers");

  const rowsOf = (file) =>
    file.prepare("SELECT 1 FROM sqlite_master WHERE name = 'hooklatch_spool'").all().length
      ? file.prepare("SELECT id, subject FROM hooklatch_spool").all()
      : [];
  const stored = () => rows(`SELECT id, subject FROM ${STEM}_events ORDER BY ref`);
  /** Each request has a subject of its own, by which one without an id is known. */
  const isOf = (request) => (row) => (request.id ? row.id === request.id : row.subject === `s${request.n}`);

  /** The file as a process's driver shows it: with a name, as if it were on a disk, and closed once the process is done. */
  function connect(number, closesAt) {
    const [file, fault] = [files[number], plan.diskFaults[number]];
    const check = (sql) => {
      if (world.now >= closesAt) throw new Error("The database connection is not open");
      if (fault?.from <= world.now && world.now < fault.to && sql.startsWith("BEGIN"))
        throw new Error("disk I/O error");
      return sql;
    };
    return Object.create(file, {
      exec: { value: (sql) => file.exec(check(sql)) },
      prepare: { value: (sql) => file.prepare(check(sql).replace("PRAGMA database_list", "SELECT 'a' AS file")) },
    });
  }

  function start(process, weather, closesAt) {
    const overNetwork = (name) => (values) =>
      send(world, random, weather, { process, method: "claim" }, () => storage[name](values));
    const remote = { ...storage, insertEvents: overNetwork("insertEvents"), recordLimits: overNetwork("recordLimits") };
    const address = { server: "db", target: "app" };
    const look = () => send(world, random, weather, { process, method: "claim" }, async () => SIGHTING);
    const openSpool = (name) =>
      openSpoolFile(connect(process.file, closesAt), { stem: STEM, name, sender: "deskcomm", maxBytes: 1e9, address });
    const surroundings = { openSpool, spoolDestination: { address, look } };
    const { inbox, context } = createInbox(() => remote, { name: "crm", provider: deskcomm() }, surroundings);
    context.log.write = () => {};
    const id = (delivery) => (delivery.id === "none" ? undefined : delivery.id);
    process.hook = webhook({ inbox, secret: SECRET, id, now: () => SIGNED_AT, onOutcome() {} });
  }

  for (const process of plan.receivers) world.at(0, process, () => start(process, plan.weather, plan.calmAt));
  for (const request of plan.requests) {
    const { headers, body } = aboutLead(request.id ?? "none", `s${request.n}`, 0, { now: SIGNED_AT });
    const asSent = {
      ...{ method: "POST", url: "/", headers: new Headers({ ...headers, "content-length": body.length }) },
      arrayBuffer: async () => Buffer.from(body),
    };
    world.at(request.at, request.receiver, async () => {
      const { status } = await request.receiver.hook(asSent);
      Object.assign(request, { status, answeredAt: world.now, wasSpooled: !stored().some(isOf(request)) });
    });
  }
  // When all is calm, a new process opens each file, and gets no request.
  for (const file of files.keys()) {
    const heir = Object.assign(new Process(), { file });
    world.at(plan.calmAt, heir, () => start(heir, CALM, plan.calmAt + 6000));
  }

  const acknowledged = () => plan.requests.filter(({ status }) => status === 200);
  await world.run(() => {
    const kept = [...stored(), ...files.flatMap(rowsOf)];
    for (const request of acknowledged()) must(kept.some(isOf(request)), "An acknowledged delivery is kept nowhere.");
  });

  const events = stored();
  must(files.flatMap(rowsOf).length === 0, "A row was left in a spool.");
  for (const request of plan.requests) {
    const { receiver, at, status, answeredAt } = request;
    must(events.filter(isOf(request)).length <= 1, "A delivery was stored twice.");
    if (receiver.killedAt < at + 10_000 || receiver.pauses.length > 0 || plan.diskFaults[receiver.file]) continue;
    must(status === 200 && answeredAt - at <= 2000, "A delivery was not acknowledged within 2 s.");
    const isOnlyCopy = (one) => !one.id || plan.requests.filter(({ id }) => id === one.id).length === 1;
    for (const earlier of acknowledged().filter((one) => one.receiver === receiver && one.answeredAt < at)) {
      const isInOrder = events.findIndex(isOf(earlier)) < events.findIndex(isOf(request));
      must(isInOrder || !isOnlyCopy(request), "A delivery overtook one that its receiver had acknowledged.");
    }
  }
  return plan.requests;
}
