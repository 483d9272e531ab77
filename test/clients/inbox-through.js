import { describe } from "vitest";
import { inboxSuite } from "../support/inbox-suite.js";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres } from "../support/servers.js";
import { openWrapped } from "./postgres-clients.js";

/** The suite is long, so the clients are shared out among files, which run side by side. */
export function inboxThrough(clients) {
  describeWith("postgres")("postgresInbox", () => {
    const server = shared(startPostgres);
    // These clients have transactions of their own, which a handler gives to `completeIn`.
    describe.each(clients)("through $title", (client) =>
      inboxSuite(() => openWrapped(client, server.url), { withTransaction: false }),
    );
  });
}
