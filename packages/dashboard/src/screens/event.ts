import type { Body, EventDetails, HistoryEntry, InboxView } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventLink, eventsLink, readInbox, readRef } from "../address.js";
import { layOut, MAX_SHOWN_BYTES } from "../parts/body.js";
import { eventButtons } from "../parts/buttons.js";
import { badge, size, time, visible } from "../parts/values.js";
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
  const [asOf, body] = [await inbox.asOfNow(), await inbox.body(event.ref, MAX_SHOWN_BYTES)];
  const { ref, state, firstInLine, history } = event;
  const isHeldUp = (state === "waiting" || state === "retrying") && firstInLine && firstInLine.ref !== ref;
  const title = `${visible(event.type, 80)} #${ref}`;

  const content = html`<p class="trail"><a href="${eventsLink(inbox)}">${words.events.title} · ${inbox.name}</a></p>
    <div class="heading"><h1>${title}</h1>${badge(words, state)}${eventButtons(visit, inbox, event, { asOf, from: "event" })}</div>
    <p class="muted">${words.event.meanings[state]} ${event.late && state !== "discarded" && words.event.late}</p>
    ${isHeldUp && html`<p class="warning">${words.event.heldUp} <a href="${eventLink("event", inbox, firstInLine.ref)}">${visible(firstInLine.type, 80)} #${firstInLine.ref}</a></p>`}
    <div class="columns">
      <div>
        <section class="card"><h2>${words.event.details}</h2>${details(visit, inbox, event)}</section>
        <section class="card"><h2>${words.event.history}</h2>
          ${history.length > 0 ? html`<ol class="history">${history.toReversed().map((entry) => historyItem(visit, entry))}</ol>` : html`<p class="muted">${event.kept === "body" ? words.event.noTries : words.event.gone[event.kept]}</p>`}
        </section>
      </div>
      <section class="card">${bodySection(visit, inbox, event, body)}</section>
    </div>`;
  return { title, section: "events", content };
}

function details({ words }: Visit, inbox: InboxView, event: EventDetails): Html {
  const { fields } = words;
  const row = (label: string, value: Html | number | undefined): Html | false =>
    value !== undefined && html`<dt>${label}</dt><dd>${value}</dd>`;
  const when = (at: number | undefined): Html | undefined => (at === undefined ? undefined : time(words, at));
  const ids = (["id", "subject", "person", "tenant"] as const).map((name) => {
    const value = event[name];
    if (value === undefined) return false;
    const shown = visible(value);
    const address = name === "subject" ? eventLink("subject", inbox, event.ref) : eventsLink(inbox, { [name]: value });
    // A value that is shown in part or with escapes would be copied wrongly, and may not fit in an address.
    if (shown !== value && name !== "subject") return row(fields[name], html`<span class="code">${shown}</span>`);
    const copy = html`<button class="copy" hidden data-copy="${value}" data-copied="${words.event.copied}">${words.event.copy}</button>`;
    return row(fields[name], html`<a class="code" href="${address}">${shown}</a> ${shown === value && copy}`);
  });
  return html`<dl class="details">${ids}
    ${row(fields.happened, when(event.happenedAt))}${row(fields.received, when(event.receivedAt))}
    ${row(fields.attempt, event.attempt)}${row(fields.tries, event.tries)}${row(fields.nextTry, when(event.nextTryAt))}</dl>`;
}

function historyItem({ words }: Visit, entry: HistoryEntry): Html {
  const { entries } = words.event;
  if (entry.kind !== "try") return html`<li><strong>${entries[entry.kind]}</strong> ${time(words, entry.at)}</li>`;
  const { error, durationMs, at } = entry;
  const result = error === undefined ? "succeeded" : durationMs === undefined ? "cutOff" : "failed";
  return html`<li class="${error === undefined ? "handled" : "dead"}">
    <strong>${entries[result]}</strong> ${durationMs !== undefined && html`<span class="muted">${words.number(durationMs)} ms</span>`} ${time(words, at)}
    ${error && html`<p class="error code">${visible(error, Infinity)}</p>`}</li>`;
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
