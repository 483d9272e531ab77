// Warnings that several screens share.
import type { EventPage, InboxView, ListedEvent } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventsLink, type Filter } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { eventName } from "./event-table.js";
import { exactTime, isFailing, visible } from "./values.js";

export const SEARCH_MS = 2000;

/** For a screen that shows waiting events or offers a replay. Without `about`, the screen is about any tenant. */
export async function pauseWarning(
  { words }: Visit,
  inbox: InboxView,
  about?: readonly { readonly tenant?: string | undefined }[],
): Promise<Html | false> {
  const paused = await inbox.pauses(about && [...new Set(about.map(({ tenant }) => tenant))]);
  const tenants = paused.tenants.map((tenant) => visible(tenant, 40)).join(", ");
  const text = paused.inbox ? words.paused.inbox : tenants !== "" && words.paused.tenants(tenants);
  return text !== false && html`<p class="warning">${text}</p>`;
}

export function blockerWarning({ words }: Visit, inbox: InboxView, first: ListedEvent | undefined): Html | false {
  return (
    first !== undefined &&
    isFailing(first) &&
    html`<p class="warning">${eventName(inbox, first)} ${words.subject.holdsUp}</p>`
  );
}

export function stoppedWarning(
  { words }: Visit,
  inbox: InboxView,
  filter: Filter,
  { stoppedAt, cursor }: EventPage,
): Html | false {
  return (
    stoppedAt !== undefined &&
    html`<p class="warning">${words.events.timedOut(SEARCH_MS / 1000)} ${exactTime(stoppedAt)}.
      <a href="${eventsLink(inbox, filter, cursor)}">${words.events.searchOn}</a></p>`
  );
}
