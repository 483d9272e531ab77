import type { Body, EventDetails, InboxView } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventLink, eventsLink, link, readInbox, readRef } from "../address.js";
import { layOut, MAX_SHOWN_BYTES } from "../parts/body.js";
import { eventButtons } from "../parts/buttons.js";
import { eventName, summaryLine, trail } from "../parts/event-table.js";
import { historyList } from "../parts/history.js";
import { failedWith, failureWarning } from "../parts/hold-up.js";
import { notice } from "../parts/notice.js";
import { badge, isFailing, isLate, live, size, time, visible } from "../parts/values.js";
import { waitWarnings } from "../parts/warnings.js";
import { type Html, Problem, type Screen, type Visit } from "../visit.js";

/** Another tenant's event gets the same answer as one that does not exist. */
export async function readEvent(visit: Visit, inbox: InboxView): Promise<EventDetails> {
  const event = await inbox.event(readRef(visit));
  if (!event) throw new Problem(404, visit.words.problems.noEvent);
  return event;
}

export async function eventScreen(visit: Visit): Promise<Screen> {
  const { words } = visit;
  const inbox = readInbox(visit);
  const event = await readEvent(visit, inbox);
  const asOf = await inbox.asOfNow();
  const body = await inbox.body(event.ref, MAX_SHOWN_BYTES);
  const { ref, state, firstInLine, history } = event;
  const failed = await failedWith(inbox, event);
  const isBehind = (state === "waiting" || state === "retrying") && firstInLine && firstInLine.ref !== ref;
  const isHeldUp = isBehind && !failed.some((member) => member.ref === firstInLine.ref);
  const ahead = isHeldUp ? await failedWith(inbox, firstInLine) : [];
  const title = `${visible(event.type, 80)} #${ref}`;
  const meaning = state === "running" && isFailing(event) ? words.event.retryUnderWay : words.event.meanings[state];
  const advice =
    state === "dead" &&
    visit.canWrite &&
    event.kept === "body" &&
    words.event.deadAdvice[visit.tenant === undefined ? "staff" : "tenant"];
  const burst = await inbox.withGists(await inbox.burstOf(event));
  const [withGist = event] = await inbox.withGists([event]);
  const sought = visit.query.get("q");

  const top = html`<div class="heading"><h1>${title}</h1>${badge(words, event)}${eventButtons(visit, inbox, event, { asOf, from: "event" })}</div>
    <div class="lead">${summaryLine(visit, withGist)}</div>
    <p class="muted">${meaning} ${advice} ${isLate(event) && words.event.late}</p>
    ${event.kept === "body" && (await waitWarnings(visit, inbox, [event]))}
    ${failed.length > 1 && failureWarning(visit, inbox, failed)}
    ${isHeldUp && html`<p class="warning">${ahead.length > 1 ? words.overview.behindBurst(ahead.length) : words.event.heldUp} ${eventName(visit, inbox, firstInLine)}</p>`}`;
  const left = html`<section class="card"><h2>${words.event.details}</h2>${details(visit, inbox, event)}</section>
    <section class="card"><h2>${words.event.history}</h2>
      ${history.length > 0 ? historyList(words, event) : html`<p class="muted">${event.kept === "body" ? words.event.noTries : words.event.gone[event.kept]}</p>`}
    </section>
    ${
      burst.length > 0 &&
      html`<section class="card"><h2>${words.event.burst}</h2><p class="muted">${words.event.burstAbout}</p>
      <ol class="rows">${burst.map((member) => html`<li><div>${summaryLine(visit, member)} ${eventName(visit, inbox, member)}</div>${badge(words, member)}</li>`)}</ol></section>`
    }`;
  const content = html`${notice(visit, [{ state, hasError: event.error !== undefined }])}${trail(visit, inbox)}
    ${sought && html`<p class="muted">${words.search.foundById} <a href="${link("search", { q: sought, bodies: 1 })}">${words.search.bodiesToo}</a></p>`}
    ${live("state", top)}
    <div class="columns">${live("tries", left)}
      <section class="card">${live("body", bodySection(visit, inbox, event, body))}</section>
    </div>`;
  return { title, section: "events", hasNotice: true, content };
}

function details({ words, list }: Visit, inbox: InboxView, event: EventDetails): Html {
  const { fields } = words;
  const row = (label: string, value: Html | number | undefined): Html | false =>
    value !== undefined && html`<dt>${label}</dt><dd>${value}</dd>`;
  const when = (at: number | undefined): Html | undefined => (at === undefined ? undefined : time(words, at));
  const ids = (["id", "subject", "person", "tenant"] as const).map((name) => {
    const value = event[name];
    if (value === undefined) return false;
    const shown = visible(value);
    const address =
      name === "subject" ? eventLink("subject", inbox, event.ref, list) : eventsLink(inbox, { [name]: value });
    // A value that is shown in part or with escapes would be copied wrongly, and may not fit in an address.
    if (shown !== value && name !== "subject") return row(fields[name], html`<span class="code">${shown}</span>`);
    const copy = html`<button class="copy" hidden data-copy="${value}" data-label="${words.event.copy}" data-copied="${words.event.copied}">${words.event.copy}</button>`;
    return row(fields[name], html`<a class="code" href="${address}">${shown}</a> ${shown === value && copy}`);
  });
  return html`<dl class="details">${ids}
    ${row(fields.happened, when(event.happenedAt))}${row(event.isAdded ? fields.added : fields.received, when(event.receivedAt))}
    ${row(fields.attempt, event.attempt)}${row(fields.tries, event.tries)}${event.state === "running" && row(fields.runningSince, when(event.lastTryAt))}${row(fields.nextTry, when(event.nextTryAt))}</dl>`;
}

function bodySection({ words }: Visit, inbox: InboxView, { kept }: EventDetails, body: Body | undefined): Html {
  const { event } = words;
  if (!body?.bytes) {
    const why = body ? event.withheld : event.gone[kept === "nothing" ? kept : "id"];
    return html`<h2>${event.body}</h2><p class="muted">${why}</p>`;
  }
  const { shown, isCut } = layOut(body.bytes);
  return html`<div class="heading"><h2>${event.body}</h2><span class="muted">${size(words, body.size)}</span></div>
    ${(isCut || body.size > MAX_SHOWN_BYTES) && html`<p class="warning">${event.cut}</p>`}
    ${inbox.secretFields.length > 0 && html`<p class="muted">${event.hidden(inbox.secretFields.join(", "))}</p>`}
    <pre>${shown}</pre>`;
}
