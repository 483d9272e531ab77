import type { InboxView, ListedEvent } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventLink } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { badge, table, time, visible } from "./values.js";

/** A link to an event, in a sentence. */
export function eventName(inbox: InboxView, { ref, type }: ListedEvent): Html {
  return html`<a href="${eventLink("event", inbox, ref)}">${visible(type, 80)} #${ref}</a>`;
}

/** The event's type, as a link to it, over its last error or else its id. */
export function eventCell(inbox: InboxView, { ref, type, id, error }: ListedEvent): Html {
  return html`<td class="wide"><a class="type" href="${eventLink("event", inbox, ref)}">${visible(type, 80)} <span class="muted">#${ref}</span></a>
    <span class="line ${error ? "error" : "muted code"}">${visible(error || (id ?? ""), 140)}</span></td>`;
}

export function eventTable({ words, tenant }: Visit, inbox: InboxView, events: readonly ListedEvent[]): Html {
  const { fields } = words;
  const withTenant = tenant === undefined && events.some((event) => event.tenant !== undefined);
  const row = (event: ListedEvent): Html => html`<tr data-key="${event.ref}">
    <td>${badge(words, event)}</td>
    ${eventCell(inbox, event)}
    <td class="subject">${event.subject !== undefined && html`<a class="code" href="${eventLink("subject", inbox, event.ref)}">${visible(event.subject, 40)}</a>`}</td>
    ${withTenant && html`<td class="tenant">${visible(event.tenant ?? "", 40)}</td>`}
    <td data-label="${fields.tries}">${event.tries}</td>
    <td>${time(words, event.receivedAt)}</td></tr>`;
  const heads = [
    fields.state,
    fields.event,
    fields.subject,
    withTenant && fields.tenant,
    fields.tries,
    fields.received,
  ];
  return table("events", heads, events.map(row));
}
