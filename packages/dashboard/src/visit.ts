import type { InboxView } from "@hooklatch/inbox/internal";
import type { HtmlEscapedString } from "hooklatch-hono/utils/html";
import type { Grant } from "./options.js";
import type { Words } from "./words/english.js";

/** One request that `authorize` has let in. */
export interface Visit extends Grant {
  readonly query: URLSearchParams;
  readonly words: Words;
  /** Confined to the visitor's tenant, if they have one. */
  readonly inboxes: readonly InboxView[];
}

export type Html = HtmlEscapedString | Promise<HtmlEscapedString>;

export interface Screen {
  readonly title: string;
  readonly content: Html;
  /** The entry of the menu that it belongs to. */
  readonly section?: "overview" | "events" | "refused";
}

/** Ends a request with a message for the visitor. */
export class Problem extends Error {
  constructor(
    readonly status: 400 | 403 | 404 | 503,
    message: string,
  ) {
    super(message);
  }
}

export function assertCanWrite({ canWrite, words }: Visit): void {
  if (!canWrite) throw new Problem(403, words.problems.readOnly);
}
