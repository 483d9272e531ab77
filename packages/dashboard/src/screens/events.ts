import { type InboxView, STATES, type WideFilter } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import {
  CHANGES,
  eventsLink,
  filterParams,
  link,
  readCursor,
  readFilter,
  readInbox,
  TEXT_FIELDS,
  TIME_FIELDS,
} from "../address.js";
import { eventTable } from "../parts/event-table.js";
import { empty, visible } from "../parts/values.js";
import type { Html, Screen, Visit } from "../visit.js";

const PAGE_SIZE = 50;
export const TEXT_SEARCH_MS = 2000;

export async function eventsScreen(visit: Visit): Promise<Screen | string> {
  const { words, query, canWrite } = visit;
  const inbox = readInbox(visit);
  const [filter, start] = [readFilter(visit, inbox), readCursor(visit)];
  // The form sends its empty fields too. This gives an address that is fit to share.
  if (query.has("typed")) return eventsLink(inbox, filter);

  const page = { limit: PAGE_SIZE, cursor: start, withinMs: TEXT_SEARCH_MS };
  const { events, cursor, timedOut } = await inbox.find(filter, page);
  const isFiltered = Object.keys(filter).length > 0;
  const nothing = isFiltered
    ? empty(words.events.noMatch, words.events.noMatchAdvice)
    : empty(words.overview.empty, words.overview.emptyAdvice);
  const bulk = CHANGES.filter((change) => isFiltered || change !== "erase").map(
    (change) =>
      html`<a class="button" href="${link("confirm", { ...filterParams(inbox, filter), change })}">${words.changes[change]}…</a>`,
  );

  const content = html`<div class="heading"><h1>${words.events.title}</h1>${inboxTabs(visit, inbox, filter)}</div>
    ${filterForm(visit, inbox, filter)}
    ${timedOut && html`<p class="warning">${words.events.timedOut(TEXT_SEARCH_MS / 1000)}</p>`}
    <div class="card">
      ${canWrite && events.length > 0 && html`<div class="buttons bulk"><span class="muted">${words.events.allThatMatch}</span>${bulk}</div>`}
      ${events.length > 0 ? eventTable(visit, inbox, events) : timedOut ? empty(words.events.noMatchYet, words.events.noMatchYetAdvice) : nothing}
    </div>
    <div class="buttons">
      ${start && html`<a class="button" href="${eventsLink(inbox, filter)}">${words.events.newest}</a>`}
      ${cursor && html`<a class="button" rel="next" href="${eventsLink(inbox, filter, cursor)}">${timedOut ? words.events.searchOn : words.events.older}</a>`}
    </div>`;
  return { title: `${words.events.title} · ${inbox.name}`, section: "events", content };
}

function inboxTabs({ inboxes, words }: Visit, chosen: InboxView, { state, since, until }: WideFilter): Html {
  const tabs = inboxes.map(
    (inbox) =>
      html`<a href="${eventsLink(inbox, { state, since, until })}" aria-current="${String(inbox === chosen)}">${inbox.name}</a>`,
  );
  return html`<nav class="tabs" aria-label="${words.fields.inbox}">${tabs}</nav>`;
}

function filterForm({ words, tenant }: Visit, inbox: InboxView, filter: WideFilter): Html {
  const { fields } = words;
  const params = filterParams(inbox, filter);
  const states = STATES.map(
    (state) => html`<option value="${state}" ${state === filter.state && "selected"}>${words.states[state]}</option>`,
  );
  const texts = TEXT_FIELDS.filter(
    (name) => (name !== "tenant" || tenant === undefined) && (name !== "text" || inbox.canSearchText),
  ).map((name) => html`<label>${fields[name]}<input name="${name}" value="${filter[name]}"></label>`);
  const times = TIME_FIELDS.map(
    (name) => html`<label class="time"><span>${fields[name]} (<span data-zone>UTC</span>)</span>
      <input type="datetime-local" step="1" name="${name}" value="${String(params[name] ?? "").slice(0, 19)}"></label>`,
  );
  // These two come from links, and have no field of their own.
  const fixed = (["error", "ref"] as const).map(
    (name) =>
      filter[name] !== undefined &&
      html`<p class="fixed"><input type="hidden" name="${name}" value="${params[name]}">${fields[name]}: <span class="code">${visible(filter[name])}</span></p>`,
  );
  return html`<form class="card filter" aria-label="${words.events.filter}">
    <input type="hidden" name="view" value="events"><input type="hidden" name="inbox" value="${inbox.name}"><input type="hidden" name="typed">
    <label>${fields.state}<select name="state"><option value="">${words.events.anyState}</option>${states}</select></label>
    ${texts}${times}
    <div class="buttons"><button class="primary">${words.events.filter}</button><a class="button" href="${eventsLink(inbox)}">${words.events.clear}</a></div>
    ${fixed}
    ${filter.text !== undefined && html`<p class="fixed muted">${words.events.textNote(TEXT_SEARCH_MS / 1000)}</p>`}
  </form>`;
}
