import type { InboxView, ListedEvent } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventLink, eventsLink, link, listParams } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { badge, size, table, time, visible } from "./values.js";

/** A link to an event, in a sentence. */
export function eventName({ list }: Visit, inbox: InboxView, { ref, type }: ListedEvent): Html {
  return html`<a href="${eventLink("event", inbox, ref, list)}">${visible(type, 80)} #${ref}</a>`;
}

/** A link to an event, in a list. */
export function eventType({ list }: Visit, inbox: InboxView, { ref, type }: ListedEvent): Html {
  return html`<a class="type" href="${eventLink("event", inbox, ref, list)}">${visible(type, 80)} <span class="muted">#${ref}</span></a>`;
}

/** What an event says. `bdi` keeps a text that runs from right to left from moving what is around it. */
export function summary({ words }: Visit, { summary, isTooLarge, bytes }: ListedEvent): Html | false {
  if (isTooLarge) return html`<span class="muted">${words.tooLarge(size(words, bytes))}</span>`;
  return summary !== undefined && html`<bdi>${visible(summary)}</bdi>`;
}

/** The same on a line of its own, after who said it. */
export function summaryLine(visit: Visit, event: ListedEvent): Html | false {
  const text = summary(visit, event);
  const speaker = event.speaker && html`<span class="muted">${visit.words.speakers[event.speaker]}:</span> `;
  return text && html`<span class="summary">${speaker}${text}</span>`;
}

/** A link to a tenant's own list, unless its id is too long for an address. */
export function tenantName(inbox: InboxView, tenant: string): Html {
  const shown = visible(tenant, 40);
  return visible(tenant) === tenant ? html`<a href="${eventsLink(inbox, { tenant })}">${shown}</a>` : html`${shown}`;
}

/** The way back to the list that the visitor came from. */
export function trail(visit: Visit, inbox: InboxView): Html {
  return html`<p class="trail"><a href="${link("events", listParams(visit, inbox))}">${visit.words.events.title} · ${inbox.name}</a></p>`;
}

export async function eventTable(visit: Visit, inbox: InboxView, events: readonly ListedEvent[]): Promise<Html> {
  const { words, tenant, list } = visit;
  const { fields } = words;
  const withTenant = tenant === undefined && events.some((event) => event.tenant !== undefined);
  const row = (event: ListedEvent): Html => html`<tr data-key="${event.ref}">
    <td class="state">${badge(words, event)}</td>
    <td class="wide">${summaryLine(visit, event)} ${eventType(visit, inbox, event)}
      ${event.error && html`<span class="line error">${visible(event.error, 140)}</span>`}
      ${!event.error && event.summary === undefined && html`<span class="line muted code">${visible(event.id ?? "", 140)}</span>`}</td>
    <td class="subject" data-label="${fields.subject}">${event.subject !== undefined && html`<a href="${eventLink("subject", inbox, event.ref, list)}">${event.speaker && words.subject.chat} <span class="line code">${visible(event.subject, 80)}</span></a>`}</td>
    ${withTenant && html`<td class="tenant" data-label="${fields.tenant}">${event.tenant !== undefined && tenantName(inbox, event.tenant)}</td>`}
    <td data-label="${fields.tries}">${event.tries}</td>
    <td data-label="${fields.received}">${time(words, event.receivedAt)}</td></tr>`;
  const heads = [
    fields.state,
    fields.event,
    fields.subject,
    withTenant && fields.tenant,
    fields.tries,
    fields.received,
  ];
  return table("events", heads, (await inbox.withGists(events)).map(row));
}
