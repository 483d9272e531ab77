import { within } from "@hooklatch/core/internal/inbox";
import type { InboxView } from "@hooklatch/inbox/internal";
import type { HtmlEscapedString } from "hooklatch-hono/utils/html";
import type { Grant } from "./options.js";
import type { Words } from "./words/english/index.js";

/** One request that `authorize` has let in. */
export interface Visit extends Grant {
  readonly query: URLSearchParams;
  /** The body of an erasure's form. It is empty for any other request. */
  readonly form: URLSearchParams;
  readonly words: Words;
  /** Confined to the visitor's tenant, if they have one. */
  readonly inboxes: readonly InboxView[];
  /** What the forms must carry, where the request's headers will not show that they came from the page. */
  readonly formToken: string | undefined;
  /** Whether the address tells of an action, and this browser has not been told of it yet. */
  readonly hasNews: boolean;
  /** The filter and the place of the list that the visitor came from, as a query. Links carry it, for the way back. */
  readonly list: string | undefined;
  /** A driver's message can name hosts and users, so it goes to the log alone. */
  logDatabaseFault(error: unknown): void;
}

export type Html = HtmlEscapedString | Promise<HtmlEscapedString>;

export interface Screen {
  readonly title: string;
  readonly content: Html;
  /** The entry of the menu that it belongs to. */
  readonly section?: "overview" | "events" | "refused" | "erase";
  /** Whether the content has the notice of the last action. Otherwise that goes above it. */
  readonly hasNotice?: true;
  readonly status?: 200 | Problem["status"];
}

/** Ends a request with a message for the visitor. */
export class Problem extends Error {
  constructor(
    readonly status: 400 | 403 | 404 | 503,
    message: string,
    /** An action that has not ended, which the visitor can send again. */
    readonly actionUnderWay?: string,
  ) {
    super(message);
  }
}

export function assertCanWrite({ canWrite, words }: Visit): void {
  if (!canWrite) throw new Problem(403, words.problems.readOnly);
}

/** A visitor who is confined to a tenant can neither check the database nor read the log. */
export function databaseFault({ tenant, words }: Visit): string {
  return tenant === undefined ? words.problems.database : words.problems.databaseForTenant;
}

export async function inTime<T>(limitMs: number, work: Promise<T>): Promise<T> {
  const waited = await within(limitMs, work);
  if (waited.kind === "cutShort") throw new Error("The database is not answering.");
  return waited.value;
}

const ONE_INBOX_LIMIT_MS = 5000;

/** For a screen of several inboxes, which one database must not take down. It gives undefined if that one fails. */
export function unlessDown<T>(visit: Visit, work: Promise<T>): Promise<T | undefined> {
  return inTime(ONE_INBOX_LIMIT_MS, work).catch((error) => void visit.logDatabaseFault(error));
}
