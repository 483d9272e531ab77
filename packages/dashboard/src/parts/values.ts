// How single values are shown. `html` escapes everything that it is given.
import { unicodeEscape } from "@hooklatch/core/internal/inbox";
import type { Count, State } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import type { Html } from "../visit.js";
import type { Words } from "../words/english.js";

/** Control characters, and those that would turn the text around them backwards. */
const UNSEEN = /(?![\t\n\r])[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu;

/** Text that a sender chose, which may be of any length. */
export function visible(text: string, maxLength = 300): string {
  return (text.length > maxLength ? `${text.slice(0, maxLength)}…` : text).replace(UNSEEN, unicodeEscape);
}

export function badge(words: Words, state: State): Html {
  return html`<span class="badge ${state}">${words.states[state]}</span>`;
}

export function count(words: Words, { value, orMore }: Count): string {
  return `${words.number(value)}${orMore ? "+" : ""}`;
}

export function size(words: Words, bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${words.number(bytes / 1e3)} kB` : `${words.number(bytes / 1e6)} MB`;
}

/** The script writes it again in the browser's zone. */
export function exactTime(at: number): Html {
  const iso = new Date(at).toISOString();
  return html`<time datetime="${iso}">${iso.replace(/T(.{8}).*/, " $1 UTC")}</time>`;
}

/** A unit is used from two of it on, since "1 day ago" could mean 47 hours. */
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function time(words: Words, at: number): Html {
  const fromNow = at - Date.now();
  const [unit, unitMs] = UNITS.find(([, ms]) => Math.abs(fromNow) >= 2 * ms) ?? (["second", 1000] as const);
  const relative = words.relativeTime.format(Math.trunc(fromNow / unitMs) || -0, unit);
  return html`<span class="when"><span>${relative}</span> ${exactTime(at)}</span>`;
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
