// Finds the items in one of Meta's bodies. Everything in the body belongs to some part, so splitting loses nothing.
import { type Fields, fieldOf, isFields } from "../../verification/payload.js";
import { listOf } from "../items.js";
import { matchContacts } from "./people.js";

/** The lists of an entry that hold items. */
export const ENTRY_LISTS: readonly string[] = ["messaging", "standby", "changes"];

/** The lists of a WhatsApp change's value that hold items. */
export const VALUE_LISTS: readonly string[] = [
  "messages",
  "statuses",
  "message_echoes",
  "calls",
  "groups",
  "user_preferences",
  "user_id_update",
  "state_sync",
  "history",
];

/** Every envelope repeats the fields around its item, so with very many the work would grow faster than the body. */
const MAX_SHARED_FIELDS = 64;

/** One item, or something that is in no known list. */
export interface Part {
  readonly entry: unknown;
  /** The element of the entry's `changes` that it is in, if any. */
  readonly change?: unknown;
  /** The list that it is in. What is in no known list has none. */
  readonly list?: string;
  readonly item: unknown;
  /** Its own element of `contacts`. */
  readonly contact?: unknown;
  /** Builds the entry that holds this part alone. */
  alone(): unknown;
}

interface Sorted {
  /** The fields that every item's envelope repeats. */
  shared: Fields;
  lists: [name: string, items: unknown[]][];
  /** Unknown lists and objects. They may hold anyone's data, so they go with no item. */
  rest: Fields | undefined;
}

/** Sorts an object's fields. It gives nothing for one with too many, or with one that an assignment would not copy. */
function sortFields(fields: unknown, listNames: readonly string[], sharedNames: readonly string[]): Sorted | undefined {
  if (!isFields(fields)) return undefined;
  const sorted: Sorted = { shared: {}, lists: [], rest: undefined };
  const names = Object.keys(fields);
  if (names.length > MAX_SHARED_FIELDS || names.includes("__proto__")) return undefined;
  for (const name of names) {
    const value = fields[name];
    const isEmpty = Array.isArray(value) ? value.length === 0 : !isFields(value);
    if (isEmpty || sharedNames.includes(name)) sorted.shared[name] = value;
    else if (Array.isArray(value) && listNames.includes(name)) sorted.lists.push([name, value]);
    else sorted.rest = { ...sorted.rest, [name]: value };
  }
  return sorted;
}

/** Whether a body holds nothing beside its entries that could be one person's. */
export function canSplit(event: unknown): event is Fields {
  const sorted = sortFields(event, ["entry"], []);
  return sorted !== undefined && !sorted.rest;
}

/** A request's id, its items, its splitting and its rule all read the same parsed body before any handler gets it. */
const partsByEvent = /* @__PURE__ */ new WeakMap<Fields, readonly Part[]>();

export function findParts(event: unknown): readonly Part[] {
  if (!isFields(event)) return [];
  const known = partsByEvent.get(event);
  if (known) return known;
  const parts: Part[] = [];
  partsByEvent.set(event, parts);
  const isWhatsApp = fieldOf(event, "object") === "whatsapp_business_account";
  for (const entry of listOf(fieldOf(event, "entry"))) addEntry(parts, entry, isWhatsApp);
  return parts;
}

function addEntry(parts: Part[], entry: unknown, isWhatsApp: boolean): void {
  const sorted = sortFields(entry, ENTRY_LISTS, ["changed_fields", "hop_context"]);
  if (!sorted?.lists.length) return void parts.push({ entry, item: entry, alone: () => entry });
  const { shared, lists, rest } = sorted;
  for (const [list, items] of lists) {
    const wrap = (item: unknown): Fields => ({ ...shared, [list]: [item] });
    for (const item of items) {
      if (list !== "changes") parts.push({ entry, list, item, alone: () => wrap(item) });
      else if (!isWhatsApp || !addWhatsAppChange(parts, entry, item, wrap)) parts.push(wholeChange(entry, item, wrap));
    }
  }
  if (!rest) return;
  // The lists stay, empty, for a handler that loops over them.
  const item = { ...shared, ...rest, ...Object.fromEntries(lists.map(([list]) => [list, []])) };
  parts.push({ entry, item, alone: () => item });
}

function wholeChange(entry: unknown, change: unknown, wrap: (change: unknown) => Fields): Part {
  return { entry, change, item: fieldOf(change, "value"), alone: () => wrap(change) };
}

/** Adds nothing, and gives false, if the change holds no known list. */
function addWhatsAppChange(parts: Part[], entry: unknown, change: unknown, wrap: (change: unknown) => Fields): boolean {
  const value = fieldOf(change, "value");
  // The errors beside a call are that call's.
  const isOfCalls = VALUE_LISTS.every((list) => listOf(fieldOf(value, list)).length > 0 === (list === "calls"));
  const sorted = sortFields(value, VALUE_LISTS, isOfCalls ? ["metadata", "errors"] : ["metadata"]);
  const around = sortFields(change, [], ["value"]);
  if (!sorted?.lists.length || !around) return false;
  const withFields = (fields: Fields): Fields => ({ ...around.shared, value: { ...sorted.shared, ...fields } });

  const found: { list: string; item: unknown }[] = [];
  for (const [list, items] of sorted.lists) {
    for (const item of list === "history" ? items.flatMap(splitHistory) : items) found.push({ list, item });
  }
  const { contacts, ...rest } = sorted.rest ?? {};
  const { own, left } = matchContacts(listOf(contacts), found);
  for (const [index, { list, item }] of found.entries()) {
    const contact = own[index];
    const alone = (): Fields =>
      wrap(withFields({ ...(contact !== undefined && { contacts: [contact] }), [list]: [item] }));
    parts.push({ entry, change, list, item, contact, alone });
  }
  for (const contact of left) parts.push(wholeChange(entry, withFields({ contacts: [contact] }), wrap));
  if (isFields(contacts)) rest.contacts = contacts;
  if (around.rest || Object.keys(rest).length > 0) {
    parts.push(wholeChange(entry, { ...withFields(rest), ...around.rest }, wrap));
  }
  return true;
}

/** A chunk of history holds a thread for each person. */
function splitHistory(chunk: unknown): unknown[] {
  const sorted = sortFields(chunk, ["threads"], ["metadata"]);
  if (!sorted?.lists.length) return [chunk];
  const { shared, rest } = sorted;
  const chunks = listOf(fieldOf(chunk, "threads")).map((thread) => ({ ...shared, threads: [thread] }));
  return rest ? [...chunks, { ...shared, ...rest, threads: [] }] : chunks;
}

export function phoneNumberIdOf({ change }: Part): unknown {
  return fieldOf(fieldOf(fieldOf(change, "value"), "metadata"), "phone_number_id");
}

/** The media of old messages follows in `messages`, under the field `history`. */
export function isHistory({ list, change }: Part): boolean {
  return list === "history" || (list !== undefined && fieldOf(change, "field") === "history");
}
