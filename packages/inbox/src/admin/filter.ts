// Checks the filters that users give.
import { assertOption, assertText, rejectUnknownOptions, wrongOption } from "@hooklatch/core/internal/inbox";
import { type InboxFilter, STATES, type State } from "../storage/values.js";

const KEYS = ["ref", "id", "subject", "person", "type", "tenant", "state", "since", "until", "text"];

/** At worst, a search costs the length of its text for each character of a body. */
export const MAX_TEXT_LENGTH = 1000;

export function isRef(value: string): boolean {
  return /^[1-9]\d{0,14}$/.test(value);
}

/** These say whose events are meant. One that is `undefined` most often comes from a lookup that has missed. */
const OWNER_KEYS = ["ref", "id", "subject", "person", "tenant"];

/** For a call that only reads. Any other key that is `undefined` is as good as none. */
export function readFilter(filter: InboxFilter = {}): InboxFilter {
  rejectUnknownOptions(filter, KEYS);
  const entries = Object.entries(filter);
  for (const [name, value] of entries) {
    const expected = "text, but it is undefined, which would match everyone's events. To mean that, leave the key out";
    assertOption(value !== undefined || !OWNER_KEYS.includes(name), name, expected);
  }
  return checked(entries.filter(([, value]) => value !== undefined));
}

/** For a call that changes events, nothing may be left to chance: `erase({ person: undefined })` must never mean everyone. */
export function readStrictFilter(filter: InboxFilter): InboxFilter {
  const expected = "an object with at least one key. To mean every event, give { since: 0 }";
  assertOption(typeof filter === "object" && filter !== null && Object.keys(filter).length > 0, "filter", expected);
  rejectUnknownOptions(filter, KEYS);
  return checked(Object.entries(filter));
}

function checked(entries: [string, unknown][]): InboxFilter {
  for (const [name, value] of entries) {
    if (name === "since" || name === "until") {
      if (typeof value !== "number" || !(Math.abs(value) <= 8.64e15))
        throw wrongOption(name, "epoch milliseconds, as Date.now() gives", value);
      continue;
    }
    assertText(name, value, "text that is not empty");
    if (name === "text") {
      const expected = `at most ${MAX_TEXT_LENGTH.toLocaleString("en")} characters long. Look for a part of it`;
      assertOption(value.length <= MAX_TEXT_LENGTH, name, expected);
    }
    if (name === "state") assertOption(STATES.includes(value as State), name, `one of ${STATES.join(", ")}`);
    if (name === "ref")
      assertOption(isRef(value), name, "an event's ref, which is all digits. The sender's own id is \"id\"");
  }
  return Object.fromEntries(entries);
}
