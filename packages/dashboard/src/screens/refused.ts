import type { InboxView, Refusal, RefusalCause } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { recovery } from "../parts/recovery.js";
import { duration, empty, size, table, time, visible } from "../parts/values.js";
import { databaseFault, type Html, type Screen, unlessDown, type Visit } from "../visit.js";

const LISTED = 20;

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

function card(visit: Visit, inbox: InboxView, read: { causes: RefusalCause[] | undefined } | undefined): Html {
  const { refused } = visit.words;
  return html`<section class="card" aria-label="${inbox.name}">
    <div class="heading"><h2>${inbox.name}</h2><span class="tag">${inbox.sender}</span></div>
    ${!read && html`<p class="warning">${databaseFault(visit)}</p>`}
    ${read && !read.causes && empty(refused.notKept, visit.tenant === undefined ? refused.notKeptAdvice : "")}
    ${read?.causes?.length === 0 && empty(refused.none, refused.noneAdvice)}
    ${read?.causes?.map((one) => cause(visit, one))}</section>`;
}

function cause(visit: Visit, refusals: RefusalCause): Html {
  const { words } = visit;
  const { fields, refused } = words;
  const { code, count } = refusals;
  const newest = refusals.newest.slice(0, LISTED);
  const isStale = code === "stale_timestamp";
  const { name, fix } = isStale ? refused.stale : refused.signature;
  const withTenant = newest.some(({ tenant }) => tenant !== undefined);
  const difference = (behindMs: number | undefined): string | false =>
    behindMs !== undefined && refused[behindMs < 0 ? "ahead" : "behind"](duration(words, behindMs));
  const rows = newest.map(
    ({ receivedAt, tenant, method, path, bytes, behindMs }: Refusal) => html`<tr>
      <td class="wide code">${visible(`${method} ${path}`, 120)}</td>
      ${withTenant && html`<td class="tenant" data-label="${fields.tenant}">${visible(tenant ?? "", 40)}</td>`}
      ${isStale && html`<td data-label="${refused.difference}">${difference(behindMs)}</td>`}
      <td data-label="${fields.size}">${size(words, bytes)}</td><td data-label="${fields.received}">${time(words, receivedAt)}</td></tr>`,
  );
  const heads = [
    fields.request,
    withTenant && fields.tenant,
    isStale && refused.difference,
    fields.size,
    fields.received,
  ];
  return html`<div class="heading"><h3>${name}</h3><span class="tag code">${code}</span><span class="muted">${refused.requests(count)}</span></div>
    ${visit.tenant === undefined ? html`<p class="warning">${fix}</p>${recovery(words, refusals)}` : html`<p class="warning">${refused.tenantAdvice}</p>`}
    ${table("refusals", heads, rows)}
    ${count > newest.length && html`<p class="muted">${refused.newest(newest.length)}</p>`}`;
}
