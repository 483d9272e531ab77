// How single values are shown. `html` escapes everything that it is given.
import { unicodeEscape } from "@hooklatch/core/internal/inbox";
import type { Count, ListedEvent } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import type { Html } from "../visit.js";
import type { Words } from "../words/english/index.js";

/** Control characters, and those that would turn the text around them backwards. */
const UNSEEN = /(?![\t\n\r])[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu;

/** Text that a sender chose, which may be of any length. */
export function visible(text: string, maxLength = 300): string {
  return (text.length > maxLength ? `${text.slice(0, maxLength)}…` : text).replace(UNSEEN, unicodeEscape);
}

/** An event that has failed stays a failure while its retry runs. */
export function isFailing({ state, error }: ListedEvent): boolean {
  return state === "retrying" || (state === "running" && error !== undefined);
}

export function isUnfinished({ state }: Pick<ListedEvent, "state">): boolean {
  return state === "waiting" || state === "running" || state === "retrying";
}

export function isLate({ late, state }: ListedEvent): boolean {
  return late && state !== "discarded";
}

export function badge(words: Words, event: ListedEvent): Html {
  const { state, kept } = event;
  const name = state === "running" && isFailing(event) ? words.retryUnderWay : words.states[state];
  return html`<span class="badge ${state}">${name}</span>${kept === "nothing" && html` <span class="tag">${words.erased}</span>`}${
    isLate(event) && html` <span class="tag late">${words.outOfOrder}</span>`
  }`;
}

/** The script keeps this part of a screen fresh, for as long as `isLive` holds. */
export function live(id: string, content: Html, isLive = true): Html {
  return html`<div id="${id}" ${isLive && "data-live"}>${content}</div>`;
}

export function count(words: Words, { value, orMore }: Count): string {
  return `${words.number(value)}${orMore ? "+" : ""}`;
}

export function size(words: Words, bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${words.number(bytes / 1e3)} kB` : `${words.number(bytes / 1e6)} MB`;
}

/** The script writes it again in the browser's zone. */
export function exactTime(words: Words, at: number): Html {
  const iso = new Date(at).toISOString();
  return html`<time datetime="${iso}">${iso.replace(/(.*)T(.{8}).*/, (_, day, clock) => `${words.date(day)} ${clock} UTC`)}</time>`;
}

/** A unit is used from two of it on, since "1 day ago" could mean 47 hours. */
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

function inUnits(spanMs: number): [value: number, unit: "day" | "hour" | "minute" | "second"] {
  const [unit, unitMs] = UNITS.find(([, ms]) => Math.abs(spanMs) >= 2 * ms) ?? (["second", 1000] as const);
  return [Math.trunc(spanMs / unitMs) || -0, unit];
}

export function duration({ language }: Words, spanMs: number): string {
  const [value, unit] = inUnits(spanMs);
  return Math.abs(value).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

const DAY_MS = 86_400_000;

/** Whether a time was yesterday depends on the zone, so the script decides that again, from the two wordings. */
export function time(words: Words, at: number): Html {
  const now = Date.now();
  const relative = words.relativeTime.format(...inUnits(at - now));
  const mayBeYesterday = now - at >= DAY_MS / 2 && now - at < 2 * DAY_MS;
  const isYesterday = Math.floor(now / DAY_MS) - Math.floor(at / DAY_MS) === 1;
  const rough = mayBeYesterday
    ? html`<span data-yesterday="${words.yesterday}" data-otherwise="${relative}">${isYesterday ? words.yesterday : relative}</span>`
    : html`<span>${relative}</span>`;
  return html`<span class="when">${rough} ${exactTime(words, at)}</span>`;
}

export function empty(title: string, advice: string | Html): Html {
  return html`<div class="empty"><p><strong>${title}</strong></p><p>${advice}</p></div>`;
}

/** On a phone, each row becomes a block. */
export function table(kind: string, heads: readonly (string | false)[], rows: readonly Html[]): Html {
  return html`<table class="${kind}">
    <thead><tr>${heads.map((head) => head && html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${rows}</tbody></table>`;
}
