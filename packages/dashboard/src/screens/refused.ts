import type { InboxView, RefusalCause } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { duration, empty, size, table, time, visible } from "../parts/values.js";
import { type Html, type Screen, unlessDown, type Visit } from "../visit.js";
import type { Words } from "../words/english.js";

export async function refusedScreen(visit: Visit): Promise<Screen> {
  const { title, about, others } = visit.words.refused;
  const read = await Promise.all(
    visit.inboxes.map((inbox) =>
      unlessDown(
        visit,
        inbox.refusals().then((causes) => ({ causes })),
      ),
    ),
  );
  const cards = visit.inboxes.map((inbox, index) => card(visit, inbox, read[index]));
  const content = html`<h1>${title}</h1><p class="muted">${about} ${others}</p>${cards}`;
  const isDown = read.includes(undefined) && !read.some((one) => one?.causes);
  return { title, section: "refused", content, status: isDown ? 503 : 200 };
}

function card({ words }: Visit, inbox: InboxView, read: { causes: RefusalCause[] | undefined } | undefined): Html {
  const { refused } = words;
  return html`<section class="card" aria-label="${inbox.name}">
    <div class="heading"><h2>${inbox.name}</h2><span class="tag">${inbox.sender}</span></div>
    ${!read && html`<p class="warning">${words.problems.database}</p>`}
    ${read && !read.causes && empty(refused.notKept, refused.notKeptAdvice)}
    ${read?.causes?.length === 0 && empty(refused.none, refused.noneAdvice)}
    ${read?.causes?.map((one) => cause(words, one))}</section>`;
}

/** The calls that recover these requests, one for each tenant. A tolerance covers the largest difference, in whole minutes. */
function readmitCalls({ code, tenants, newest }: RefusalCause): string {
  const largestMs = Math.max(...newest.map(({ behindMs }) => Math.abs(behindMs ?? 0)));
  const tolerance = largestMs > 0 ? `toleranceMs: ${(Math.ceil(largestMs / 60_000) + 1) * 60_000}` : "toleranceMs";
  const callFor = (tenant: string | undefined): string => {
    const options = [
      tenant !== undefined && `tenant: ${JSON.stringify(tenant)}`,
      "secret",
      code === "stale_timestamp" && tolerance,
    ];
    return `await inbox.readmit({ ${options.filter(Boolean).join(", ")} });`;
  };
  return tenants.map(callFor).join("\n");
}

function cause(words: Words, refusals: RefusalCause): Html {
  const { fields, refused } = words;
  const { code, count, newest } = refusals;
  const isStale = code === "stale_timestamp";
  const { name, fix } = isStale ? refused.stale : refused.signature;
  const withTenant = newest.some(({ tenant }) => tenant !== undefined);
  const difference = (behindMs: number | undefined): string | false =>
    behindMs !== undefined && refused[behindMs < 0 ? "ahead" : "behind"](duration(words, behindMs));
  const rows = newest.map(
    ({ receivedAt, tenant, method, path, bytes, behindMs }) => html`<tr>
      <td class="wide code">${visible(`${method} ${path}`, 120)}</td>
      ${withTenant && html`<td class="tenant">${visible(tenant ?? "", 40)}</td>`}
      ${isStale && html`<td>${difference(behindMs)}</td>`}
      <td>${size(words, bytes)}</td><td>${time(words, receivedAt)}</td></tr>`,
  );
  const heads = [
    fields.request,
    withTenant && fields.tenant,
    isStale && refused.difference,
    fields.size,
    fields.received,
  ];
  return html`<div class="heading"><h3>${name}</h3><span class="tag code">${code}</span><span class="muted">${refused.requests(count)}</span></div>
    <p class="warning">${fix}</p>
    <pre>${visible(readmitCalls(refusals), Infinity)}</pre>
    ${table("refusals", heads, rows)}
    ${count > newest.length && html`<p class="muted">${refused.newest(newest.length)}</p>`}`;
}
