// Why a subject is not moving: one event that fails, or several that failed in one try.
import type { InboxView, ListedEvent } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import type { Html, Visit } from "../visit.js";
import { eventName, summaryLine } from "./event-table.js";
import { isFailing, time } from "./values.js";

export const hasFailed = (event: ListedEvent): boolean => isFailing(event) || event.state === "dead";

/** The events that failed in this one's last try and still stand so, oldest first. It is empty if this one has not failed. */
export async function failedWith(inbox: InboxView, event: ListedEvent | undefined): Promise<ListedEvent[]> {
  if (!event || !hasFailed(event)) return [];
  const details = await inbox.event(event.ref);
  const members = details ? (await inbox.burstOf(details)).filter(({ state }) => state === event.state) : [];
  return members.length > 1 ? members : [event];
}

/** Takes what `failedWith` gave. Only a visitor who can act is told to. */
export function failureWarning(visit: Visit, inbox: InboxView, failed: readonly ListedEvent[]): Html | false {
  const { words, canWrite, tenant } = visit;
  const { subject } = words;
  const [first] = failed;
  if (!first) return false;
  const isDead = first.state === "dead";
  const nextTryAt = Math.max(...failed.map((event) => event.nextTryAt ?? 0));
  const nextTry = nextTryAt > 0 && html`<span class="advice">${words.fields.nextTry}: ${time(words, nextTryAt)}</span>`;
  if (failed.length > 1) {
    return html`<p class="warning">${subject.failedTogether(failed.length)} ${!isDead && subject.triedTogether}
      ${canWrite && (isDead ? subject.deadBurstAdvice : subject.burstAdvice)} ${nextTry}</p>`;
  }
  const advice = canWrite && subject.holdsUpAdvice[tenant === undefined ? "staff" : "tenant"];
  return (
    !isDead &&
    html`<p class="warning">${eventName(visit, inbox, first)} ${subject.holdsUp} ${advice} ${summaryLine(visit, first)} ${nextTry}</p>`
  );
}
