// What a verb that works on one inbox is given.
import type { InboxFilter } from "@hooklatch/inbox";
import { type InboxContext, InboxView } from "@hooklatch/inbox/internal";
import type { Exported } from "./module.js";
import { describeFilter, type Request } from "./request.js";
import type { Terminal } from "./terminal.js";

export interface Task extends Request {
  readonly context: InboxContext;
  readonly view: InboxView;
  readonly terminal: Terminal;
}

export async function openTask({ context }: Exported, request: Request, terminal: Terminal): Promise<Task> {
  const view = new InboxView(context, undefined);
  const filter = { ...request.filter };
  // A sender's dashboard may spell an id or a type in another way than its requests do.
  for (const field of ["id", "type"] as const) {
    const typed = filter[field];
    const others = typed === undefined ? [] : view.storedForms(field, typed);
    if (typed === undefined || others.length === 0) continue;
    for (const form of [typed, ...others]) {
      if (!(await hasAny(view, { [field]: form }))) continue;
      filter[field] = form;
      break;
    }
  }
  return { ...request, filter, context, view, terminal };
}

export async function hasAny(view: InboxView, filter: InboxFilter): Promise<boolean> {
  return (await view.find(filter, { limit: 1 })).events.length > 0;
}

/** A relative path or a missing variable opens another database, whose tables are then made, and which looks like a quiet inbox. */
export const isEmptyNote = (name: string): string =>
  `The inbox "${name}" holds no events at all. If it should, check that the module opens the same database here as in your app.`;

export async function whyNoMatch({ view, filter }: Task): Promise<string> {
  return (await hasAny(view, {})) ? `"${view.name}" has no event${describeFilter(filter)}.` : isEmptyNote(view.name);
}
