// Warnings that several screens share.
import { type EventPage, type InboxView, isPhone, type ListedEvent } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventsLink, type Filter } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { tell } from "./findings.js";
import { exactTime, isUnfinished, visible } from "./values.js";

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

const STOPS_WORK = ["database", "no_worker", "behind"];

/** For a screen that shows these events: a pause, and whatever `health()` has found that keeps the unfinished ones waiting. */
export async function waitWarnings(visit: Visit, inbox: InboxView, events: readonly ListedEvent[]): Promise<Html> {
  const paused = await pauseWarning(visit, inbox, events);
  return html`${paused}${events.some(isUnfinished) && (await workWarnings(visit, inbox))}`;
}

export async function workWarnings(visit: Visit, inbox: InboxView): Promise<Html> {
  const { findings, now } = await inbox.examine();
  const told = findings.filter(({ code }) => STOPS_WORK.includes(code));
  return html`${told.map((finding) => html`<p class="warning urgent">${tell(visit, inbox, finding, now)}</p>`)}`;
}

/** For the inboxes in which these values have found nothing. Zazz names a contact only by its own ids. */
export function noPhonesWarning(
  { words }: Visit,
  inboxes: readonly InboxView[],
  values: readonly string[],
): Html | false {
  const names = inboxes.filter(({ sender }) => sender === "zazz").map(({ name }) => name);
  return (
    names.length > 0 && values.some(isPhone) && html`<p class="warning">${words.search.noPhones(names.join(", "))}</p>`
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
    html`<p class="warning">${words.events.timedOut(SEARCH_MS / 1000)} ${exactTime(words, stoppedAt)}.
      <a href="${eventsLink(inbox, filter, cursor)}">${words.events.searchOn}</a></p>`
  );
}
