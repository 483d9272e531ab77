import type { ListedEvent } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventsLink, readInbox } from "../address.js";
import { eventButtons } from "../parts/buttons.js";
import { eventCell } from "../parts/event-table.js";
import { badge, isFailing, isUnfinished, live, table, time, visible } from "../parts/values.js";
import { blockerWarning, pauseWarning } from "../parts/warnings.js";
import { type Html, Problem, type Screen, type Visit } from "../visit.js";
import { readEvent } from "./event.js";

const SHOWN = 100;

/** A subject is addressed by any one of its events, which also says whose it is. */
export async function subjectScreen(visit: Visit): Promise<Screen> {
  const { words } = visit;
  const { fields } = words;
  const inbox = readInbox(visit);
  const named = await readEvent(visit, inbox);
  const { subject, tenant, firstInLine: first } = named;
  if (subject === undefined) throw new Problem(404, words.problems.noSubject);
  const [{ events, hasOlder }, asOf] = [await inbox.ofSubject(named, SHOWN), await inbox.asOfNow()];
  const blocker = first && isFailing(first) ? first : undefined;

  const row = (
    event: ListedEvent,
  ): Html => html`<tr data-key="${event.ref}" class="${event.ref === blocker?.ref ? "blocker" : ""}">
    <td>${badge(words, event)}${event.ref === blocker?.ref && html`<span class="line">${words.subject.blocker}</span>`}</td>
    ${eventCell(inbox, event)}
    <td data-label="${fields.tries}">${event.tries}</td>
    <td>${time(words, event.happenedAt)}</td>
    <td>${eventButtons(visit, inbox, event, { asOf, from: "subject" })}</td></tr>`;
  const title = `${fields.subject} ${visible(subject, 80)}`;
  const timeline = html`<div>${await pauseWarning(visit, inbox, [named])}${blockerWarning(visit, inbox, first)}
    ${hasOlder && html`<p>${words.subject.latest(SHOWN)} <a href="${eventsLink(inbox, { subject, tenant })}">${words.search.showAll}</a></p>`}</div>
    <div class="card">${table("timeline", [fields.state, fields.event, fields.tries, fields.happened, fields.actions], events.map(row))}</div>`;
  const content = html`<p class="trail"><a href="${eventsLink(inbox)}">${words.events.title} · ${inbox.name}</a></p>
    <div class="heading"><h1>${title}</h1>${tenant !== undefined && html`<span class="tag">${fields.tenant}: ${visible(tenant, 40)}</span>`}</div>
    <p class="muted">${words.subject.order}</p>
    ${live("timeline", timeline, events.some(isUnfinished))}`;
  return { title, section: "events", content };
}
