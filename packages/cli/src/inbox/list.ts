import { type ListedEvent, readShown, type Shown } from "@hooklatch/inbox/internal";
import { paint, printable, toJson } from "../output.js";
import { type Task, whyNoMatch } from "./task.js";
import { showTime } from "./times.js";

/** Bodies are read for their summaries, so many at a time. */
const BODIES_AT_ONCE = 10;
const MAX_CELL = 40;
const MAX_LAST_CELL = 100;

export type Facts = ReturnType<typeof factsOf>;

export function factsOf(event: ListedEvent, shown: Shown | undefined) {
  const { ref, provider, tenant, id, type, subject, person, state, tries, late, isAdded } = event;
  const { happenedAt, receivedAt, nextTryAt, error } = event;
  return {
    ...{ ref, provider, tenant, id, type, subject, person, state, tries, late, added: isAdded },
    ...{ happenedAt, receivedAt, nextTryAt, summary: shown?.summary, error },
  };
}

export async function list(task: Task): Promise<number> {
  const { view, filter, limit, json, terminal } = task;
  const { events, cursor } = await terminal.during(() => "Searching", view.find(filter, { limit }));
  const facts = await terminal.during(() => "Reading", readFacts(task, events));
  if (facts.length === 0) terminal.note(await whyNoMatch(task));
  else await terminal.print(json ? facts.map((one) => toJson(one)) : table(facts));
  if (cursor)
    terminal.note(`These are the newest ${limit}. For more, raise --limit, narrow the filter, or use export.`);
  return 0;
}

async function readFacts({ context }: Task, events: readonly ListedEvent[]): Promise<Facts[]> {
  const facts: Facts[] = [];
  for (let start = 0; start < events.length; start += BODIES_AT_ONCE) {
    const some = events.slice(start, start + BODIES_AT_ONCE);
    const shown = await readShown(
      context,
      some.map(({ ref }) => ref),
    );
    facts.push(...some.map((event) => factsOf(event, shown.get(event.ref))));
  }
  return facts;
}

const COLUMNS: Record<string, (event: Facts) => string | undefined> = {
  REF: ({ ref }) => ref,
  RECEIVED: ({ receivedAt }) => showTime(receivedAt),
  STATE: ({ state }) => state,
  TRIES: ({ tries }) => String(tries),
  TENANT: ({ tenant }) => tenant,
  TYPE: ({ type }) => type,
  ID: ({ id }) => id,
  "ERROR OR SUMMARY": ({ error, summary }) => error ?? summary,
};

/** A column that no event fills is left out. */
function table(events: readonly Facts[]): string[] {
  const filled = Object.entries(COLUMNS).filter(([, read]) => events.some(read));
  const columns = filled.map(([heading, read], place) => {
    const isLast = place === filled.length - 1;
    const cells = [
      heading,
      ...events.map((event) => cut(printable(read(event) ?? "-"), isLast ? MAX_LAST_CELL : MAX_CELL)),
    ];
    const width = isLast ? 0 : Math.max(...cells.map(({ length }) => length));
    return cells.map((cell) => cell.padEnd(width));
  });
  const row = (index: number): string => columns.map((cells) => cells[index]).join("  ");
  return [paint("dim", row(0)), ...events.map((_, index) => row(index + 1))];
}

function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…` : text;
}
