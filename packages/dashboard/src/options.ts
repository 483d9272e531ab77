import { assertFunction, assertOption, rejectUnknownOptions } from "@hooklatch/core/internal/inbox";
import type { Inbox } from "@hooklatch/inbox";
import { contextOfInbox, type InboxContext } from "@hooklatch/inbox/internal";

/** What a visitor may do. With `tenant`, they see and change only that tenant's events. */
export type Access = "write" | "read" | false | { access: "write" | "read"; tenant: string };

export interface DashboardOptions<Context> {
  /** What `sqliteInbox` or `postgresInbox` gave. */
  inboxes: readonly Pick<Inbox, "stats" | "replay">[];
  /** Asked on every request. Any other answer, or a throw, is a refusal. */
  authorize: (context: Context) => Access | Promise<Access>;
}

export interface Grant {
  readonly canWrite: boolean;
  readonly tenant: string | undefined;
}

export function readInboxes<Context>(options: DashboardOptions<Context>): InboxContext[] {
  rejectUnknownOptions(options, ["inboxes", "authorize"]);
  assertFunction("authorize", options.authorize);
  const given = Array.isArray(options.inboxes) ? options.inboxes : [];
  const contexts = given.flatMap((inbox) => contextOfInbox(inbox) ?? []);
  const expected = "a list of one or more inboxes, as sqliteInbox() or postgresInbox() gives them";
  assertOption(given.length > 0 && contexts.length === given.length, "inboxes", expected);
  const names = new Set(contexts.map(({ name }) => name));
  assertOption(names.size === contexts.length, "inboxes", "a list in which no two inboxes have the same name");
  return contexts;
}

/** An object without a tenant is a refusal: `{ access, tenant: user.tenant }` must never come to mean every tenant. */
export function toGrant(answer: unknown): Grant | undefined {
  if (answer === "write" || answer === "read") return { canWrite: answer === "write", tenant: undefined };
  const { access, tenant } = (answer ?? {}) as Record<string, unknown>;
  if ((access !== "write" && access !== "read") || typeof tenant !== "string" || !tenant) return undefined;
  return { canWrite: access === "write", tenant };
}
