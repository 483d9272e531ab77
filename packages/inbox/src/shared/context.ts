import type { Delivery, Provider, TypedEvent } from "@hooklatch/core";
import {
  assertFunction,
  assertOption,
  assertText,
  DAY_MS,
  hooksOf,
  Log,
  type Logger,
  type Observer,
  type ObserverHooks,
  rejectUnknownOptions,
  type Scheme,
  schemeOf,
  tableName,
  wholeNumber,
} from "@hooklatch/core/internal/inbox";
import type { Destination, SpoolFile } from "../storage/spool-file.js";
import type { OpenStorage, Storage } from "../storage/storage.js";
import type { DailyRows, RefusedLimits } from "../storage/values.js";
import { type Platform, processPlatform } from "./platform.js";
import { RefusalTally } from "./refusal-tally.js";

export interface InboxOptions<Events extends TypedEvent = TypedEvent> {
  /** Tells apart the inboxes that share tables. Changing it leaves the old name's events behind. */
  name: string;
  provider: Provider<Events>;
  /** The stem of the tables' names. `hooklatch_inbox` by default. */
  table?: string | undefined;
  /** Laid over the provider's rule. `subject` orders an event, `person` is for erasure, `happenedAt` is in epoch milliseconds, and `summary` is for people. */
  about?: ((delivery: Delivery<NoInfer<Events>>) => EventFacts | undefined) | undefined;
  /** An event for which it gives `true` is acknowledged, and not stored. */
  ignore?: ((delivery: Delivery<NoInfer<Events>>) => boolean) | undefined;
  /** How long an id is remembered after its event has ended. `Infinity` keeps it for good. */
  retentionMs?: number | undefined;
  /** How long a handled or discarded event's body and history stay. */
  keepBodyMs?: number | undefined;
  /** Keeps requests that were refused for their signature or their age, for `readmit`. It is on wherever it can work. */
  keepRefused?: boolean | { [Name in keyof RefusedLimits]?: number | undefined } | undefined;
  /** `health()` reports when nothing has arrived for this long. By default it learns the usual gaps. `Infinity` turns that off. */
  silentAfterMs?: number | undefined;
  /** Takes the log's lines in place of the console, those of the inbox's endpoints too. */
  logger?: Logger | undefined;
  /** Watches receipts and tries, for tracing and metrics. */
  observer?: Observer | undefined;
}

type Id = string | number | null | undefined;

interface EventFacts {
  subject?: Id;
  /** An id, or a list of up to four ids of one person. */
  person?: Id | readonly Id[];
  happenedAt?: number | undefined;
  /** One line for people, such as a message's text. It is worked out when the event is read, and is not stored. */
  summary?: string | null | undefined;
}

/** What the rest of the inbox can ask of its spool. */
export interface SpoolControl {
  /** Moves the rows that wait, for `limitMs` at most, or until Postgres fails. It never rejects. */
  moveWaiting(limitMs?: number): Promise<void>;
  /** Moves every row that may be this inbox's, or rejects and says why it cannot. */
  moveAll(): Promise<void>;
  /** As `moveWaiting`. It then stops trying until the spool is next used, and logs how many rows are left. */
  close(limitMs: number): Promise<void>;
}

/** One inbox's options, checked and with their defaults, beside its storage and its log. Every part of the inbox takes this. */
export interface InboxContext {
  readonly storage: Storage;
  readonly platform: Platform;
  readonly spoolFile: SpoolFile | undefined;
  readonly spoolDestination: Destination | undefined;
  /** It is set when the inbox is made, since the spool itself needs the context. */
  spool: SpoolControl | undefined;
  /** Resolves when the requests that this object has refused so far have been written or dropped. It is set with the spool. */
  untilRefusedAreKept(): Promise<unknown>;
  readonly name: string;
  readonly provider: Provider;
  readonly scheme: Scheme;
  readonly about: InboxOptions["about"];
  readonly ignore: InboxOptions["ignore"];
  readonly retentionMs: number;
  readonly keepBodyMs: number;
  readonly refusedLimits: RefusedLimits | undefined;
  /** Whether the user has asked for `keepRefused`, so that an endpoint where it cannot work must throw. */
  readonly mustKeepRefused: boolean;
  /** Counts the rows that refused requests cost, where each is billed. */
  readonly refusedRows: DailyRows | undefined;
  readonly refusals: RefusalTally;
  readonly silentAfterMs: number | undefined;
  readonly madeAt: number;
  /** The limits that the user has stated. Pruning prefers these to a receiver's record, and that record to a default. */
  readonly stated: Pick<InboxOptions, "keepBodyMs"> & { readonly [Name in keyof RefusedLimits]?: number | undefined };
  /** Whether this process has an endpoint for the inbox, and whether the database has its limits on record. */
  readonly receiver: { isAttached: boolean; hasRecordedLimits: boolean };
  readonly observer: ObserverHooks | undefined;
  readonly log: Log;
}

