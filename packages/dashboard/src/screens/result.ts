// What became of the events that an action has changed. They no longer match its filter, so the address lists them.
import { isRef } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { FOLLOWED } from "../actions.js";
import { eventsLink, readCount, readInbox } from "../address.js";
import { eventTable } from "../parts/event-table.js";
import { isUnfinished, live } from "../parts/values.js";
import { pauseWarning } from "../parts/warnings.js";
import type { Html, Screen, Visit } from "../visit.js";

export async function resultScreen(visit: Visit): Promise<Screen> {
  const { title } = visit.words.result;
  const content = visit.query.has("counts") ? erasedByInbox(visit) : await changedEvents(visit);
  return { title, section: "events", content: html`<h1>${title}</h1>${content}` };
}

function erasedByInbox({ query, inboxes, words }: Visit): Html {
  const counts = query.get("counts")?.split("-") ?? [];
  const rows = inboxes.map(
    ({ name }, index) => html`<dt>${name}</dt><dd>${words.done.erase(Number(counts[index]) || 0)}</dd>`,
  );
  return html`<div class="card"><dl class="details">${rows}</dl></div>`;
}

async function changedEvents(visit: Visit): Promise<Html> {
  const { words, query } = visit;
  const inbox = readInbox(visit);
  const refs = (query.get("refs") ?? "").split("-").filter(isRef).slice(0, FOLLOWED);
  const events = await inbox.listed(refs.map(Number));
  const unfinished = events.filter(isUnfinished);
  const content = html`<p class="muted">${unfinished.length > 0 ? words.result.following : words.result.settled}
      ${(readCount(visit, "count") ?? 0) > FOLLOWED && words.result.first(FOLLOWED)}</p>
    <div>${unfinished.length > 0 && (await pauseWarning(visit, inbox, unfinished))}</div>
    ${events.length > 0 && html`<div class="card">${eventTable(visit, inbox, events)}</div>`}`;
  return html`${live("result", content, unfinished.length > 0)}
    <p><a class="button" href="${eventsLink(inbox)}">${words.events.title} · ${inbox.name}</a></p>`;
}
