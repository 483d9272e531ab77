import { cut, sentenceOf, type TryObservation } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { describeFailure, isOwnFrame, shapeOf } from "./describe-failure.js";
import type { InboxOutcome, WorkSettings } from "./settings.js";

const SENTENCES = {
  handled: "failed after completeIn had committed, so the event is handled.",
  failed: "failed, and the event will be tried again.",
  dead: "failed, and the event is dead: it will not be tried again until it is replayed.",
  interrupted: "was interrupted, so its result is ignored.",
};

export function reportTry(
  { log }: InboxContext,
  { onOutcome }: WorkSettings,
  outcome: InboxOutcome,
  observation?: TryObservation,
): void {
  const { ref, tenant, id, type, tries, error } = outcome;
  const fields = { ref, tenant, id, type };
  const tell = async (listener: string, call: () => unknown): Promise<void> => {
    try {
      await call();
    } catch (thrown) {
      log.write({
        kind: listener,
        text: `${listener} threw: ${sentenceOf(thrown)} The event was not affected.`,
        fields,
      });
    }
  };
  const hasFailed = outcome.outcome === "failed" || outcome.outcome === "dead";
  if (observation) void tell("The observer", () => observation.end(outcome, hasFailed ? shapeOf(error) : undefined));
  if (onOutcome) void tell("onOutcome", () => onOutcome(outcome));
  else if (outcome.outcome !== "handled" || error !== undefined) {
    const { error: message, cause, stack = "" } = describeFailure(error);
    const frame = outcome.outcome === "interrupted" ? undefined : stack.split("\n").find(isOwnFrame)?.trim();
    const text = `Try ${tries} ${SENTENCES[outcome.outcome]} ${cause ? `${cut(message, 250)} (cause: ${cause})` : message}`;
    // A frame's file and line are at its end.
    log.write({ kind: `${outcome.outcome} tries`, text, fields: { ...fields, at: frame?.slice(3).slice(-200) } });
  }
}
