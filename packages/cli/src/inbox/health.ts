import { InboxView } from "@hooklatch/inbox/internal";
import { paint, printable, toJson } from "../output.js";
import { type Exported, nameOf } from "./module.js";
import type { Request } from "./request.js";
import { hasAny, isEmptyNote } from "./task.js";
import { counted, type Terminal } from "./terminal.js";
import { showTime } from "./times.js";

export async function health(
  inboxes: readonly Exported[],
  { filter, json }: Request,
  terminal: Terminal,
): Promise<number> {
  const { tenant } = filter;
  const asking = inboxes.map(async (one) => ({
    one,
    ...(await one.inbox.health(tenant === undefined ? undefined : { tenant })),
  }));
  const answers = await terminal.during(() => "Asking the database", Promise.all(asking));
  for (const { one, ok, problems } of answers) {
    const name = nameOf(one, inboxes);
    const whose = printable(tenant === undefined ? name : `${name}, tenant ${tenant}`);
    const lines = [
      `${whose}: ${ok ? paint("green", "ok") : paint("red", counted(problems.length, "problem"))}`,
      ...problems.map(
        ({ code, since, message }) =>
          `  ${code}${since === undefined ? "" : `, since ${showTime(since)}`}: ${printable(message)}`,
      ),
    ];
    await terminal.print(json ? [toJson({ inbox: name, ok, problems })] : lines);
    if (ok && !json) await noteQuiet(new InboxView(one.context, undefined), tenant, terminal);
  }
  return answers.every(({ ok }) => ok) ? 0 : 1;
}

/** These are no problems, but they are what someone who wonders why nothing runs has to know. */
async function noteQuiet(view: InboxView, tenant: string | undefined, terminal: Terminal): Promise<void> {
  if (!(await hasAny(view, {}))) terminal.note(isEmptyNote(view.name));
  else if (tenant !== undefined && !(await hasAny(view, { tenant })))
    terminal.note(`"${view.name}" has no event of the tenant "${tenant}".`);
  await notePauses(view, tenant, terminal);
}

export async function notePauses(view: InboxView, tenant: string | undefined, terminal: Terminal): Promise<void> {
  const { inbox, tenants } = await view.pauses(tenant === undefined ? undefined : [tenant]);
  if (inbox) terminal.note(`"${view.name}" is paused, so nothing runs until it is resumed.`);
  else if (tenants.length > 0) terminal.note(`The paused tenants of "${view.name}" include: ${tenants.join(", ")}.`);
}
