import type { InboxView, RefusalCause } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { empty, size, table, time, visible } from "../parts/values.js";
import type { Html, Screen, Visit } from "../visit.js";

export async function refusedScreen(visit: Visit): Promise<Screen> {
  const { title, about } = visit.words.refused;
  const cards = await Promise.all(visit.inboxes.map(async (inbox) => card(visit, inbox, await inbox.refusals())));
  return { title, section: "refused", content: html`<h1>${title}</h1><p class="muted">${about}</p>${cards}` };
}

function card(visit: Visit, inbox: InboxView, causes: RefusalCause[] | undefined): Html {
  const { refused } = visit.words;
  return html`<section class="card" aria-label="${inbox.name}">
    <div class="heading"><h2>${inbox.name}</h2><span class="tag">${inbox.sender}</span></div>
    ${causes === undefined && empty(refused.notKept, refused.notKeptAdvice)}
    ${causes?.length === 0 && empty(refused.none, refused.noneAdvice)}
    ${causes?.map((one) => cause(visit, one))}</section>`;
}

function cause({ words }: Visit, { code, count, newest }: RefusalCause): Html {
  const { fields, refused } = words;
  const { name, fix } = code === "stale_timestamp" ? refused.stale : refused.signature;
  const withTenant = newest.some(({ tenant }) => tenant !== undefined);
  const rows = newest.map(
    ({ receivedAt, tenant, method, path, bytes }) => html`<tr>
      <td class="wide code">${visible(`${method} ${path}`, 120)}</td>
      ${withTenant && html`<td class="tenant">${visible(tenant ?? "", 40)}</td>`}
      <td>${size(words, bytes)}</td><td>${time(words, receivedAt)}</td></tr>`,
  );
  return html`<div class="heading"><h3>${name}</h3><span class="tag code">${code}</span><span class="muted">${refused.requests(count)}</span></div>
    <p class="warning">${fix}</p>
    ${table("refusals", [fields.request, withTenant && fields.tenant, fields.size, fields.received], rows)}
    ${count > newest.length && html`<p class="muted">${refused.newest(newest.length)}</p>`}`;
}
