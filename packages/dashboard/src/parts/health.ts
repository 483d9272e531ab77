// The overview's first lines, one for each inbox. Each is red exactly when `health()` has a problem.
import type { Findings, InboxView, Overview } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventsLink } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { tell } from "./findings.js";
import { count } from "./values.js";

/** `overview` is undefined if the database cannot be read. */
export function healthLine(
  visit: Visit,
  inbox: InboxView,
  { findings, now }: Findings,
  overview: Overview | undefined,
): Html {
  const problems = findings.map(
    (finding) => html`<p data-key="${finding.code}">${tell(visit, inbox, finding, now)}</p>`,
  );
  const notes = overview && notesOf(visit, inbox, overview);
  const said =
    problems.length > 0
      ? html`${problems}${notes && html`<p class="muted">${notes}</p>`}`
      : html`<p>${visit.words.health.calm} <span class="muted">${notes}</span></p>`;
  return html`<li class="${problems.length > 0 ? "urgent" : "calm"}" data-key="${inbox.name}"><b>${inbox.name}</b> <div>${said}</div></li>`;
}

/** What is worth knowing, and is no problem. */
function notesOf({ words }: Visit, inbox: InboxView, overview: Overview): Html | false {
  const { health } = words;
  const { counts, paused, pausedTenants, lastReceivedAt } = overview;
  const pausedCount = { value: pausedTenants.listed.length, orMore: pausedTenants.hasMore };
  const notes = [
    lastReceivedAt === undefined && words.overview.empty,
    counts.retrying.value > 0 &&
      html`<a href="${eventsLink(inbox, { state: "retrying" })}">${health.retrying(count(words, counts.retrying))}</a>`,
    paused && health.paused,
    pausedCount.value > 0 && health.pausedTenants(count(words, pausedCount)),
  ].filter(Boolean);
  return notes.length > 0 && html`${notes.map((note) => html`${note} `)}`;
}
