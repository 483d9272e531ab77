import { type InboxView, MAX_COUNT, type Overview, STATES } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventsLink, link } from "../address.js";
import { postButton } from "../parts/buttons.js";
import { chart } from "../parts/chart.js";
import { eventName } from "../parts/event-table.js";
import { failures } from "../parts/failures.js";
import { healthLine, type InboxStatus } from "../parts/health.js";
import { notice } from "../parts/notice.js";
import { count, empty, isFailing, live, time, visible } from "../parts/values.js";
import { type Html, type Screen, unlessDown, type Visit } from "../visit.js";

export async function overviewScreen(visit: Visit): Promise<Screen> {
  const { title } = visit.words.overview;
  const parts = await Promise.all(visit.inboxes.map((inbox) => readInbox(visit, inbox)));
  const lines = parts.map(({ status }) => healthLine(visit, status));
  const cards = parts.map(
    ({ status: { inbox }, content }, index) => html`<section class="card" aria-label="${inbox.name}">
      ${inbox.name === visit.query.get("inbox") && notice(visit)}${live(`inbox-${index}`, content)}</section>`,
  );
  return {
    title,
    section: "overview",
    hasNotice: true,
    status: parts.some(({ status }) => status.overview) ? 200 : 503,
    content: html`<h1>${title}</h1>${live("health", html`<ul class="health">${lines}</ul>`)}${cards}`,
  };
}

async function readInbox(visit: Visit, inbox: InboxView): Promise<{ status: InboxStatus; content: Html }> {
  const [spooled, read] = await Promise.all([
    inbox.spooled(),
    unlessDown(
      visit,
      inbox.overview().then(async (overview) => ({ overview, content: await figures(visit, inbox, overview) })),
    ),
  ]);
  const { words, canWrite, tenant } = visit;
  const action = read?.overview.paused ? "resume" : "pause";
  const content = html`<div class="heading">
      <h2><a href="${eventsLink(inbox)}">${inbox.name}</a></h2><span class="tag">${inbox.sender}</span>
      ${read && canWrite && tenant === undefined && postButton(visit, link(action, { inbox: inbox.name }), words.overview[action], action === "resume" ? "primary" : "")}
    </div>
    <div>${Boolean(spooled) && html`<p class="warning">${words.overview.spool}</p>`}</div>
    <div>${read?.content ?? html`<p class="warning">${words.problems.database}</p>`}</div>`;
  return { status: { inbox, overview: read?.overview, spooled }, content };
}

async function figures(visit: Visit, inbox: InboxView, overview: Overview): Promise<Html> {
  const { words } = visit;
  const { counts, lastReceivedAt, retriesUnderWay } = overview;
  const warnings = [
    overview.paused && words.paused.inbox,
    visit.tenant !== undefined &&
      overview.pausedTenants.listed.length > 0 &&
      words.paused.tenants(visible(visit.tenant, 40)),
    overview.noWorkerSince !== undefined && words.overview.noWorker,
  ];
  const top = html`<div>${warnings.map((text) => text && html`<p class="warning">${text}</p>`)}</div>`;
  if (lastReceivedAt === undefined)
    return html`${top}${empty(words.overview.empty, words.overview.emptyAdvice)}${tenantLists(visit, inbox, overview)}`;
  const tiles = STATES.map(
    (state) => html`<li><a class="${counts[state].value > 0 ? state : ""}" href="${eventsLink(inbox, { state })}">
      <span>${words.states[state]}</span> <strong>${count(words, counts[state])}</strong></a></li>`,
  );
  return html`${top}<ul class="tiles">${tiles}</ul>
    <div class="activity">${chart(visit, overview)}
      <dl>
        <dt>${words.overview.lastReceipt}</dt><dd>${time(words, lastReceivedAt)}</dd>
        ${await oldest(visit, inbox, overview)}
      </dl>
    </div>
    <div>${retriesUnderWay > 0 && html`<p class="muted">${words.overview.countedTwice(retriesUnderWay)}</p>`}</div>
    ${tenantLists(visit, inbox, overview)}
    <div>${await failures(visit, inbox, overview)}</div>`;
}

/** The oldest waiting event, with the failing one that it is behind, and the oldest that waits for a retry. */
async function oldest({ words }: Visit, inbox: InboxView, { oldestRefs }: Overview): Promise<Html> {
  const { overview } = words;
  const events = await Promise.all(oldestRefs.map((ref) => inbox.event(String(ref))));
  const [waiting, retrying] = (["waiting", "retrying"] as const).map((state) =>
    events.find((event) => event?.state === state),
  );
  const first = waiting?.firstInLine;
  const behind =
    first && isFailing(first) && html`<span class="line">${overview.behind} ${eventName(inbox, first)}</span>`;
  return html`<dt>${overview.oldestWaiting}</dt>
    <dd>${waiting ? html`${time(words, waiting.receivedAt)}<span class="line">${eventName(inbox, waiting)}</span>${behind}` : overview.noneWaiting}</dd>
    ${retrying && html`<dt>${overview.oldestRetrying}</dt><dd>${time(words, retrying.receivedAt)}<span class="line">${eventName(inbox, retrying)}</span></dd>`}`;
}

function tenantLists(visit: Visit, inbox: InboxView, overview: Overview): Html {
  const { words, canWrite } = visit;
  const { pausedTenants, busiestTenants, counts } = overview;
  const item = (tenant: string, waiting: number | undefined, action: "pause" | "resume" | false): Html =>
    html`<li data-key="${tenant}"><a href="${eventsLink(inbox, { tenant, state: "waiting" })}">${visible(tenant, 60)}</a>
      ${waiting !== undefined && html`<span>${words.number(waiting)}</span>`}
      ${canWrite && action && postButton(visit, link(action, { inbox: inbox.name, tenant }), words.overview[`${action}Tenant`])}</li>`;
  const list = (title: string, items: Html[], limit: string | false): Html | false =>
    items.length > 0 &&
    html`<div><h3>${title}</h3>${limit && html`<p class="muted">${limit}</p>`}<ul class="rows">${items}</ul></div>`;
  const mayPause = (tenant: string): boolean => !pausedTenants.listed.includes(tenant);
  const busiest = busiestTenants.map(({ tenant, count }) => item(tenant, count, mayPause(tenant) && "pause"));
  const paused =
    visit.tenant === undefined ? pausedTenants.listed.map((tenant) => item(tenant, undefined, "resume")) : [];
  return html`<div class="tenant-lists">
    ${list(words.overview.busiest, busiest, counts.waiting.orMore && words.overview.amongOldest(MAX_COUNT))}
    ${list(words.overview.pausedTenants, paused, pausedTenants.hasMore && words.overview.morePaused(paused.length))}</div>`;
}
