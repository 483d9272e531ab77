// One box for an id of any kind. Every indexed field is tried first, and then the bodies, if none has it, the visitor asks, or it is a number or an address.
import { cleaned, type EventPage, formsOf, type InboxView, isPhone, isRef, valuesIn } from "@hooklatch/inbox/internal";
import { html } from "hooklatch-hono/html";
import { assertSearchable, eventLink, eventsLink, type Filter, link, toList } from "../address.js";
import { eraseButton } from "../parts/buttons.js";
import { eventTable } from "../parts/event-table.js";
import { failedWith, failureWarning } from "../parts/hold-up.js";
import { count, empty, visible } from "../parts/values.js";
import { noPhonesWarning, SEARCH_MS, stoppedWarning, waitWarnings } from "../parts/warnings.js";
import { databaseFault, type Html, Problem, type Screen, unlessDown, type Visit } from "../visit.js";

const SHOWN = 10;

type Field = "ref" | "id" | "subject" | "person" | "tenant" | "type" | "text";
type Guess = readonly [Field, string];

interface Finding extends EventPage {
  readonly inbox: InboxView;
  readonly field: Field;
  readonly filter: Filter;
}

async function look(inbox: InboxView, guesses: readonly Guess[]): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [field, value] of guesses) {
    const filter = { [field]: value };
    const page = await inbox.find(filter, { limit: SHOWN, withinMs: SEARCH_MS });
    if (page.events.length > 0 || page.stoppedAt !== undefined) findings.push({ inbox, field, filter, ...page });
  }
  return findings;
}

/** The page names an event by its type and its number, as in "lead.won #12". */
const refIn = (sought: string): string => sought.replace(/^(\S+\s+)?#/, "");

function guessesOf({ tenant }: Visit, inbox: InboxView, sought: string): Guess[] {
  const fields: Field[] = ["id", "subject", "person", "type", ...(tenant === undefined ? ["tenant" as const] : [])];
  const values = formsOf(sought);
  const guessesFor = (value: string): Guess[] => [
    ...fields.map((field): Guess => [field, value]),
    ...(["id", "type"] as const).flatMap((field) =>
      inbox.storedForms(field, value).map((form): Guess => [field, form]),
    ),
  ];
  return [...(isRef(refIn(sought)) ? [["ref", refIn(sought)] as const] : []), ...values.flatMap(guessesFor)];
}

/** Whether all that it has found is on the screen already. */
function isRepeat({ inbox, events, cursor }: Finding, earlier: readonly Finding[]): boolean {
  const shown = earlier.flatMap((finding) => (finding.inbox === inbox ? finding.events.map(({ ref }) => ref) : []));
  return cursor === undefined && events.every(({ ref }) => shown.includes(ref));
}

export async function searchScreen(visit: Visit): Promise<Screen | string> {
  const { words, inboxes, query } = visit;
  const sought = cleaned(query.get("q") ?? "");
  if (!sought) return link("events");

  const down = new Set<InboxView>();
  async function lookInAll(guessesFor: (inbox: InboxView) => Guess[]): Promise<Finding[]> {
    const lookIn = async (inbox: InboxView): Promise<Finding[]> => {
      const found = down.has(inbox) ? undefined : await unlessDown(visit, look(inbox, guessesFor(inbox)));
      if (!found) down.add(inbox);
      return found ?? [];
    };
    return (await Promise.all(inboxes.map(lookIn))).flat();
  }

  const findings = await lookInAll((inbox) => guessesOf(visit, inbox, sought));
  if (down.size === inboxes.length) throw new Problem(503, databaseFault(visit));
  const [only] = findings;
  const withBodies = !only || query.has("bodies") || isPhone(sought) || /@[^@]*\./.test(sought.slice(-100));
  const event = !withBodies && findings.length === 1 && only.events.length === 1 && only.events[0];
  if (event && only.field === "ref" && sought.includes("#")) return eventLink("event", only.inbox, event.ref);
  if (event && only.field === "id") return link("event", { inbox: only.inbox.name, ref: event.ref, q: sought });
  if (withBodies) assertSearchable(visit, sought);
  const inBodies = withBodies ? valuesIn(sought).map((text): Guess => ["text", text]) : [];
  for (const finding of await lookInAll(() => inBodies)) if (!isRepeat(finding, findings)) findings.push(finding);

  const lacking = inboxes.filter((inbox) => !findings.some((finding) => finding.inbox === inbox));
  const isOfPerson = findings.some(
    ({ field, events }) => events.length > 0 && !["ref", "type", "tenant"].includes(field),
  );
  const content = html`<h1>${words.search.title}: <span class="code">${visible(sought, 80)}</span></h1>
    <p class="muted">${withBodies ? words.search.searchedAll : html`${words.search.searchedFields} <a href="${link("search", { q: sought, bodies: 1 })}">${words.search.bodiesToo}</a>`}</p>
    ${[...down].map(({ name }) => html`<p class="warning">${words.search.notSearched(name)}</p>`)}
    ${noPhonesWarning(visit, lacking, [sought])}
    ${await Promise.all(findings.map((finding) => section(visit, finding)))}
    ${findings.length === 0 && html`<div class="card">${empty(words.search.nothing, words.search.nothingAdvice)}</div>`}
    ${isOfPerson && eraseButton(visit, [sought])}`;
  return { title: words.search.title, content };
}

async function section(visit: Visit, finding: Finding): Promise<Html> {
  const { words } = visit;
  const { inbox, field, filter, events, cursor } = finding;
  const total =
    cursor && field !== "text" ? await inbox.count(filter) : { value: events.length, orMore: Boolean(cursor) };
  const [newest] = events;
  const isOneSubject =
    newest?.subject !== undefined &&
    events.every(({ subject, tenant }) => subject === newest.subject && tenant === newest.tenant);
  const first = isOneSubject ? (await inbox.event(newest.ref))?.firstInLine : undefined;
  return html`<section class="card">
    <div class="heading"><h2>${inbox.name} · ${words.fields[field]}</h2><span class="muted">${words.search.matches(count(words, total))}</span>
      <div class="buttons">${isOneSubject && html`<a class="button" href="${eventLink("subject", inbox, newest.ref)}">${words.search.toSubject}</a>`}
      <a class="button" href="${eventsLink(inbox, filter)}">${cursor ? words.search.showAll : words.search.open}</a></div></div>
    ${await waitWarnings(visit, inbox, events)}${failureWarning(visit, inbox, await inbox.withGists(await failedWith(inbox, first)))}${stoppedWarning(visit, inbox, filter, finding)}
    ${events.length > 0 && (await eventTable({ ...visit, list: toList(inbox, filter) }, inbox, events))}</section>`;
}
