// An event's history, newest first.
import { type EventDetails, type HistoryEntry, isOwnFrame } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import type { Html } from "../visit.js";
import type { Words } from "../words/english/index.js";
import { time, visible } from "./values.js";

/** Only a failed try has its number stored. The others are numbered by counting back from the event's tries. */
export function historyList(words: Words, { history, tries, state }: EventDetails): Html {
  let wasDiscarded = false;
  // A try that was discarded while it ran has no entry.
  const leftOut = (count: number): Html | false =>
    count > 0 &&
    html`<li class="muted">${wasDiscarded && count === 1 ? words.event.discardedTry : words.event.leftOut(count)}</li>`;
  const items: (Html | false)[] = [];
  let expected = state === "running" ? tries - 1 : tries;
  for (const entry of history.toReversed()) {
    if (entry.kind === "try") {
      const number = entry.number ?? expected;
      items.push(leftOut(expected - number), tryItem(words, entry, number));
      expected = number - 1;
    } else items.push(html`<li><strong>${words.event.entries[entry.kind]}</strong> ${time(words, entry.at)}</li>`);
    wasDiscarded = entry.kind === "discard";
  }
  return html`<ol class="history">${items}${leftOut(expected)}</ol>`;
}

function tryItem(words: Words, entry: Extract<HistoryEntry, { kind: "try" }>, number: number): Html {
  const { event } = words;
  const { error, cause, stack, durationMs, burstSize, at } = entry;
  const result = error === undefined ? "succeeded" : durationMs === undefined ? "cutOff" : "failed";
  // The stack has a part for each error of the chain, with the root cause last.
  const [ownFrame, ...causeFrames] = (stack ?? "")
    .split("\nCaused by ")
    .map((part) => part.split("\n").find(isOwnFrame)?.trim());
  const causeFrame = causeFrames.findLast(Boolean);
  const line = (frame: string | undefined): Html | false =>
    frame !== undefined && html`<p class="code">${visible(frame)}</p>`;
  return html`<li class="${error === undefined ? "handled" : "dead"}" data-key="${at}">
    ${number > 0 && html`<span class="muted">${event.tryNumber(number)}</span>`} <strong>${event.entries[result]}</strong>
    ${durationMs !== undefined && html`<span class="muted">${words.number(durationMs)} ms</span>`} ${time(words, at)}
    ${burstSize !== undefined && html`<span class="tag">${event.inBurst(burstSize)}</span>`}
    ${error && html`<p class="error code">${visible(error, Infinity)}</p>`}
    ${line(ownFrame)}
    ${cause && html`<p>${event.cause} <span class="error code">${visible(cause, Infinity)}</span></p>`}
    ${line(causeFrame)}
    ${stack && html`<details><summary>${event.stack}</summary><pre>${visible(stack, Infinity)}</pre></details>`}</li>`;
}
