// A cluster whose processes receive into inboxes and work on them.
import { createReadStream } from "node:fs";
import { Agent } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { startCluster } from "./cluster.js";
import { openInboxes } from "./open-inboxes.js";
import { watchSpool } from "./watch-spool.js";

/**
 * `settings` go to every process, and `startWith` puts others over them. Those under `inbox` are the inboxes'
 * options, those under `work` the workers', and those under `workOf` one sender's workers'.
 * `build` is the folder of another version, which then also creates the tables.
 * With `migrates`, a process calls `migrate()` as it starts. Those under `pool` are the options of a process's Postgres pool.
 * `connections` is the most that the senders keep open to each receiver.
 * `spools` names the spool's file for each framework's receivers, and several may name the same one.
 */
export async function startInboxCluster(kind, settings = {}) {
  const cluster = await startCluster(kind, settings);
  const { inboxes, query, close, createWrites, sizeQuery } = await openInboxes(
    kind,
    cluster.backend.url,
    settings.inbox,
    settings.build,
  );
  await inboxes.deskcomm.migrate();
  await createWrites();
  const agent = new Agent({ keepAlive: true, maxSockets: settings.connections });
  const spools = new Map(
    Object.values(settings.spools ?? {}).map((name) => [name, watchSpool(join(cluster.folder, name))]),
  );
  const spoolOf = (framework) => spools.get(settings.spools?.[framework]);
  const sumOverSpools = (figureOf) => [...spools.values()].reduce((sum, spool) => sum + figureOf(spool), 0);
  const inSpools = () => sumOverSpools((spool) => spool.waiting());
  const startWith = (own) =>
    cluster.start("inbox-process.js", { ...settings, spoolFile: spoolOf(own.framework)?.file, ...own });

  async function* noted(what) {
    for await (const line of createInterface(createReadStream(cluster.ledger))) {
      if (line.startsWith(`{"what":"${what}"`)) yield JSON.parse(line);
    }
  }

  async function* committed() {
    for (let after = 0; after !== undefined; ) {
      const rows = await query(`SELECT * FROM writes WHERE seq > ${after} ORDER BY seq LIMIT 10000`);
      yield* rows;
      after = rows.at(-1)?.seq;
    }
  }

  return {
    ...cluster,
    inboxes,
    query,
    agent,
    noted,
    /** The handlers' writes that lasted, in the order in which they were made. */
    writes: () => (settings.exactlyOnce ? committed() : noted("wrote")),
    startReceiver: (framework) => startWith({ framework }),
    /** Starts a receiver if `own` names a framework, and otherwise a worker. */
    startWith,
    startWorker: () => startWith({}),

    spoolOf,
    /** How many events the spools hold now. */
    inSpools,
    /** How many deliveries the spools have ever taken. */
    everSpooled: () => sumOverSpools((spool) => spool.taken()),

    async unfinished() {
      // The spools are read first, since an event leaves them only after it is in the database.
      const spooled = inSpools();
      const all = await Promise.all(Object.values(inboxes).map((inbox) => inbox.stats()));
      return all.reduce((sum, { waiting, running, retrying }) => sum + waiting + running + retrying, spooled);
    },
    async size() {
      const [{ bytes }] = await query(sizeQuery);
      const [{ events }] = await query("SELECT count(*) AS events FROM hooklatch_inbox_states");
      return { bytes: Number(bytes), events: Number(events) };
    },
    async stop() {
      agent.destroy();
      for (const spool of spools.values()) spool.close();
      await close();
      await cluster.stop();
    },
  };
}

/** Asks a process for its `heap`, or a worker to `stop` or to say when it is next `busy`. Gives undefined if it has not answered in that time. */
export function ask({ child }, question, withinMs) {
  return new Promise((resolve) => {
    const listen = (message) => message[question] && end(message[question]);
    const timer = setTimeout(end, withinMs);
    function end(answer) {
      clearTimeout(timer);
      child.off("message", listen);
      resolve(answer);
    }
    child.on("message", listen).send(question, () => {});
  });
}
