// What the SQL stores share. Their tables are a stored format: see docs/internals/formats.md.

import { contextOf, type Delivery, ITEM_KEYS } from "../delivery/delivery.js";
import { WebhookError } from "../delivery/errors.js";
import { messageOf } from "../util/describe.js";
import { PRUNE_ROWS } from "../util/limits.js";
import { assertOption, rejectUnknownOptions } from "../util/option-checks.js";
import { confirmHandled } from "./confirm-handled.js";
import type { Store } from "./store.js";

export interface SqlStore extends Store {
  /** Creates the tables now, and not at first use. Safe to repeat, and from several processes at once. */
  migrate(): Promise<void>;
  /** Deletes every expired row, in bounded steps, and counts them. The store also does this by itself as it is used. */
  prune(): Promise<number>;
}

export interface SqlOptions {
  /** `hooklatch_deliveries` by default. `completeIn` has a second, with `_commits` after that name. */
  table?: string | undefined;
}

/** A name that is safe inside double quotes, and short enough for Postgres with its suffixes. */
export function tableName(options: SqlOptions, { withSchema = false } = {}): string {
  rejectUnknownOptions(options, ["table"]);
  const { table = "hooklatch_deliveries" } = options;
  const shape = withSchema ? /^([a-z_]\w{0,62}\.)?[a-z_]\w{0,44}$/i : /^[a-z_]\w{0,44}$/i;
  const expected = `up to 45 letters, digits and underscores, not starting with a digit${withSchema ? ", after an optional schema and a dot" : ""}`;
  assertOption(typeof table === "string" && shape.test(table), "table", expected);
  return table;
}

/** Says which completions also prune: the first, then one in 16 or one a second, which outruns the rows added. */
export function pruneSchedule(): () => boolean {
  let calls = 0;
  let dueAt = 0;
  return () => {
    if (++calls < 16 && Date.now() < dueAt) return false;
    calls = 0;
    dueAt = Date.now() + 1000;
    return true;
  };
}

export async function pruneAll(step: () => Promise<number>): Promise<number> {
  for (let total = 0; ; ) {
    const deleted = await step();
    total += deleted;
    if (deleted < PRUNE_ROWS) return total;
  }
}

/** Throws a driver's error on, naming the fix if a table is missing. The driver's error is then the `cause`. */
export function explainMissingTable(
  error: unknown,
  missing = /no such table/.test(messageOf(error)),
  otherFix = "",
): never {
  if (!missing) throw error;
  // Prisma's messages run over several lines.
  const said = messageOf(error).trim().replace(/\s+/g, " ");
  throw new Error(`A table is missing (${said}). Run migrate() to create it.${otherFix}`, {
    cause: error,
  });
}

/** The keys that `completeIn` marks: those of the delivery's items, or its own. */
export function keysToMark(delivery: Pick<Delivery, "key"> & { [ITEM_KEYS]?: readonly string[] }): readonly string[] {
  return delivery[ITEM_KEYS] ?? (delivery.key === undefined ? [] : [delivery.key]);
}

/**
 * Has the run confirm the mark of `completeIn` before it sends a 2xx. Call it before the mark is written, so that it also covers
 * an error of `completeIn` that the handler swallows. `wasMarked` looks for a committed mark that was in force within the last
 * `sinceMs`, since a short retention can end before the handler does.
 */
export function expectMark(delivery: object, table: string, wasMarked: (sinceMs: number) => Promise<boolean>): void {
  const calledAt = performance.now();
  contextOf(delivery).expectCommit(`completeIn's mark in ${table}_commits`, () =>
    wasMarked(Math.ceil(performance.now() - calledAt)),
  );
}

/** What `completeIn` throws. The mark that it met may be the transaction's own, so the run is given a way to ask again. */
export function alreadyHandled(store: Store, delivery: Pick<Delivery, "key">): WebhookError {
  contextOf(delivery).confirmMark = async () =>
    (await Promise.all(keysToMark(delivery).map((key) => confirmHandled(store, key)))).every(Boolean);
  return new WebhookError(
    "already_handled",
    "This id has been handled already. Roll the transaction back and rethrow this error: the sender is then told that it is a duplicate.",
  );
}
