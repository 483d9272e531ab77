import { inboxSuite } from "../support/inbox-suite.js";
import { describeWith, shared } from "../support/needs.js";
import { openPostgres } from "../support/postgres-inboxes.js";
import { startPooler, startPostgres } from "../support/servers.js";

describeWith("postgres", "pgbouncer")("postgresInbox through pgbouncer in transaction mode", () => {
  const server = shared(startPostgres);
  const pooler = shared(() => startPooler(server));
  inboxSuite(() => openPostgres(pooler.url));
});
