import type { Logger } from "../observe/log.js";
import type { Awaitable } from "../util/awaitable.js";

/** A request without its body. */
export interface RequestHead {
  readonly method: string;
  /** Absolute, or from the path on. */
  readonly url: string;
  /** Takes a lower-case name. */
  header(name: string): string | undefined;
}

/** A request, as an adapter hands it over. */
export interface Incoming extends RequestHead {
  /** Called once at most. Throws a `WebhookError`, and need not read past `limit`. */
  readBody(limit: number): Awaitable<Uint8Array>;
  /** The framework's own logger, where it has one. */
  readonly logger?: Logger | undefined;
  /** Keeps a serverless host awake for work that outlasts the answer. That work holds on to this function. */
  readonly keepAwake?: ((work: Promise<unknown>) => void) | undefined;
}

export type HeaderRecord = Readonly<Record<string, string | readonly string[] | undefined>>;

/** Takes a `Headers`, or a plain object with names in any letter case. */
export function toRequestHead(headers: Headers | HeaderRecord, method?: string, url = ""): RequestHead {
  const header =
    typeof headers.get === "function"
      ? (name: string) => (headers as Headers).get(name) ?? undefined
      : (name: string) => findHeader(headers as HeaderRecord, name);
  return { method: method?.toUpperCase() ?? "POST", url, header };
}

function findHeader(headers: HeaderRecord, name: string): string | undefined {
  let value = headers[name];
  if (value === undefined) {
    for (const spelling in headers) {
      if (spelling.length === name.length && spelling.toLowerCase() === name) value = headers[spelling];
    }
  }
  return value?.toString().trim();
}
