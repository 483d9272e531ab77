import { type FailureGroup, type InboxView, type Overview, STATES } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventsLink, filterParams, link } from "../address.js";
import { postButton } from "../parts/buttons.js";
import { badge, count, empty, table, time, visible } from "../parts/values.js";
import type { Html, Screen, Visit } from "../visit.js";

const MAX_GROUPS = 8;

export async function overviewScreen(visit: Visit): Promise<Screen> {
  const { title, stale } = visit.words.overview;
  const cards = await Promise.all(visit.inboxes.map(async (inbox) => card(visit, inbox, await inbox.overview())));
  return {
    title,
    section: "overview",
    content: html`<h1>${title}</h1><p class="warning" role="status" data-stale hidden>${stale}</p><div data-live>${cards}</div>`,
  };
}

function card(visit: Visit, inbox: InboxView, overview: Overview): Html {
  const { words, canWrite, tenant } = visit;
  const { counts, paused, lastReceivedAt, oldestWaitingAt } = overview;
  const action = paused ? "resume" : "pause";
  const tiles = STATES.map(
    (state) => html`<li><a class="${counts[state].value > 0 ? state : ""}" href="${eventsLink(inbox, { state })}">
      <span>${words.states[state]}</span> <strong>${count(words, counts[state])}</strong></a></li>`,
  );
  return html`<section class="card" aria-label="${inbox.name}">
    <div class="heading">
      <h2><a href="${eventsLink(inbox)}">${inbox.name}</a></h2><span class="tag">${inbox.sender}</span>
      ${canWrite && tenant === undefined && postButton(link(action, { inbox: inbox.name }), words.overview[action], paused ? "primary" : "")}
    </div>
    ${paused && html`<p class="warning">${words.overview.paused}</p>`}
    ${
      lastReceivedAt === undefined
        ? empty(words.overview.empty, words.overview.emptyAdvice)
        : html`<ul class="tiles">${tiles}</ul>
      <div class="activity">${chart(visit, overview)}
        <dl>
          <dt>${words.overview.lastReceipt}</dt><dd>${time(words, lastReceivedAt)}</dd>
          <dt>${words.overview.oldestWaiting}</dt>
          <dd>${oldestWaitingAt === undefined ? words.overview.noneWaiting : time(words, oldestWaitingAt)}</dd>
        </dl>
      </div>
      ${failures(visit, inbox, overview)}`
    }</section>`;
}

function chart({ words }: Visit, { hours }: Overview): Html {
  const total = hours.reduce((sum, { received }) => sum + received, 0);
  const peak = Math.max(...hours.map(({ received }) => received));
  const bars = hours.map(({ startsAt, received }, index) => {
    const height = received === 0 ? 1 : Math.max(3, Math.round((received / peak) * 100));
    return html`<rect class="${received === 0 ? "none" : ""}" x="${index * 10 + 1}" y="${100 - height}" width="8" height="${height}"><title>${new Date(startsAt).toISOString().slice(11, 16)} UTC: ${words.number(received)}</title></rect>`;
  });
  return html`<figure>
    <figcaption>${words.overview.received(total)}</figcaption>
    <svg role="img" aria-label="${words.overview.peak(peak)}" viewBox="0 0 ${hours.length * 10} 100" preserveAspectRatio="none">${bars}</svg>
    <div class="axis"><span>${words.relativeTime.format(-hours.length, "hour")}</span><span>${words.overview.peak(peak)}</span><span>${words.overview.now}</span></div>
  </figure>`;
}

function failures({ words, canWrite }: Visit, inbox: InboxView, { failures: groups }: Overview): Html {
  if (groups.length === 0) return html`<p class="muted">${words.overview.noFailures}</p>`;
  const replay = (filter: Parameters<typeof filterParams>[1], label: string): Html =>
    html`<a class="button" href="${link("confirm", { ...filterParams(inbox, filter), change: "replay" })}">${label}…</a>`;
  const row = ({ state, error, count: counted, lastTryAt }: FailureGroup): Html => html`<tr>
    <td>${badge(words, state)}</td>
    <td class="wide"><a href="${eventsLink(inbox, { state, error })}">${visible(error, 200).trim() || words.overview.noMessage}</a></td>
    <td data-label="${words.events.title}">${count(words, counted)}</td>
    <td>${lastTryAt !== undefined && time(words, lastTryAt)}</td>
    ${canWrite && html`<td>${replay({ state, error }, words.changes.replay)}</td>`}</tr>`;
  const { fields } = words;
  const heads = [fields.state, fields.error, words.events.title, fields.lastTry, canWrite && fields.actions];
  const isPartial = groups.length > MAX_GROUPS || groups.some((group) => group.count.orMore);
  return html`<div class="heading"><h3>${words.overview.failures}</h3>${canWrite && replay({}, words.overview.replayAll)}</div>
    ${table("failures", heads, groups.slice(0, MAX_GROUPS).map(row))}
    ${isPartial && html`<p class="muted">${words.overview.moreFailures}</p>`}`;
}
