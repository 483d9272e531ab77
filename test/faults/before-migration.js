// Filled tables of the released version, with a receiver of that version and one of the present, which has not used them yet.
import { releasedBuild } from "../support/released-build.js";
import { startInboxCluster } from "./inbox-cluster.js";
import { openInboxes } from "./open-inboxes.js";
import { steadyLoad } from "./steady-load.js";

const ORM_ERROR = String.raw`Failed query: insert into \"leads\" (\"email\") values ($1)\nparams: ana@example.com`;
const STACK = `Error: The API is down.${String.raw`\n    at handle (file:///app/src/webhooks/handler.js:10:20)`.repeat(8)}`;
const tryLine = (more = "") => `{"kind":"try","at":1700000000000,"durationMs":12${more}}\n`;

/**
 * Of each 100 events, 80 are handled, 17 wait, 2 are retrying and 1 is dead with an ORM's values in its errors. There are 100
 * tenants. Each unfinished event has a lane of its own, and each retrying one a burst. There is one refused request for 100 events.
 */
async function fill(kind, query, events) {
  const isPostgres = kind === "postgres";
  const numbersTo = (last) =>
    isPostgres
      ? `WITH n(i) AS (SELECT generate_series(1, ${last}))`
      : `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${last})`;
  const hashOf = (number) => (isPostgres ? `md5(${number}::text)` : "lower(hex(randomblob(16)))");
  const body = `CAST('{"event":"lead.created","data":{"note":"${"x".repeat(300)}"}}' AS ${isPostgres ? "bytea" : "BLOB"})`;
  const now = Date.now();
  const byState = (handled, waiting, retrying, dead) =>
    `CASE WHEN ref % 100 < 80 THEN ${handled} WHEN ref % 100 < 97 THEN ${waiting} WHEN ref % 100 < 99 THEN ${retrying} ELSE ${dead} END`;
  const histories = [
    tryLine(),
    "",
    tryLine(`,"error":"The API is down.","number":1,"stack":"${STACK}"`),
    tryLine(`,"error":"${ORM_ERROR}"`).repeat(10),
  ];

  await query(`${numbersTo(events)}
    INSERT INTO hooklatch_inbox_events (ref, inbox, key_hash, received_at, tenant, id, type, subject, secret_index, body)
    SELECT i, 'crm', ${hashOf("i")}, ${now - events} + i, 'tenant-' || (i / 100 % 100), 'id-' || i, 'lead.created', 'lead-' || i, 0, ${body} FROM n`);
  await query(`
    INSERT INTO hooklatch_inbox_states
      (ref, inbox, tenant_start, lane, state, happened_at, received_at, changed_at, tries, handled_at, ended_at, error, history)
    SELECT ref, inbox, tenant, key_hash, ${byState("'handled'", "'waiting'", "'retrying'", "'dead'")}, received_at, received_at,
      received_at, ${byState(1, 0, 1, 10)}, CASE WHEN ref % 100 < 80 THEN received_at END, CASE WHEN ref % 100 < 80 THEN received_at END,
      ${byState("NULL", "NULL", "'The API is down.'", `'${ORM_ERROR}'`)}, ${byState(...histories.map((text) => `'${text}'`))}
    FROM hooklatch_inbox_events`);
  await query(`
    INSERT INTO hooklatch_inbox_lanes (lane, inbox, tenant_start, due_at, queued_at, burst)
    SELECT lane, inbox, tenant_start, received_at, received_at, CASE state WHEN 'retrying' THEN '[[' || ref || ',0]]' END
    FROM hooklatch_inbox_states WHERE state IN ('waiting', 'retrying')`);
  await query(`${numbersTo(events / 100)}
    INSERT INTO hooklatch_inbox_refused (inbox, number, bytes_before, received_at, code, method, url, headers, body)
    SELECT 'crm', i, i * 500, ${now}, 'invalid_signature', 'POST', '/', '{"x-webhook-delivery":"a",":now":"${now}",":tolerance-ms":"300000"}', ${body} FROM n`);
  if (!isPostgres) return;
  await query(`SELECT setval('hooklatch_inbox_refs', ${events})`);
  await query("VACUUM ANALYZE");
}

/** Each load numbers its events from another start, or its deliveries would be another's duplicates. */
const planFrom = (start) => (n) => ({ n: start + n, subject: `lead ${n % 100}` });

export async function startBeforeMigration(kind, { events }) {
  const cluster = await startInboxCluster(kind, { build: await releasedBuild() });
  try {
    await fill(kind, cluster.query, events);
    const [released, present] = await Promise.all([
      cluster.startReceiver("express"),
      cluster.startWith({ framework: "express", build: undefined }),
    ]);
    const migrator = await openInboxes(kind, cluster.backend.url);
    let loads = 0;
    return {
      url: cluster.backend.url,
      query: cluster.query,
      released,
      present,
      migrate: migrator.inboxes.deskcomm.migrate,
      startLoad: (receiver = released) => steadyLoad([receiver], planFrom(++loads * 1_000_000)),
      // They end together, since a migration that is still waiting keeps its pool open until the server is gone.
      stop: () => Promise.all([migrator.close(), cluster.stop()]),
    };
  } catch (error) {
    await cluster.stop();
    throw error;
  }
}
