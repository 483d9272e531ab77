// Filled tables of the released version, with a receiver of that version and one of the present, ready for `migrate()`.
import { fillInbox } from "../bench/fill-inbox.js";
import { releasedBuild } from "../support/released-build.js";
import { startInboxCluster } from "./inbox-cluster.js";
import { openInboxes } from "./open-inboxes.js";
import { steadyLoad } from "./steady-load.js";

export async function startBeforeMigration(kind, { events, lanes }) {
  const cluster = await startInboxCluster(kind, { build: await releasedBuild() });
  try {
    await fillInbox({ kind, query: cluster.query }, "hooklatch_inbox", events, lanes);
    const receivers = await Promise.all([
      cluster.startReceiver("express"),
      cluster.startWith({ framework: "express", build: undefined }),
    ]);
    const present = await openInboxes(kind, cluster.backend.url);
    return {
      url: cluster.backend.url,
      query: cluster.query,
      receivers,
      migrate: present.inboxes.deskcomm.migrate,
      /** The present receiver migrates the tables at its first delivery. */
      startLoad: (to = receivers) => steadyLoad(cluster.agent, to, (n) => ({ subject: `lead ${n % 100}` })),
      // They end together, since a migration that is still waiting keeps its pool open until the server is gone.
      stop: () => Promise.all([present.close(), cluster.stop()]),
    };
  } catch (error) {
    await cluster.stop();
    throw error;
  }
}
