import { type InboxView, type ListedEvent, MAX_COUNT, type Overview, STATES } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventsLink, link } from "../address.js";
import { postButton } from "../parts/buttons.js";
import { chart } from "../parts/chart.js";
import { eventName, summaryLine } from "../parts/event-table.js";
import { failures } from "../parts/failures.js";
import { healthLine } from "../parts/health.js";
import { failedWith } from "../parts/hold-up.js";
import { pauseNotice } from "../parts/notice.js";
import { count, empty, live, time, visible } from "../parts/values.js";
import { databaseFault, type Html, type Screen, unlessDown, type Visit } from "../visit.js";

interface Part {
  readonly line: Html;
  readonly card: Html;
  readonly isRead: boolean;
}

export async function overviewScreen(visit: Visit): Promise<Screen> {
  const { title } = visit.words.overview;
  const parts = await Promise.all(visit.inboxes.map((inbox, index) => partOf(visit, inbox, index)));
  const lines = live("health", html`<ul class="health">${parts.map(({ line }) => line)}</ul>`);
  return {
    title,
    section: "overview",
    hasNotice: true,
    status: parts.some(({ isRead }) => isRead) ? 200 : 503,
    content: html`<h1>${title}</h1>${lines}${parts.map(({ card }) => card)}`,
  };
}

async function partOf(visit: Visit, inbox: InboxView, index: number): Promise<Part> {
  const { words, canWrite, tenant } = visit;
  const reading = inbox.overview().then(async (overview) => ({
    overview,
    content: await figures(visit, inbox, overview),
    news: await pauseNotice(visit, inbox),
  }));
  const [health, read] = await Promise.all([inbox.examine(), unlessDown(visit, reading)]);
  for (const finding of health.findings) if (finding.code === "database") visit.logDatabaseFault(finding.cause);
  const action = read?.overview.paused ? "resume" : "pause";
  const content = html`<div class="heading">
      <h2><a href="${eventsLink(inbox)}">${inbox.name}</a></h2><span class="tag">${inbox.sender}</span>
      ${read && canWrite && tenant === undefined && postButton(visit, link(action, { inbox: inbox.name }), words.overview[action], action === "resume" ? "primary" : "")}
    </div>
    <div>${read?.content ?? html`<p class="warning">${databaseFault(visit)}</p>`}</div>`;
  return {
    line: healthLine(visit, inbox, health, read?.overview),
    card: html`<section class="card" aria-label="${inbox.name}">${read?.news}${live(`inbox-${index}`, content)}</section>`,
    isRead: read !== undefined,
  };
}

async function figures(visit: Visit, inbox: InboxView, overview: Overview): Promise<Html> {
  const { words } = visit;
  const { counts, lastReceivedAt } = overview;
  const { retriesUnderWay } = overview.failures;
  const warnings = [
    overview.paused && words.paused.inbox,
    visit.tenant !== undefined &&
      overview.pausedTenants.listed.length > 0 &&
      words.paused.tenants(visible(visit.tenant, 40)),
  ];
  const top = html`<div>${warnings.map((text) => text && html`<p class="warning">${text}</p>`)}</div>`;
  if (lastReceivedAt === undefined)
    return html`${top}${empty(words.overview.empty, words.overview[visit.tenant === undefined ? "emptyAdvice" : "emptyForTenant"])}${tenantLists(visit, inbox, overview)}`;
  const tiles = STATES.map(
    (state) => html`<li><a class="${counts[state].value > 0 ? state : ""}" href="${eventsLink(inbox, { state })}">
      <span>${words.states[state]}</span> <strong>${count(words, counts[state])}</strong></a></li>`,
  );
  const [oldestEvents, failed] = await Promise.all([
    oldest(visit, inbox, overview),
    failures(visit, inbox, overview.failures),
  ]);
  return html`${top}<ul class="tiles">${tiles}</ul>
    <div class="activity">${chart(visit, overview)}
      <dl>
        <dt>${words.overview.lastReceipt}</dt><dd>${time(words, lastReceivedAt)}</dd>
        ${oldestEvents}
      </dl>
    </div>
    <div>${retriesUnderWay > 0 && html`<p class="muted">${words.overview.countedTwice(retriesUnderWay)}</p>`}</div>
    ${tenantLists(visit, inbox, overview)}
    <div>${failed}</div>`;
}

/** The oldest waiting event, with the failing one that it is behind, and the oldest that waits for a retry. */
async function oldest(visit: Visit, inbox: InboxView, { oldestRefs }: Overview): Promise<Html> {
  const { words } = visit;
  const { overview } = words;
  const found = await Promise.all(oldestRefs.map((ref) => inbox.event(String(ref))));
  const events = await inbox.withGists(found.filter((event) => event !== undefined));
  const [waiting, retrying] = (["waiting", "retrying"] as const).map((state) =>
    events.find((event) => event.state === state),
  );
  const ahead = await failedWith(inbox, waiting?.firstInLine);
  const behind =
    ahead[0] &&
    html`<span class="line">${ahead.length > 1 ? overview.behindBurst(ahead.length) : overview.behind} ${eventName(visit, inbox, ahead[0])}</span>`;
  const named = (event: ListedEvent): Html =>
    html`${time(words, event.receivedAt)}${summaryLine(visit, event)}<span class="line">${eventName(visit, inbox, event)}</span>`;
  return html`<dt>${overview.oldestWaiting}</dt><dd>${waiting ? html`${named(waiting)}${behind}` : overview.noneWaiting}</dd>
    ${retrying && html`<dt>${overview.oldestRetrying}</dt><dd>${named(retrying)}</dd>`}`;
}

/** The rows are in the order of their names, and the script keeps each in its place, so that a click meets the tenant it was meant for. */
function tenantLists(visit: Visit, inbox: InboxView, overview: Overview): Html {
  const { words, canWrite } = visit;
  const { pausedTenants, busiestTenants, counts } = overview;
  const item = (tenant: string, waiting: number | undefined, action: "pause" | "resume" | false): Html =>
    html`<li data-key="${tenant}"><a href="${eventsLink(inbox, { tenant })}">${visible(tenant, 60)}</a>
      ${waiting !== undefined && html`<span>${words.number(waiting)}</span>`}
      ${canWrite && action && postButton(visit, link(action, { inbox: inbox.name, tenant }), words.overview[`${action}Tenant`])}</li>`;
  const list = (title: string, items: Html[], limit: string | false): Html | false =>
    items.length > 0 &&
    html`<div data-key="${title}"><h3>${title}</h3>${limit && html`<p class="muted">${limit}</p>`}<ul class="rows" data-steady>${items}</ul></div>`;
  const mayPause = (tenant: string): boolean => !pausedTenants.listed.includes(tenant);
  const busiest = busiestTenants
    .toSorted((one, other) => one.tenant.localeCompare(other.tenant))
    .map(({ tenant, count }) => item(tenant, count, mayPause(tenant) && "pause"));
  const paused =
    visit.tenant === undefined ? pausedTenants.listed.map((tenant) => item(tenant, undefined, "resume")) : [];
  return html`<div class="tenant-lists">
    ${list(words.overview.busiest, busiest, counts.waiting.orMore && words.overview.amongOldest(MAX_COUNT))}
    ${list(words.overview.pausedTenants, paused, pausedTenants.hasMore && words.overview.morePaused(paused.length))}</div>`;
}
