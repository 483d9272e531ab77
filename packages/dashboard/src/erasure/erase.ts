// The last step of an erasure. Its answer is a screen and no redirect, since an address would hold the person's ids.
import { sha256Hex } from "@hooklatch/core/internal/inbox";
import { type Erased, MAX_TEXT_LENGTH } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { once, type Recent } from "../actions.js";
import { link } from "../address.js";
import { postButton } from "../parts/buttons.js";
import { noPhonesWarning } from "../parts/warnings.js";
import { assertCanWrite, Problem, type Screen, type Visit } from "../visit.js";
import { MAX_VALUES, readProgress, readTicks, readWanted, type Tick, wantedFields, wantedIn } from "./fields.js";
import { nameOf } from "./groups.js";
import { gaps, lookScreen } from "./look.js";

/** What a second click is answered with: each inbox's counts, by its name. It holds nothing about the person. */
export type RecentErasures = Recent<Map<string, Erased>>;

export async function eraseTicked(visit: Visit, recent: RecentErasures): Promise<Screen> {
  assertCanWrite(visit);
  const { words, form } = visit;
  const { erase } = words;
  const wanted = readWanted(visit);
  const ticks = readTicks(visit);
  const reached = readProgress(visit);
  if (ticks.length === 0) return lookScreen(visit, erase.noneTicked);
  if (!ticks.every(({ inbox }) => reached.has(inbox))) throw new Problem(400, words.problems.formLost);
  const ticksOf = (inbox: Tick["inbox"]): Tick[] => ticks.filter((tick) => tick.inbox === inbox);

  const results = await once(visit, recent, await sha256Hex(String(form)), async () => {
    const done = new Map<string, Erased>();
    for (const [inbox, { asOf }] of reached) {
      const choices = ticksOf(inbox).map(({ choice }) => choice);
      try {
        done.set(inbox.name, await inbox.erasure.erase(wantedIn(visit, inbox, wanted), choices, asOf));
      } catch (error) {
        visit.logDatabaseFault(error);
        throw new Problem(503, words.problems.erasedInPart(inbox.name), link("erase"));
      }
    }
    return done;
  });

  const rows = ticks.map((tick) => ({
    ...tick,
    count: results.get(tick.inbox.name)?.counts[ticksOf(tick.inbox).indexOf(tick)] ?? 0,
  }));
  const totalOf = (isRefused: boolean): number =>
    rows.reduce((sum, { choice, count }) => sum + ((choice.kind === "refused") === isRefused ? count : 0), 0);
  const arrivals = [...results].filter(([, { arrived }]) => arrived.events + arrived.refused > 0);
  const unread = [...results].filter(([, { arrived }]) => !arrived.isWhole);
  // A tick of only the matching events of a person or a subject leaves the rest of that entry.
  const wholeTicks = ticks.filter(({ choice }) => choice.kind !== "events" || choice.name === undefined);
  const unticked = Number(form.get("listed")) - wholeTicks.length;
  const untouched = visit.inboxes.filter((inbox) => ticksOf(inbox).length === 0);
  // "Look again" also takes the erased persons' ids, since the events that led from the values to those ids are gone.
  const persons = ticks.flatMap(({ choice }) => (choice.kind === "person" ? choice.name : []));
  const values = [...new Set([...wanted.values, ...persons])]
    .filter(({ length }) => length <= MAX_TEXT_LENGTH)
    .slice(0, MAX_VALUES);
  const content = html`<div class="narrow"><h1>${erase.title}</h1>
    <p class="notice calm" role="status" tabindex="-1" autofocus>${erase.done(totalOf(false), totalOf(true))}</p>
    <section class="card"><h2>${erase.went}</h2><ul class="rows">${rows.map(
      ({ inbox, choice, count }) => html`<li><div>${nameOf(visit, inbox, choice)}</div>
        <span>${choice.kind === "refused" ? words.refused.requests(count) : words.eventCount(count)}</span></li>`,
    )}</ul>
      ${unticked > 0 && html`<p class="warning">${erase.unticked(unticked)}</p>`}</section>
    <section class="card"><h2>${erase.meanwhile}</h2>
      ${arrivals.map(([name, { arrived }]) => html`<p class="warning">${erase.arrived(name, arrived.events, arrived.refused)}</p>`)}
      ${unread.map(([name]) => html`<p class="warning">${erase.tooMuchArrived(name)}</p>`)}
      ${arrivals.length + unread.length === 0 && html`<p>${erase.noneArrived}</p>`}
      ${postButton(visit, link("look"), erase.lookAgain, arrivals.length > 0 ? "primary" : "", wantedFields({ ...wanted, values }))}</section>
    <section class="card"><h2>${erase.outOfReach}</h2>${gaps(visit, wanted, reached)}${noPhonesWarning(visit, untouched, wanted.values)}
      <ul>${erase.unreached.map((text) => html`<li>${text}</li>`)}</ul></section></div>`;
  return { title: erase.title, section: "erase", content };
}
