// Checks the arguments of `hooklatch inbox`, before the user's module is run.
import { suggest } from "@hooklatch/core/internal/command";
import type { InboxFilter } from "@hooklatch/inbox";
import { isRef, MAX_TEXT_LENGTH, STATES } from "@hooklatch/inbox/internal";
import type { Arguments } from "../command.js";
import { UsageError, wholeNumber } from "../usage.js";
import { FLAGS, type Flag } from "./flags.js";
import { readTime, showTime } from "./times.js";

const TEXT_KEYS = ["ref", "id", "type", "tenant", "subject", "person", "state", "text"] as const;
const FILTER = [...TEXT_KEYS, "since", "until"] as const;

/** The flags of each verb, besides `--inbox` and `--json`. */
const VERBS = {
  health: ["tenant"],
  list: [...FILTER, "limit"],
  show: FILTER,
  replay: [...FILTER, "yes"],
  discard: [...FILTER, "yes"],
  export: FILTER,
  add: ["yes"],
} satisfies Record<string, readonly Flag[]>;
export type Verb = keyof typeof VERBS;

export interface Request {
  readonly module: string;
  readonly verb: Verb;
  readonly inbox: string | undefined;
  readonly filter: InboxFilter;
  /** What `add` reads. `-` is standard input. */
  readonly file: string;
  readonly limit: number;
  readonly json: boolean;
  readonly yes: boolean;
}

const isVerb = (word: string): word is Verb => Object.hasOwn(VERBS, word);

export function readRequest({ positionals, flags, given }: Arguments<Flag>): Request {
  const [module = "", verb = "", argument] = positionals;
  if (!isVerb(verb)) {
    if (isVerb(module)) throw new UsageError(`The module comes first, as in hooklatch inbox ./inbox.js ${module}.`);
    throw new UsageError(`There is no verb "${verb}". ${suggest(verb, Object.keys(VERBS))}`);
  }
  if (verb === "health" && argument !== undefined) throw new UsageError("health takes no argument. See --help.");
  if (verb === "export" && argument !== undefined)
    throw new UsageError("export takes no argument. It writes to standard output, so end the line with > FILE.");
  const ref = verb === "add" ? undefined : argument;
  assertFlagsFit(verb, ref === undefined ? given : [...given, ["ref", ref]]);

  const filter = readFilter(ref === undefined ? flags : { ...flags, ref });
  if (Object.keys(filter).length === 0) {
    if (verb === "show") throw new UsageError("show needs an event: give its ref, as list shows it, or --id.");
    if (verb === "replay" || verb === "discard")
      throw new UsageError(
        `${verb} needs a ref or a filter, such as --state dead. To mean every event, give --since 0.`,
      );
  }
  return {
    module,
    verb,
    inbox: flags.inbox,
    filter,
    file: argument ?? "-",
    limit: wholeNumber("limit", flags.limit ?? "50", 1, 1000),
    json: "json" in flags,
    yes: "yes" in flags,
  };
}

/** A flag that is passed over in silence would make a change take other events than were meant. */
function assertFlagsFit(verb: Verb, given: Arguments<Flag>["given"]): void {
  const allowed: readonly string[] = ["inbox", "json", ...VERBS[verb]];
  const seen = new Set<string>();
  for (const [name, value] of given) {
    if (!allowed.includes(name)) throw new UsageError(`${verb} does not take --${name}.`);
    if (!FLAGS[name as Flag][0]) continue;
    if (seen.has(name)) throw new UsageError(`--${name} is given twice, and takes one value.`);
    if (value === "") throw new UsageError(`--${name} is empty. If it comes from a variable, check that it is set.`);
    seen.add(name);
  }
}

function readFilter(flags: Arguments<Flag>["flags"]): InboxFilter {
  const { ref, state } = flags;
  if (ref !== undefined && !isRef(ref))
    throw new UsageError(
      `"${ref}" is not a ref, which is a number that list shows. For the sender's own id, give --id.`,
    );
  if (state !== undefined && !STATES.some((one) => one === state))
    throw new UsageError(`There is no state "${state}". ${suggest(state, STATES)}`);
  if ((flags.text?.length ?? 0) > MAX_TEXT_LENGTH)
    throw new UsageError(`--text can have at most ${MAX_TEXT_LENGTH} characters. Look for a part of it.`);
  const filter: InboxFilter = Object.fromEntries(TEXT_KEYS.flatMap((key) => (key in flags ? [[key, flags[key]]] : [])));
  const now = Date.now();
  if (flags.since !== undefined) filter.since = readTime("since", flags.since, now);
  if (flags.until !== undefined) filter.until = readTime("until", flags.until, now);
  if (filter.since !== undefined && filter.until !== undefined && filter.since >= filter.until)
    throw new UsageError(`--since, ${showTime(filter.since)}, must be before --until, ${showTime(filter.until)}.`);
  return filter;
}

/** Says how the filter was understood, as in ` with state "dead"`. It is empty for an empty filter. */
export function describeFilter({ since, until, ...texts }: InboxFilter): string {
  const parts = Object.entries(texts).map(([key, value]) => `${key} "${value}"`);
  const times = [since && `since ${showTime(since)}`, until !== undefined && `before ${showTime(until)}`].filter(
    Boolean,
  );
  const values = parts.length > 0 ? ` with ${parts.join(" and ")}` : "";
  return times.length > 0 ? `${values} received ${times.join(" and ")}` : values;
}
