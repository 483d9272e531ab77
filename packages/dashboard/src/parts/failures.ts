// The overview's failures, one row for each cause.
import type { FailureGroup, Failures, InboxView } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { eventsLink, type Filter, filterParams, link } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { count, table, time, visible } from "./values.js";

export async function failures(
  visit: Visit,
  inbox: InboxView,
  { groups, hasMoreGroups, sampledAmong }: Failures,
): Promise<Html | false> {
  if (groups.length === 0) return false;
  const { words, canWrite } = visit;
  const { fields, states } = words;
  const replay = (filter: Filter, label: string): Html =>
    html`<a class="button" href="${link("confirm", { ...filterParams(inbox, filter), change: "replay", from: "overview" })}">${label}…</a>`;
  const row = async ({ group, error, dead, retrying, lastTryAt, newestRef }: FailureGroup): Promise<Html> => {
    const cause = await inbox.lastCause(newestRef);
    return html`<tr data-key="${group}">
    <td class="wide"><a href="${eventsLink(inbox, { group })}">${visible(error, 200).trim() || words.overview.noMessage}</a>
      ${cause && html`<span class="line muted">${words.overview.newestCause} ${visible(cause, 200)}</span>`}</td>
    <td data-label="${states.dead}">${count(words, dead)}</td>
    <td data-label="${states.retrying}">${count(words, retrying)}</td>
    <td data-label="${fields.lastTry}">${lastTryAt !== undefined && time(words, lastTryAt)}</td>
    ${canWrite && html`<td>${replay({ group }, words.changes.replay)}</td>`}</tr>`;
  };
  const heads = [fields.error, states.dead, states.retrying, fields.lastTry, canWrite && fields.actions];
  return html`<div class="heading"><h3>${words.overview.failures}</h3>${canWrite && replay({}, words.overview.replayAll)}</div>
    ${(hasMoreGroups || sampledAmong) && html`<p class="muted">${hasMoreGroups && words.overview.moreFailures(groups.length)} ${sampledAmong && words.overview.sampled(sampledAmong)}</p>`}
    ${table("failures", heads, await Promise.all(groups.map(row)))}`;
}
