// What became of the events that an action has changed. They no longer match its filter, so the address lists them.
import { STATES } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventsLink, readCount, readInbox } from "../address.js";
import { unpackRefs } from "../followed.js";
import { eventTable } from "../parts/event-table.js";
import { hasFailedAgain, notice, type Standing } from "../parts/notice.js";
import { isUnfinished, live } from "../parts/values.js";
import { pauseWarning, workWarnings } from "../parts/warnings.js";
import type { Screen, Visit } from "../visit.js";

const LISTED = 50;

/** Failures are listed first, then what has not ended, and then the rest. */
const placeOf = (event: Standing): number => (hasFailedAgain(event) ? 0 : isUnfinished(event) ? 1 : 2);

export async function resultScreen(visit: Visit): Promise<Screen> {
  const { words, query } = visit;
  const { result } = words;
  const inbox = readInbox(visit);
  const refs = unpackRefs(query.get("refs") ?? "");
  const all = await inbox.states(refs);
  const first = all.toSorted((one, other) => placeOf(one) - placeOf(other)).slice(0, LISTED);
  const events = await inbox.listed(first.map(({ ref }) => ref));
  const isLive = all.some(isUnfinished);
  const changed = readCount(visit, "count") ?? 0;
  const totals = STATES.map((state) => {
    const total = all.filter((event) => event.state === state).length;
    return (
      total > 0 &&
      html`<li><div class="${state}"><span>${words.states[state]}</span> <strong>${words.number(total)}</strong></div></li>`
    );
  });

  const standing = html`<p class="muted">${isLive ? result.following : result.settled}
      ${changed > refs.length && refs.length > 0 && result.sample(refs.length, changed)}</p>
    <div>${isLive && html`${await pauseWarning(visit, inbox, events.filter(isUnfinished))}${await workWarnings(visit, inbox)}`}</div>
    ${
      all.length > 0 &&
      html`<div class="card"><h2>${result.totals(all.length)}</h2><ul class="tiles">${totals}</ul></div>
      <div class="card">${all.length > LISTED && html`<p class="muted">${result.listed(LISTED)}</p>`}${await eventTable(visit, inbox, events)}</div>`
    }`;
  const content = html`${notice(visit, all)}<h1>${result.title}</h1>${live("result", standing, isLive)}
    <p><a class="button" href="${eventsLink(inbox)}">${words.events.title} · ${inbox.name}</a></p>`;
  return { title: result.title, section: "events", hasNotice: true, content };
}
