// One box for an id of any kind. Every indexed field is tried first, and the bodies only if none has it.
import { type InboxView, isRef, type ListedEvent, type WideFilter } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventLink, eventsLink, link } from "../address.js";
import { eventTable } from "../parts/event-table.js";
import { empty, visible } from "../parts/values.js";
import type { Html, Screen, Visit } from "../visit.js";
import { TEXT_SEARCH_MS } from "./events.js";

const SHOWN = 10;
/** What a provider puts before the id that its sender shows. */
const ID_PREFIXES: Readonly<Record<string, readonly string[]>> = { zazz: ["message_received:", "message_sent:"] };

type Field = "ref" | "id" | "subject" | "person" | "tenant" | "type" | "text";

interface Finding {
  readonly inbox: InboxView;
  readonly field: Field;
  readonly filter: WideFilter;
  readonly events: readonly ListedEvent[];
  readonly cursor: string | undefined;
  readonly timedOut: boolean;
}

async function look(inbox: InboxView, field: Field, value: string): Promise<Finding[]> {
  const filter = { [field]: value };
  const page = await inbox.find(filter, { limit: SHOWN, withinMs: TEXT_SEARCH_MS });
  return page.events.length > 0 || page.timedOut ? [{ inbox, field, filter, ...page }] : [];
}

async function lookUp({ tenant }: Visit, inbox: InboxView, sought: string): Promise<Finding[]> {
  const ref = sought.replace(/^#/, "");
  const guesses: [Field, string][] = isRef(ref) ? [["ref", ref]] : [];
  const fields: Field[] = ["id", "subject", "person", "type", ...(tenant === undefined ? ["tenant" as const] : [])];
  // Some tools show a UUID in capitals.
  for (const value of new Set([sought, sought.toLowerCase()])) {
    for (const field of fields) guesses.push([field, value]);
    for (const prefix of ID_PREFIXES[inbox.sender] ?? []) guesses.push(["id", prefix + value]);
  }
  const findings: Finding[] = [];
  for (const [field, value] of guesses) findings.push(...(await look(inbox, field, value)));
  return findings;
}

export async function searchScreen(visit: Visit): Promise<Screen | string> {
  const { words, inboxes, query } = visit;
  // An id that was copied from JSON or from a log may bring its quotes and a comma.
  const sought = (query.get("q") ?? "").trim().replace(/^(["'`])(.+)\1,?$/s, "$2");
  if (!sought) return link("events");

  let findings = (await Promise.all(inboxes.map((inbox) => lookUp(visit, inbox, sought)))).flat();
  const [only] = findings;
  const [event] = only?.events ?? [];
  if (only && event && findings.length === 1 && only.events.length === 1)
    return eventLink("event", only.inbox, event.ref);
  if (!only) {
    const searchable = inboxes.filter((inbox) => inbox.canSearchText);
    findings = (await Promise.all(searchable.map((inbox) => look(inbox, "text", sought)))).flat();
  }

  const content = html`<h1>${words.search.title}: <span class="code">${visible(sought, 80)}</span></h1>
    ${findings.map((finding) => section(visit, finding))}
    ${findings.length === 0 && html`<div class="card">${empty(words.search.nothing, words.search.nothingAdvice)}</div>`}`;
  return { title: words.search.title, content };
}

function section(visit: Visit, { inbox, field, filter, events, cursor, timedOut }: Finding): Html {
  const { words } = visit;
  return html`<section class="card">
    <div class="heading"><h2>${inbox.name} · ${words.fields[field]}</h2>
      <a class="button" href="${eventsLink(inbox, filter)}">${cursor ? words.search.showAll : words.search.open}</a></div>
    ${timedOut && html`<p class="warning">${words.events.timedOut(TEXT_SEARCH_MS / 1000)} <a href="${eventsLink(inbox, filter, cursor)}">${words.events.searchOn}</a></p>`}
    ${events.length > 0 && eventTable(visit, inbox, events)}</section>`;
}
