// The first two steps of an erasure: the values, and what they have found in every inbox.
import { type InboxView, isRef, type Progress, type Wanted } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { link, readInbox } from "../address.js";
import { formAction, hiddenFields } from "../parts/buttons.js";
import { empty, exactTime, visible } from "../parts/values.js";
import { noPhonesWarning } from "../parts/warnings.js";
import { assertCanWrite, type Html, inTime, type Screen, type Visit } from "../visit.js";
import { readProgress, readWanted, toField, wantedFields, wantedIn } from "./fields.js";
import { groupLists, withSamples } from "./groups.js";

/** Less than the time after which proxies usually give up. */
const LOOK_LIMIT_MS = 25_000;

/** An event's own screen leads here with its number, which tells nothing of the person. */
export async function eraseScreen(visit: Visit): Promise<Screen> {
  assertCanWrite(visit);
  const ref = visit.query.get("ref") ?? "";
  const values = isRef(ref) ? [`${readInbox(visit).name} #${ref}`] : [];
  return screenOf(visit, { values, tenant: undefined });
}

export async function lookScreen(visit: Visit, alert?: string): Promise<Screen> {
  assertCanWrite(visit);
  return screenOf(visit, readWanted(visit), alert);
}

async function screenOf(visit: Visit, wanted: Wanted, alert?: string): Promise<Screen> {
  const { words } = visit;
  const { erase } = words;
  const content = html`<div class="narrow"><h1>${erase.title}</h1>
    ${alert && html`<p class="warning" role="alert">${alert}</p>`}
    <form class="card wanted" method="post" action="${formAction(visit, link("look"))}" autocomplete="off">
      <label for="values">${erase.values}</label>
      <textarea id="values" name="values" rows="3" required spellcheck="false" aria-describedby="how">${wanted.values.join("\n")}</textarea>
      <p class="muted" id="how">${erase.how}</p>
      ${visit.tenant === undefined && html`<label>${erase.tenant}<input name="tenant" value="${wanted.tenant}"></label>`}
      <button class="primary">${erase.look}</button></form>
    ${wanted.values.length > 0 && (await findings(visit, wanted))}</div>`;
  return { title: erase.title, section: "erase", content, status: alert ? 400 : 200 };
}

async function findings(visit: Visit, wanted: Wanted): Promise<Html> {
  const { words, inboxes, form } = visit;
  const { erase } = words;
  const earlier = form.has("further") ? readProgress(visit) : new Map<InboxView, Progress>();
  const lookIn = async (inbox: InboxView) => {
    const before = earlier.get(inbox);
    const found = await inbox.erasure.look(wantedIn(visit, inbox, wanted), before?.stoppedAt && before);
    return { ...found, inbox, groups: await withSamples(inbox, found.groups) };
  };
  const looks = inboxes.map((inbox) => inTime(LOOK_LIMIT_MS, lookIn(inbox)).catch(visit.logDatabaseFault));
  const all = (await Promise.all(looks)).flatMap((found) => found ?? []);
  const groups = all.flatMap((found) => found.groups);
  const reached = new Map(all.map(({ inbox, progress }) => [inbox, progress]));
  const progress = all.map(({ inbox, progress }): [string, string] => ["progress", toField(inbox, progress)]);
  const hasStopped = all.some((found) => found.progress.stoppedAt);
  const lacking = inboxes.filter((inbox) => !groups.some((group) => group.inbox === inbox));

  // Pressing Enter on a checkbox submits a form through its first button. That must not be the one that erases, so a
  // hidden one comes first, whose method does nothing outside a dialog. Chromium would pass over a disabled one.
  return html`<form method="post" action="${formAction(visit, link("look"))}" autocomplete="off">
    <button formmethod="dialog" hidden></button>${hiddenFields([...wantedFields(wanted), ...progress, ["listed", String(groups.length)]])}
    <p class="outcome" tabindex="-1" autofocus>${groups.length > 0 && erase.tickAdvice}</p>
    ${gaps(visit, wanted, reached)}
    ${hasStopped && html`<p><button name="further">${erase.further}</button></p>`}
    ${noPhonesWarning(visit, lacking, wanted.values)}
    ${groups.length === 0 && html`<div class="card">${empty(hasStopped ? words.events.noMatchYet : erase.nothing, erase.nothingAdvice)}</div>`}
    ${groupLists(visit, groups)}
    ${groups.length > 0 && html`<div class="card"><p>${erase.warning}</p><button class="danger" formaction="${formAction(visit, link("erase"))}">${erase.action}</button></div>`}
  </form>`;
}

/** Warns of whatever the search has not read or has not listed. The list and the result both show these. */
export function gaps(visit: Visit, wanted: Wanted, reached: ReadonlyMap<InboxView, Progress>): Html {
  const { words, inboxes } = visit;
  const { erase } = words;
  const warnings = inboxes.flatMap((inbox) => {
    const progress = reached.get(inbox);
    if (!progress) return erase.notSearched(inbox.name);
    const { stoppedAt, hasMore } = progress;
    return [
      stoppedAt && html`${erase.stopped(inbox.name)} ${exactTime(words, stoppedAt.receivedAt)}.`,
      hasMore && erase.hasMore(inbox.name),
    ];
  });
  if (wanted.tenant !== undefined && visit.tenant === undefined)
    warnings.push(erase.onlyTenant(visible(wanted.tenant, 40)));
  return html`${warnings.map((warning) => warning && html`<p class="warning">${warning}</p>`)}`;
}
