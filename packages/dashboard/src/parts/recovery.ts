// The `readmit` calls that recover the refused requests of one cause, and what they leave.
import type { Refusal, RefusalCause } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import type { Html } from "../visit.js";
import type { Words } from "../words/english/index.js";
import { duration, visible } from "./values.js";

type Tenant = string | undefined;

/** Each tenant's largest difference in time. */
function largestGaps(requests: readonly Refusal[]): Map<Tenant, number> {
  const gaps = new Map<Tenant, number>();
  for (const { tenant, behindMs } of requests)
    if (behindMs !== undefined) gaps.set(tenant, Math.max(gaps.get(tenant) ?? 0, Math.abs(behindMs)));
  return gaps;
}

/** With `gaps`, each call has a tolerance that covers its tenant's, in whole minutes. */
function calls(tenants: readonly Tenant[], gaps?: ReadonlyMap<Tenant, number>): Html {
  const callFor = (tenant: Tenant): string => {
    const gapMs = gaps?.get(tenant);
    const options = [
      tenant !== undefined && `tenant: ${JSON.stringify(tenant)}`,
      "secret",
      gaps && (gapMs ? `toleranceMs: ${(Math.ceil(gapMs / 60_000) + 1) * 60_000}` : "toleranceMs"),
    ];
    return `await inbox.readmit({ ${options.filter(Boolean).join(", ")} });`;
  };
  return html`<pre class="calls" tabindex="0">${visible(tenants.map(callFor).join("\n"), Infinity)}</pre>`;
}

/** Anyone can send a wrong signature with any time. So the tolerance that those would need is offered apart, with what it means. */
export function recovery(words: Words, { code, count, tenants, newest }: RefusalCause): Html {
  const { refused } = words;
  const isStale = code === "stale_timestamp";
  const unknown = isStale ? newest.filter(({ behindMs }) => behindMs === undefined).length : 0;
  const outOfTime = isStale ? [] : newest.filter(({ isOutOfTime }) => isOutOfTime);
  const gaps = largestGaps(outOfTime);
  return html`${calls(tenants, isStale ? largestGaps(newest) : undefined)}
    ${
      outOfTime.length > 0 &&
      html`<p class="warning">${refused.alsoOutOfTime(outOfTime.length, duration(words, Math.max(...gaps.values())))}</p>${calls([...gaps.keys()], gaps)}`
    }
    ${unknown > 0 && html`<p class="warning">${refused.unknownGap(unknown)}</p>`}
    ${count > newest.length && html`<p class="warning">${refused.notCovered(count - newest.length)}</p>`}
    <p class="muted">${refused.whatIsLeft}</p>`;
}