const OPTIONS = [
  "name",
  "provider",
  "table",
  "about",
  "ignore",
  "retentionMs",
  "keepBodyMs",
  "keepRefused",
  "silentAfterMs",
  "logger",
  "observer",
];
const MAX_NAME_LENGTH = 100;
export const DEFAULT_STEM = "hooklatch_inbox";

/** Checks the options' names, and gives the stem of the tables' names. */
export function stemOf(options: InboxOptions, dialect: Storage["dialect"]): string {
  const isPostgres = dialect === "postgres";
  assertOption(
    isPostgres || !("spool" in Object(options)),
    "spool",
    "left out, since only postgresInbox has one: this inbox is on a local disk already",
  );
  rejectUnknownOptions(options, isPostgres ? [...OPTIONS, "spool"] : OPTIONS);
  return tableName({ table: options.table ?? DEFAULT_STEM }, { withSchema: isPostgres });
}

export interface Surroundings {
  readonly openSpool?: ((name: string, sender: string) => SpoolFile) | undefined;
  readonly spoolDestination?: Destination | undefined;
  readonly refusedRows?: DailyRows;
  readonly platform?: Platform;
}

export function readContext(
  openStorage: OpenStorage,
  options: InboxOptions,
  { openSpool, spoolDestination, refusedRows, platform = processPlatform() }: Surroundings,
): InboxContext {
  const { name, provider, about, ignore, silentAfterMs } = options;
  assertText("name", name, 'text such as "crm", which tells this inbox from others in the same tables');
  assertOption(name.length <= MAX_NAME_LENGTH, "name", `at most ${MAX_NAME_LENGTH} characters`);
  const scheme = schemeOf(provider);
  if (about !== undefined) assertFunction("about", about);
  if (ignore !== undefined) assertFunction("ignore", ignore);
  const retentionMs = wholeNumber("retentionMs", options.retentionMs ?? scheme.retentionMs, 1);
  const log = new Log(name, options.logger);
  const storage = openStorage({
    name,
    sender: scheme.name,
    warn: (text) => log.write({ kind: "the tables", level: "warn", text }),
  });
  return {
    storage,
    platform,
    spoolFile: openSpool?.(name, scheme.name),
    spoolDestination,
    spool: undefined,
    untilRefusedAreKept: async () => {},
    name,
    provider,
    scheme,
    about,
    ignore,
    retentionMs,
    keepBodyMs: wholeNumber("keepBodyMs", options.keepBodyMs ?? Math.min(retentionMs, 30 * DAY_MS), 0),
    refusedLimits: readRefusedLimits(options.keepRefused, scheme),
    mustKeepRefused: Boolean(options.keepRefused),
    refusedRows,
    madeAt: Date.now(),
    refusals: new RefusalTally(storage, refusedRows),
    silentAfterMs: silentAfterMs === undefined ? undefined : wholeNumber("silentAfterMs", silentAfterMs, 1),
    stated: { ...(typeof options.keepRefused === "object" && options.keepRefused), keepBodyMs: options.keepBodyMs },
    receiver: { isAttached: false, hasRecordedLimits: false },
    observer: hooksOf(options.observer),
    log,
  };
}

/** Whether a sender's refused requests can be kept without its secret, and with all that verifying them again reads. */
export function canKeepRefused({ sendsSecret, otherHeaders }: Scheme): boolean {
  return !sendsSecret && otherHeaders !== "unknown";
}

function readRefusedLimits(given: InboxOptions["keepRefused"], scheme: Scheme): RefusedLimits | undefined {
  const option = given === undefined ? canKeepRefused(scheme) : given;
  if (option === false) return undefined;
  assertOption(
    option === true || typeof option === "object",
    "keepRefused",
    "true, false, or { forMs, maxRequests, maxBytes }",
  );
  assertOption(
    !scheme.sendsSecret,
    "keepRefused",
    `left out for ${scheme.name}, whose requests carry a secret: keeping them would store it`,
  );
  assertOption(
    scheme.otherHeaders !== "unknown",
    "keepRefused",
    `left out for ${scheme.name}, whose "id" or "type" function can read headers: only headers that are known beforehand are kept`,
  );
  const limits = option === true ? {} : option;
  rejectUnknownOptions(limits, ["forMs", "maxRequests", "maxBytes"]);
  const most = Number.MAX_SAFE_INTEGER;
  return {
    forMs: wholeNumber("forMs", limits.forMs ?? 3 * DAY_MS, 1, most),
    maxRequests: wholeNumber("maxRequests", limits.maxRequests ?? 10_000, 1, most),
    maxBytes: wholeNumber("maxBytes", limits.maxBytes ?? 100_000_000, 1, most),
  };
}
