// A database client reports a lost connection as an `error` event, and Node ends the process when such an event has no listener.
// The clients reconnect by themselves, so a listener that says what happened is all that is needed.
import { Log } from "../observe/log.js";
import { sharedState } from "../util/copies.js";
import { sentenceOf } from "../util/describe.js";
import { hasMethods } from "../util/option-checks.js";

interface Emitter {
  listeners(event: string): object[];
  prependListener(event: string, listener: (value: unknown) => void): unknown;
}

/** Marks a listener as hooklatch's, so that another store, inbox or copy adds no second one. */
const OURS = Symbol.for("hooklatch.listener");

function isEmitter(value: unknown): value is Emitter {
  return hasMethods(value, "listeners", "prependListener");
}

/** Neon's pool stops sending statements over HTTP once `on` has been called for any event but `error`, so `on` is not used. */
function listenOnce(emitter: Emitter, event: string, listener: (value: unknown) => void): void {
  if (emitter.listeners(event).some((present) => OURS in present)) return;
  emitter.prependListener(event, Object.assign(listener, { [OURS]: true }));
}

/** The user may add a listener at any time, so each error is logged only if it finds no other listener. */
function logUnheardErrors(emitter: unknown, kind: string, describe: (cause: string) => string): void {
  if (!isEmitter(emitter)) return;
  listenOnce(emitter, "error", (error) => {
    if (emitter.listeners("error").length > 1) return;
    // All clients share one log, since an app may make a client for each request.
    const log = sharedState("connection log", () => new Log("connections"));
    log.write({ kind, text: describe(sentenceOf(error)) });
  });
}

/** Takes a pool of `pg` or of Neon. */
export function survivePostgresErrors(pool: object): void {
  if (!isEmitter(pool)) return;
  logUnheardErrors(
    pool,
    "Postgres",
    (cause) => `An idle connection to Postgres was lost: ${cause} The pool opens another when it needs one.`,
  );
  // The pool does not listen to a connection that it has lent.
  const watchLent = (client: unknown): void =>
    logUnheardErrors(
      client,
      "Postgres",
      (cause) => `A connection to Postgres was lost while it was checked out: ${cause} Its statements will fail.`,
    );
  listenOnce(pool, "acquire", watchLent);
  // No public call gives the connections that have been lent already.
  for (const client of (pool as { _clients?: unknown[] })._clients ?? []) watchLent(client);
}

export function surviveRedisErrors(client: object): void {
  logUnheardErrors(
    client,
    "Redis",
    (cause) => `The connection to Redis has failed: ${cause} The store is unavailable until its client reconnects.`,
  );
}

/** Takes a pg-boss instance, which passes its pool's errors on. */
export function survivePgBossErrors(boss: object): void {
  logUnheardErrors(boss, "pg-boss", (cause) => `pg-boss has reported an error, and goes on: ${cause}`);
}
