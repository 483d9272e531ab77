import type { Awaitable } from "../../util/awaitable.js";
import { type Fields, fieldOf, isFields } from "../../verification/payload.js";
import type { Batching } from "../../verification/scheme.js";
import { listOf, readableId } from "../items.js";
import { fingerprint, hashOf } from "../rule-parts.js";
import { canSplit, ENTRY_LISTS, findParts, type Part, phoneNumberIdOf, VALUE_LISTS } from "./parts.js";
import { personOfItem } from "./people.js";

/** A message has each of these statuses once, and in this order. */
export const STATUSES: readonly unknown[] = ["sent", "delivered", "read", "played", "failed"];

export const batching: Batching = {
  split(event) {
    if (!canSplit(event)) return [];
    const parts = findParts(event);
    return parts.length === 1 ? [event] : parts.map((part) => ({ ...event, entry: [part.alone()] }));
  },
  idOf: (envelope) => idOfOnlyItem(envelope) ?? hashOf(envelope),
  // Items that came in one list go back into one, for a handler that reads only `entry[0].changes[0]`.
  join: (envelopes) => ({
    ...(envelopes[0] as Fields),
    entry: joinEntries(envelopes.flatMap((envelope) => listOf(fieldOf(envelope, "entry")))),
  }),
};

/** Gives nothing unless the body holds exactly one item. */
export function idOfOnlyItem(event: unknown): Awaitable<string> | undefined {
  const [part, another] = canSplit(event) ? findParts(event) : [];
  if (!part || another) return undefined;
  const object = fieldOf(event, "object");
  // What is in no known list may have no time but its entry's, which therefore counts.
  if (!part.list) return hashOf([object, part.alone()]);
  // An entry's time is that of the batch, so it is left out.
  const scope = [object, fieldOf(part.entry, "id"), phoneNumberIdOf(part), fieldOf(part.change, "field")];
  return ownIdOf(object, part) ?? hashOf([scope, part.list, part.item]);
}

function ownIdOf(object: unknown, part: Part): string | undefined {
  const { entry, change, list, item } = part;
  if (!isFields(item)) return undefined;
  // The media of an old message comes under another field, with the id of its placeholder.
  const scope = [phoneNumberIdOf(part), fieldOf(change, "field")];
  switch (list) {
    case "messages":
    case "message_echoes":
      // The type counts, so that a message is not taken for an `unsupported` placeholder that has its id.
      return readableId([...scope, list === "messages" ? "message" : "echo", item.type], item.id);
    case "statuses": {
      // A payment can fail once for each attempt.
      if (!STATUSES.includes(item.status) || item.type === "payment") return undefined;
      if (item.recipient_type !== "group") return readableId([...scope, "status", item.status], item.id);
      const { userId, phone } = personOfItem(list, item);
      return readableId([...scope, "member", userId ?? phone, item.status], item.id);
    }
    case "calls":
      return item.event === "connect" || item.event === "terminate"
        ? readableId([...scope, "call", item.event], item.id)
        : undefined;
    case "messaging":
    case "standby": {
      // A deletion reuses its message's `mid`. Instagram's rule for `mid` is not known, so its items are hashed.
      if (object !== "page" || fieldOf(item.message, "is_deleted")) return undefined;
      const kind = fieldOf(item.message, "is_echo") ? "echo" : "message";
      return readableId([fieldOf(entry, "id"), list, kind], fieldOf(item.message, "mid"));
    }
    default:
      return undefined;
  }
}

function joinEntries(entries: readonly unknown[]): unknown[] {
  return groupBy(entries, (entry) => keyBesideLists(entry, ENTRY_LISTS)).map((group) => {
    if (group.length === 1) return group[0];
    const entry = joinLists(group, ENTRY_LISTS);
    return Array.isArray(entry.changes) ? { ...entry, changes: joinChanges(entry.changes) } : entry;
  });
}

function joinChanges(changes: readonly unknown[]): unknown[] {
  const keyOf = (change: unknown): string | undefined => {
    const value = fieldOf(change, "value");
    const key = fieldOf(value, "metadata") ? keyBesideLists(value, VALUE_LISTS, "contacts") : undefined;
    return key && fingerprint({ ...(change as Fields), value: key });
  };
  return groupBy(changes, keyOf).map((group) => {
    if (group.length === 1) return group[0];
    const values = group.map((change) => fieldOf(change, "value"));
    const value = joinLists(values, ["contacts", ...VALUE_LISTS]);
    if (Array.isArray(value.contacts)) value.contacts = [...new Set(value.contacts)];
    return { ...(group[0] as Fields), value };
  });
}

/** It is the same for objects that differ only in these lists. An object with no item in any of them has none. */
function keyBesideLists(fields: unknown, lists: readonly string[], otherList?: string): string | undefined {
  if (!isFields(fields) || !lists.some((name) => listOf(fields[name]).length > 0)) return undefined;
  const isJoined = (name: string): boolean =>
    (lists.includes(name) || name === otherList) && Array.isArray(fields[name]);
  return fingerprint(Object.entries(fields).filter(([name]) => !isJoined(name)));
}

/** A value with no key is a group by itself. */
function groupBy(values: readonly unknown[], keyOf: (value: unknown) => string | undefined): unknown[][] {
  const groups = new Map<string | number, unknown[]>();
  for (const [index, value] of values.entries()) {
    const key = keyOf(value) ?? index;
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return [...groups.values()];
}

function joinLists(group: readonly unknown[], lists: readonly string[]): Fields {
  const joined = { ...(group[0] as Fields) };
  for (const name of lists) {
    const items = group.flatMap((fields) => listOf(fieldOf(fields, name)));
    if (items.length > 0) joined[name] = items;
  }
  return joined;
}
