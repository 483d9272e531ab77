import type { Overview } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import type { Html, Visit } from "../visit.js";

export function chart({ words }: Visit, { hours }: Overview): Html {
  const total = hours.reduce((sum, { received }) => sum + received, 0);
  const peak = Math.max(...hours.map(({ received }) => received));
  const bars = hours.map(({ startsAt, received }, index) => {
    const height = received === 0 ? 1 : Math.max(3, Math.round((received / peak) * 100));
    const hour = new Date(startsAt).toISOString();
    return html`<rect class="${received === 0 ? "none" : ""}" x="${index * 10 + 1}" y="${100 - height}" width="8" height="${height}"><title data-hour="${hour}">${hour.slice(11, 16)} UTC: ${words.number(received)}</title></rect>`;
  });
  return html`<figure>
    <figcaption>${words.overview.received(total)}</figcaption>
    <svg role="img" aria-label="${words.overview.peak(peak)}" viewBox="0 0 ${hours.length * 10} 100" preserveAspectRatio="none">${bars}</svg>
    <div class="axis"><span>${words.relativeTime.format(-hours.length, "hour")}</span><span>${words.overview.peak(peak)}</span><span>${words.overview.now}</span></div>
  </figure>`;
}
