// What the tests of a database's bad day share.
import { setTimeout as sleep } from "node:timers/promises";
import { webhook } from "hooklatch/fetch";
import { postgresInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { connectPostgres } from "./clients.js";
import { endpointOf, QUIET } from "./inbox.js";
import { fromDeskcomm, SECRET } from "./senders.js";

export const MIB = 2 ** 20;
export const RECOVERY_MS = 20_000;

export const postgresAt = (port, database = "postgres") => `postgres://postgres@127.0.0.1:${port}/${database}`;

/** A Deskcomm body of exactly that many bytes. It names no subject, so such events do not wait for each other. */
export function bodyOfSize(bytes) {
  const around = (file) => JSON.stringify({ event: "lead.created", data: { file } });
  return Buffer.from(around("x".repeat(bytes - around("").length)));
}

/** Gives a function that sends one new delivery to a handler behind the store, and resolves with the status. */
export function inlineSender(store) {
  const hook = webhook({ provider: deskcomm(), secret: SECRET, name: "crm", store, ...QUIET }, () => {});
  return async () => {
    const { headers, body } = fromDeskcomm();
    return (await hook(new Request("https://example.com/hook", { method: "POST", headers, body }))).status;
  };
}

/** As `inlineSender`, for an inbox. Each delivery has a subject of its own. */
export function inboxSender(inbox) {
  const { send } = endpointOf(inbox, QUIET);
  return async () => (await send(fromDeskcomm({ data: { lead: { id: crypto.randomUUID() } } }))).status;
}

export const inboxOn = (pool, options) => postgresInbox(pool, { name: "crm", provider: deskcomm(), ...options });

/**
 * Sends a delivery every `everyMs`, until all are accepted for three seconds, and at least three in a row. Gives how long after
 * the call the first of those was answered, or Infinity if that is not to be had within `RECOVERY_MS`.
 */
export async function msUntilRecovery(send, everyMs = 100) {
  const [startedAt, deliveries] = [performance.now(), []];
  const needed = Math.max(3, Math.ceil(3000 / everyMs));
  while (performance.now() - startedAt < RECOVERY_MS + (needed + 1) * everyMs) {
    const delivery = { answeredAfterMs: Infinity };
    deliveries.push(delivery);
    void send().then((status) => {
      if (status === 200) delivery.answeredAfterMs = performance.now() - startedAt;
    });
    await sleep(everyMs);
    let accepted = 0;
    for (const [place, { answeredAfterMs }] of deliveries.entries()) {
      accepted = answeredAfterMs === Infinity ? 0 : accepted + 1;
      if (accepted === needed) return Math.min(...deliveries.slice(place + 1 - needed, place + 1).map(answerTime));
    }
  }
  return Infinity;
}

const answerTime = ({ answeredAfterMs }) => answeredAfterMs;

/** Opens all ten connections of a client's pool. */
export const fillPool = (query) => Promise.all(Array.from({ length: 10 }, () => query("SELECT pg_sleep(0.3)::text")));

/** Makes the server refuse writes, on the sessions that are open too, as a primary does that has been demoted. */
export async function demote(server) {
  const pool = connectPostgres(server.url, { max: 1 });
  await pool.query("ALTER SYSTEM SET default_transaction_read_only = on");
  await pool.query("SELECT pg_reload_conf()");
  while ((await pool.query("SHOW transaction_read_only")).rows[0].transaction_read_only !== "on") await sleep(10);
  await pool.end();
}

export async function promote(standby) {
  const pool = connectPostgres(standby.url, { max: 1 });
  await pool.query("SELECT pg_promote()");
  await pool.end();
}
