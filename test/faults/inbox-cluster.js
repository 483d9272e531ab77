// A cluster whose processes receive into inboxes and work on them.
import { createReadStream } from "node:fs";
import { Agent } from "node:http";
import { createInterface } from "node:readline";
import { startCluster } from "./cluster.js";
import { openInboxes } from "./open-inboxes.js";

/**
 * `settings` go to every process, and `startWith` puts others over them. Those under `inbox` are the inboxes'
 * options, and those under `work` the workers'. `build` is the folder of another version, which then also creates the tables.
 * With `migrates`, a process calls `migrate()` as it starts.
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
  const agent = new Agent({ keepAlive: true });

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
    startReceiver: (framework) => cluster.start("inbox-process.js", { ...settings, framework }),
    /** Starts a receiver if `own` names a framework, and otherwise a worker. */
    startWith: (own) => cluster.start("inbox-process.js", { ...settings, ...own }),
    startWorker: () => cluster.start("inbox-process.js", settings),

    async unfinished() {
      const all = await Promise.all(Object.values(inboxes).map((inbox) => inbox.stats()));
      return all.reduce((sum, { waiting, running, retrying }) => sum + waiting + running + retrying, 0);
    },
    async size() {
      const [{ bytes }] = await query(sizeQuery);
      const [{ events }] = await query("SELECT count(*) AS events FROM hooklatch_inbox_states");
      return { bytes: Number(bytes), events: Number(events) };
    },
    async stop() {
      agent.destroy();
      await close();
      await cluster.stop();
    },
  };
}

/** Asks a worker for its `heap`, to `stop`, or to say when it is next `busy`. Gives undefined if it has not answered in that time. */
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
