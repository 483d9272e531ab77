import { type InboxView, STATES } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventsLink, type Filter, filterParams, TEXT_FIELDS, TIME_FIELDS } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { visible } from "./values.js";
import { SEARCH_MS } from "./warnings.js";

/** Without `autocomplete="off"`, Back would show the last filter over another list. On a phone, the script folds the form away. */
export function filterForm(
  { words, tenant }: Visit,
  inbox: InboxView,
  filter: Filter,
  errorOfGroup: string | undefined,
): Html {
  const { fields } = words;
  const params = filterParams(inbox, filter);
  const states = STATES.map(
    (state) => html`<option value="${state}" ${state === filter.state && "selected"}>${words.states[state]}</option>`,
  );
  const texts = TEXT_FIELDS.filter((name) => name !== "tenant" || tenant === undefined).map(
    (name) => html`<label>${fields[name]}<input name="${name}" value="${filter[name]}"></label>`,
  );
  const times = TIME_FIELDS.map(
    (name) => html`<label class="time"><span>${fields[name]} (<span data-zone>UTC</span>)</span>
      <input type="datetime-local" step="1" name="${name}" value="${String(params[name] ?? "").slice(0, 19)}"></label>`,
  );
  // These come from links, and have no field of their own.
  const fixed = (["group", "ref"] as const).map(
    (name) =>
      filter[name] !== undefined &&
      html`<p class="fixed"><input type="hidden" name="${name}" value="${params[name]}">${fields[name]}:
        <span class="code">${visible(name === "group" ? errorOfGroup || words.events.chosenError : filter[name])}</span></p>`,
  );
  const inUse = (Object.keys(filter) as (keyof Filter)[]).map((name) => fields[name]);
  return html`<details class="card filter-box" open><summary>${words.events.filterBy(inUse.join(", "))}</summary>
    <form class="filter" aria-label="${words.events.filter}" autocomplete="off">
    <input type="hidden" name="view" value="events"><input type="hidden" name="inbox" value="${inbox.name}"><input type="hidden" name="typed">
    <label>${fields.state}<select name="state"><option value="">${words.events.anyState}</option>${states}</select></label>
    ${texts}${times}
    <div class="buttons"><button class="primary">${words.events.filter}</button><a class="button" href="${eventsLink(inbox)}">${words.events.clear}</a></div>
    ${fixed}
    ${filter.text !== undefined && html`<p class="fixed muted">${words.events.textNote(SEARCH_MS / 1000)}</p>`}
  </form></details>`;
}
