import { messageOf, sentenceOf, type TryObservation } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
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
  if (observation) void tell("The observer", () => observation.end(outcome));
  if (onOutcome) void tell("onOutcome", () => onOutcome(outcome));
  else if (outcome.outcome !== "handled" || error !== undefined) {
    const text = `Try ${tries} ${SENTENCES[outcome.outcome]} ${messageOf(error)}`;
    log.write({ kind: `${outcome.outcome} tries`, text, fields });
  }
}
