import { findCopies } from "@hooklatch/inbox/internal";
import { toLine } from "./lines.js";
import { type Task, whyNoMatch } from "./task.js";
import { counted } from "./terminal.js";

export async function exportEvents(task: Task): Promise<number> {
  const { context, filter, terminal } = task;
  const { count, steps } = await terminal.during(() => "Counting", findCopies(context, filter));
  let written = 0;
  let withoutBody = 0;

  async function write(): Promise<void> {
    try {
      for await (const copies of steps) {
        await terminal.print(copies.map(toLine));
        if (terminal.isClosed) return;
        written += copies.length;
        withoutBody += copies.filter(({ body }) => !body).length;
      }
    } catch (error) {
      throw new Error(
        `The export is not whole. It has stopped after ${counted(written, "event")}: ${(error as Error).message}`,
      );
    }
  }
  await terminal.during(() => `Exporting ${counted(count, "event")}: ${Math.floor((100 * written) / count)}%`, write());

  if (terminal.isClosed) return 0;
  terminal.note(written > 0 ? `Exported ${counted(written, "event")}.` : await whyNoMatch(task));
  if (withoutBody > 0)
    terminal.note(
      `${counted(withoutBody, "event")} had no body to give, as after pruning or erasure. Such a line has "body":null.`,
    );
  return 0;
}
