// `replay` and `discard`. The count and the change are both as of one moment, so what arrives or fails during the question is left alone.
import { printable, toJson } from "../output.js";
import { notePauses } from "./health.js";
import { describeFilter } from "./request.js";
import { hasAny, type Task, whyNoMatch } from "./task.js";
import { counted } from "./terminal.js";

const WORDS = {
  replay: {
    ask: "Replay",
    doing: "Replaying",
    done: "Replayed",
    takes:
      "It takes retrying and dead events. Handled and discarded ones need their ref or --state, and must still have their body.",
  },
  discard: {
    ask: "Discard",
    doing: "Discarding",
    done: "Discarded",
    takes: "It takes waiting, retrying and dead events.",
  },
};

export async function change(task: Task): Promise<number> {
  const { view, filter, json, yes, terminal } = task;
  const verb = task.verb === "replay" ? "replay" : "discard";
  const words = WORDS[verb];
  const asOf = await view.asOfNow();
  const { events } = await terminal.during(
    () => "Counting",
    view.survey(verb, [filter], asOf, () => false),
  );
  // A retry that is running may have failed again by the time of the answer, and a replay then takes it.
  const underWay = verb === "replay" ? await view.countRetriesUnderWay(filter, asOf) : 0;
  const total = events + underWay;
  const report = (changed: number, text: string): Promise<void> =>
    terminal.print([json ? toJson({ inbox: view.name, counted: total, changed }) : printable(text)]);

  if (total === 0) {
    const why = (await hasAny(view, filter)) ? words.takes : await whyNoMatch(task);
    await report(0, `There is nothing to ${verb}. ${why}`);
    return 0;
  }
  const some = counted(total, "event");
  terminal.note(`"${view.name}" has ${some} to ${verb}${describeFilter(filter)}.`);
  const mayRerun =
    verb === "replay" && (filter.state === undefined ? filter.ref !== undefined : filter.state === "handled");
  if (mayRerun && (await hasAny(view, { ...filter, state: "handled" })))
    terminal.note("A handled event runs again, so its effects are repeated.");
  if (!yes) await terminal.confirm(`${words.ask} ${some}?`);

  const applying = view.apply(verb, filter, asOf, 0).catch((error: Error) => {
    throw new Error(`The ${verb} has stopped, and may have changed some of the events: ${error.message}`);
  });
  const { count } = await terminal.during(() => `${words.doing} ${some}`, applying);
  const others = count < total ? ` The other ${total - count} had changed since the count, or ran at that moment.` : "";
  await report(count, `${words.done} ${counted(count, "event")}.${others}`);
  if (verb === "replay") await notePauses(view, filter.tenant, terminal);
  return 0;
}
