import { formsOf, type InboxView, valuesIn } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import {
  areTimesSwapped,
  CHANGES,
  eventsLink,
  type Filter,
  filterParams,
  link,
  readCursor,
  readFilterAsFarAsItGoes,
  readInbox,
  toList,
} from "../address.js";
import { eraseButton, postButton } from "../parts/buttons.js";
import { eventTable } from "../parts/event-table.js";
import { filterForm } from "../parts/filter-form.js";
import { pauseNotice } from "../parts/notice.js";
import { empty, isUnfinished, visible } from "../parts/values.js";
import { noPhonesWarning, pauseWarning, SEARCH_MS, stoppedWarning, workWarnings } from "../parts/warnings.js";
import type { Html, Problem, Screen, Visit } from "../visit.js";

const PAGE_SIZE = 50;
/** The types to choose from are those of this many of the newest events. */
const TYPES_AMONG = 200;

export async function eventsScreen(visit: Visit): Promise<Screen | string> {
  const { words, query, canWrite } = visit;
  const inbox = readInbox(visit);
  const { filter, faults } = readFilterAsFarAsItGoes(visit);
  if (faults.length > 0) return faultyFilterScreen(visit, inbox, filter, faults);
  const start = readCursor(visit);
  // The form sends its empty fields too. This gives an address that is fit to share.
  if (query.has("typed")) return eventsLink(inbox, filter);

  const page = await inbox.find(filter, { limit: PAGE_SIZE, cursor: start, withinMs: SEARCH_MS });
  const { events, cursor, stoppedAt } = page;
  const respelled = events.length === 0 && !start && (await asStored(inbox, filter));
  if (respelled) return eventsLink(inbox, respelled);

  const isOffered = {
    replay: inbox.mayRerun || filter.state !== "handled",
    discard: true,
  };
  const values = [filter.person, filter.subject, filter.id, filter.text].filter((value) => value !== undefined);
  const bulk = CHANGES.filter((change) => isOffered[change]).map(
    (change) =>
      html`<a class="button" href="${link("confirm", { ...filterParams(inbox, filter), change })}">${words.changes[change]}…</a>`,
  );
  const list =
    events.length > 0
      ? await eventTable({ ...visit, list: toList(inbox, filter, start) }, inbox, events)
      : stoppedAt === undefined
        ? await nothingFound(visit, inbox, filter)
        : empty(words.events.noMatchYet, words.events.noMatchYetAdvice);
  const content = html`${await pauseNotice(visit, inbox)}
    <div class="heading"><h1>${words.events.title}</h1>${inboxTabs(visit, inbox, filter)}${await tenantSwitch(visit, inbox, filter)}</div>
    ${filterForm(visit, inbox, filter, events[0]?.error)}
    ${await pauseWarning(visit, inbox, [...events, filter])}
    ${events.some(isUnfinished) && (await workWarnings(visit, inbox))}
    ${events.length === 0 && noPhonesWarning(visit, [inbox], values)}
    ${stoppedWarning(visit, inbox, filter, page)}
    <div class="card">
      ${canWrite && events.length > 0 && html`<div class="buttons bulk"><span class="muted">${words.events.allThatMatch}</span>${bulk}</div>`}
      ${list}
    </div>
    <div class="buttons">
      ${events.length > 0 && eraseButton(visit, values, filter.tenant)}
      ${start && html`<a class="button" href="${eventsLink(inbox, filter)}">${words.events.newest}</a>`}
      ${cursor && stoppedAt === undefined && html`<a class="button" rel="next" href="${eventsLink(inbox, filter, cursor)}">${words.events.older}</a>`}
    </div>`;
  return { title: `${words.events.title} · ${inbox.name}`, section: "events", content };
}

/** It lists nothing, since a filter that lacks the wrong value would match more than was meant. */
function faultyFilterScreen(visit: Visit, inbox: InboxView, filter: Filter, faults: readonly Problem[]): Screen {
  const { events } = visit.words;
  const swapped = areTimesSwapped(filter) && eventsLink(inbox, { ...filter, since: filter.until, until: filter.since });
  const content = html`<h1>${events.title}</h1>
    <p class="warning" role="alert">${faults.map(({ message }) => message).join(" ")} ${swapped && html`<a href="${swapped}">${events.swap}</a>`}</p>
    ${filterForm(visit, inbox, filter, undefined)}`;
  return { title: `${events.title} · ${inbox.name}`, section: "events", content, status: 400 };
}

/** Any tenant can be paused from its own list. */
async function tenantSwitch(visit: Visit, inbox: InboxView, filter: Filter): Promise<Html | false> {
  const { tenant } = filter;
  if (tenant === undefined || !visit.canWrite || visit.tenant !== undefined) return false;
  const action = (await inbox.pauses([tenant])).tenants.length > 0 ? "resume" : "pause";
  const address = link(action, { inbox: inbox.name, tenant, from: "events", list: toList(inbox, filter) });
  return postButton(visit, address, `${visit.words.overview[`${action}Tenant`]} ${visible(tenant, 20)}`);
}

/** The same filter with one value as it is stored, if it was given as the sender or a person writes it and that finds an event. */
async function asStored(inbox: InboxView, filter: Filter): Promise<Filter | undefined> {
  const changes = (["id", "type", "subject", "person", "text"] as const).flatMap((field) => {
    const given = filter[field];
    if (given === undefined) return [];
    const forms = field === "text" ? valuesIn(given) : formsOf(given);
    const stored = field === "id" || field === "type" ? forms.flatMap((form) => inbox.storedForms(field, form)) : [];
    return [...new Set([...forms, ...stored])].filter((form) => form !== given).map((form) => ({ [field]: form }));
  });
  for (const change of changes) {
    const other = { ...filter, ...change };
    if ((await inbox.find(other, { limit: 1, withinMs: SEARCH_MS })).events.length > 0) return other;
  }
  return undefined;
}

async function nothingFound({ words, tenant }: Visit, inbox: InboxView, filter: Filter): Promise<Html> {
  if (Object.keys(filter).length === 0)
    return empty(words.overview.empty, words.overview[tenant === undefined ? "emptyAdvice" : "emptyForTenant"]);
  const newest = filter.type === undefined ? [] : (await inbox.find({}, { limit: TYPES_AMONG })).events;
  const types = [...new Set(newest.map(({ type }) => type))].sort();
  if (types.length === 0 || types.includes(filter.type ?? ""))
    return empty(words.events.noMatch, words.events.noMatchAdvice);
  const choices = types.map(
    (type) => html` <a href="${eventsLink(inbox, { ...filter, type })}">${visible(type, 80)}</a>`,
  );
  return empty(words.events.noMatch, html`${words.events.types}${choices}`);
}

function inboxTabs({ inboxes, words }: Visit, chosen: InboxView, filter: Filter): Html {
  const tabs = inboxes.map(
    (inbox) =>
      html`<a href="${eventsLink(inbox, filter)}" aria-current="${String(inbox === chosen)}">${inbox.name}</a>`,
  );
  return html`<nav class="tabs" aria-label="${words.fields.inbox}">${tabs}</nav>`;
}
