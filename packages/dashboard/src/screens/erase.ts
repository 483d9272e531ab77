// Erases a person from every inbox in one pass, since a first pass would destroy what links their id to their number.
import { timeLimit } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { link } from "../address.js";
import { postButton } from "../parts/buttons.js";
import { soughtForm, whom } from "../parts/whom.js";
import { filtersOf, readSought } from "../person.js";
import { assertCanWrite, type Screen, type Visit } from "../visit.js";
import { COUNT_LIMIT_MS } from "./confirm.js";

export async function eraseScreen(visit: Visit): Promise<Screen> {
  assertCanWrite(visit);
  const { words, inboxes } = visit;
  const sought = readSought(visit);
  const [filters, isTimeUp] = [filtersOf(sought), timeLimit(COUNT_LIMIT_MS)];
  const surveys = await Promise.all(
    inboxes.map(async (inbox) => {
      const asOf = await inbox.asOfNow();
      return { name: inbox.name, asOf, ...(await inbox.survey("erase", filters, asOf, isTimeUp)) };
    }),
  );
  const found = {
    events: surveys.reduce((sum, { events }) => sum + events, 0),
    refused: surveys.reduce((sum, { refused }) => sum + refused, 0),
    unidentified: surveys.reduce((sum, { unidentified }) => sum + unidentified, 0),
    isWhole: surveys.every(({ isWhole }) => isWhole),
    persons: [...new Set(surveys.flatMap(({ persons }) => persons))],
    tenants: [...new Set(surveys.flatMap(({ tenants }) => tenants))],
  };
  const hasTargets = found.events + found.refused > 0 || !found.isWhole;
  const label = words.confirm.action(words.changes.erase, found);
  const title = hasTargets ? `${label}?` : filters.length > 0 ? words.erase.nothing : words.erase.title;
  const action = link("erase", { ...sought, asOf: surveys.map(({ asOf }) => `${asOf.upToRef}-${asOf.changedBefore}`) });
  const counts = surveys.map(({ name, events }) => html`<dt>${name}</dt><dd>${words.eventCount(events)}</dd>`);

  const content = html`<div class="card dialog"><h1>${title}</h1>
    ${filters.length > 0 && html`<dl class="details">${counts}</dl>`}
    <p>${words.confirm.erase}</p>
    ${!found.isWhole && html`<p class="warning">${words.confirm.notAllCounted(COUNT_LIMIT_MS / 1000)}</p>`}
    ${found.refused > 0 && html`<p class="warning">${words.confirm.refusedToo(found.refused)}</p>`}
    ${whom(visit, sought, found)}
    ${soughtForm(visit, sought, found)}
    <div class="buttons">${hasTargets && postButton(visit, action, label, "danger")}
      <a class="button" href="${link("events")}">${words.confirm.back}</a></div></div>`;
  return { title, section: "events", content };
}
