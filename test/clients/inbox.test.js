import { describe } from "vitest";
import { inboxSuite } from "../support/inbox-suite.js";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres } from "../support/servers.js";
import { CLIENTS, openWrapped } from "./postgres-clients.js";

describeWith("postgres")("postgresInbox", () => {
  const server = shared(startPostgres);
  // These clients have transactions of their own, which a handler gives to `completeIn`.
  describe.each(CLIENTS)("through $title", (client) =>
    inboxSuite(() => openWrapped(client, server.url), { withTransaction: false }),
  );
});
