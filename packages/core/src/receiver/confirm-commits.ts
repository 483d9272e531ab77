// A transaction can roll back without its handler seeing an error, so a success waits until what hooklatch wrote in it can be read.

import type { CommitCheck } from "../delivery/delivery.js";
import { WebhookError } from "../delivery/errors.js";
import { Backoff } from "../util/backoff.js";
import { duration, sentenceOf } from "../util/describe.js";
import { MAX_POLL_MS, STORE_LIMIT_MS } from "../util/limits.js";
import { sleep } from "../util/timers.js";
import { within } from "../util/within.js";

const FIRST_PAUSE_MS = 5;

/** What one look at a write has shown. */
type Finding =
  | { readonly kind: "committed" }
  | { readonly kind: "absent" }
  | { readonly kind: "silent" }
  | { readonly kind: "failed"; readonly cause: unknown };

/** Gives the reason why the handler's success must not count, or `undefined` if each write has committed. It never rejects. */
export async function confirmCommits(checks: ReadonlyMap<string, CommitCheck>): Promise<Error | undefined> {
  const errors = await Promise.all([...checks].map(async ([write, check]) => errorFor(write, await poll(check))));
  return errors.find((error) => error !== undefined);
}

/** It looks again for a short time, because a handler may send its answer just before its COMMIT. */
async function poll(check: CommitCheck): Promise<Finding> {
  const endsAt = performance.now() + STORE_LIMIT_MS;
  let finding = await look(check, STORE_LIMIT_MS);
  const backoff = new Backoff(FIRST_PAUSE_MS, MAX_POLL_MS);
  for (;;) {
    const pauseMs = backoff.next();
    if (finding.kind === "committed" || performance.now() + pauseMs >= endsAt) return finding;
    await sleep(pauseMs);
    const next = await look(check, Math.max(1, endsAt - performance.now()));
    // A look that the deadline has cut short says less than the one before it.
    if (next.kind === "silent") return finding;
    finding = next;
  }
}

async function look(check: CommitCheck, limitMs: number): Promise<Finding> {
  try {
    const answer = await within(limitMs, check());
    if (answer.kind === "cutShort") return { kind: "silent" };
    return { kind: answer.value ? "committed" : "absent" };
  } catch (cause) {
    return { kind: "failed", cause };
  }
}

function errorFor(write: string, finding: Finding): Error | undefined {
  const unconfirmed = `The commit of ${write} could not be confirmed, so the handler's success counts as a failure.`;
  const limit = duration(STORE_LIMIT_MS);
  switch (finding.kind) {
    case "committed":
      return undefined;
    case "absent":
      return new Error(
        `The handler succeeded, but ${write} had not committed ${limit} later, so it counts as a failure. Commit before you answer or return, and rethrow SQL errors: after one, Postgres turns COMMIT into ROLLBACK. If it did commit, check that the transaction's database and search_path lead to the same table.`,
      );
    case "silent":
      return new WebhookError(
        "store_unavailable",
        `${unconfirmed} The database has not answered in ${limit}. Check that it is up, and that its pool has a free connection: release yours before you answer.`,
      );
    case "failed":
      return new WebhookError("store_unavailable", `${unconfirmed} ${sentenceOf(finding.cause)}`, {
        cause: finding.cause,
      });
  }
}
