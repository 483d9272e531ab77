import { type InboxView, timeLimit } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import {
  eventLink,
  eventsLink,
  type Filter,
  filterParams,
  link,
  readChange,
  readInbox,
  readStrictFilter,
} from "../address.js";
import { postButton } from "../parts/buttons.js";
import { summary } from "../parts/event-table.js";
import { exactTime, visible } from "../parts/values.js";
import { pauseWarning, SEARCH_MS } from "../parts/warnings.js";
import { assertCanWrite, type Html, type Screen, type Visit } from "../visit.js";

const COUNT_LIMIT_MS = 8000;

/** The form carries the moment of the count, so that the action leaves alone whatever comes after it. */
export async function confirmScreen(visit: Visit): Promise<Screen> {
  assertCanWrite(visit);
  const { words, query } = visit;
  const inbox = readInbox(visit);
  const change = readChange(visit);
  const filter = readStrictFilter(visit);
  const asOf = await inbox.asOfNow();
  const found = await inbox.survey(change, [filter], asOf, timeLimit(COUNT_LIMIT_MS));
  const { events, isWhole } = found;
  const hasTargets = events > 0 || !isWhole;
  const underWay = change === "replay" ? await inbox.countRetriesUnderWay(filter, asOf) : 0;

  const from = (["event", "subject"] as const).find((view) => view === query.get("from"));
  const list = query.get("from") === "overview" ? link("overview") : eventsLink(inbox, filter);
  const back = from && filter.ref ? eventLink(from, inbox, filter.ref, visit.list) : list;
  const counted = isWhole ? events : undefined;
  const action = link("change", { ...filterParams(inbox, filter), change, from, list: visit.list, counted, ...asOf });
  const label = words.confirm.action(words.changes[change], found);
  const title = hasTargets ? `${label}?` : words.confirm.nothing;
  const [only] = filter.ref ? await inbox.withGists(await inbox.listed([Number(filter.ref)])) : [];
  const about = filter.ref ? [only ?? {}] : filter.tenant === undefined ? undefined : [filter];
  const said = only && summary(visit, only);

  const content = html`<div class="card dialog"><h1>${title}</h1>
    <dl class="details"><dt>${words.fields.inbox}</dt><dd>${inbox.name}</dd>${await conditions(visit, inbox, filter)}
      ${said && html`<dt>${words.fields.summary}</dt><dd>${said}</dd>`}</dl>
    <p>${words.confirm[change]}</p>
    ${change === "replay" && (await pauseWarning(visit, inbox, about))}
    ${!isWhole && html`<p class="warning">${words.confirm.notAllCounted(COUNT_LIMIT_MS / 1000)}</p>`}
    ${underWay > 0 && html`<p class="warning">${words.confirm.underWay(underWay)}</p>`}
    ${hasTargets && html`<p class="muted">${words.confirm.onlyThese}</p>`}
    <div class="buttons">${hasTargets && postButton(visit, action, label, change === "replay" ? "primary" : "danger")}
      <a class="button" href="${back}">${words.confirm.back}</a></div></div>`;
  return { title, section: "events", content };
}

/** A group's name is a hash, so one of its errors stands for it. */
async function conditions({ words }: Visit, inbox: InboxView, { state, group, ...rest }: Filter): Promise<Html> {
  const sample = group && (await inbox.find({ group }, { limit: 1, withinMs: SEARCH_MS })).events[0]?.error;
  const entries = Object.entries({ ...rest, ...(group && { group: sample || words.events.chosenError }) });
  const rows = (entries as [keyof typeof words.fields, string | number][]).map(
    ([name, value]) =>
      html`<dt>${words.fields[name]}</dt><dd class="code">${typeof value === "number" ? exactTime(words, value) : visible(value)}</dd>`,
  );
  return html`${state && html`<dt>${words.fields.state}</dt><dd>${words.states[state]}</dd>`}${rows}`;
}
