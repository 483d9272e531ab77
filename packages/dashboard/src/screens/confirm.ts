import type { WideFilter } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { assertMayErase } from "../actions.js";
import { eventLink, eventsLink, filterParams, link, readChange, readFilter, readInbox } from "../address.js";
import { postButton } from "../parts/buttons.js";
import { exactTime, visible } from "../parts/values.js";
import { assertCanWrite, type Html, Problem, type Screen, type Visit } from "../visit.js";

const COUNT_LIMIT_MS = 10_000;

/** The form carries the moment of the count, so that the action leaves alone whatever comes after it. */
export async function confirmScreen(visit: Visit): Promise<Screen> {
  assertCanWrite(visit);
  const { words, query } = visit;
  const inbox = readInbox(visit);
  const [change, filter] = [readChange(visit), readFilter(visit, inbox)];
  if (change === "erase") assertMayErase(visit, filter);
  const asOf = await inbox.asOfNow();
  const count = await inbox.countTargets(change, filter, asOf, COUNT_LIMIT_MS);
  if (count === undefined) throw new Problem(400, words.problems.tooManyToCount(COUNT_LIMIT_MS / 1000));

  const refused = change === "erase" ? await inbox.countRefusedTargets(filter, asOf) : 0;
  const hasTargets = count + refused > 0;

  const from = (["event", "subject"] as const).find((view) => view === query.get("from"));
  const back = from && filter.ref ? eventLink(from, inbox, filter.ref) : eventsLink(inbox, filter);
  const action = link("change", { ...filterParams(inbox, filter), change, from, ...asOf });
  const label =
    count === 0
      ? `${words.changes.erase} ${words.refused.requests(refused)}`
      : words.confirm.action(words.changes[change], count);
  const title = hasTargets ? `${label}?` : words.confirm.nothing;
  const content = html`<div class="card dialog"><h1>${title}</h1>
    <dl class="details"><dt>${words.fields.inbox}</dt><dd>${inbox.name}</dd>${conditions(visit, filter)}</dl>
    <p>${words.confirm[change]}</p>
    ${refused > 0 && html`<p class="warning">${words.confirm.refusedToo(refused)}</p>`}
    ${hasTargets && html`<p class="muted">${words.confirm.onlyThese}</p>`}
    <div class="buttons">${hasTargets && postButton(action, label, change === "replay" ? "primary" : "danger")}
      <a class="button" href="${back}">${words.confirm.back}</a></div></div>`;
  return { title, section: "events", content };
}

function conditions({ words }: Visit, { state, ...rest }: WideFilter): Html {
  const entries = Object.entries(rest) as [keyof typeof words.fields, string | number][];
  const rows = entries.map(
    ([name, value]) =>
      html`<dt>${words.fields[name]}</dt><dd class="code">${typeof value === "number" ? exactTime(value) : visible(value)}</dd>`,
  );
  return html`${state && html`<dt>${words.fields.state}</dt><dd>${words.states[state]}</dd>`}${rows}`;
}
