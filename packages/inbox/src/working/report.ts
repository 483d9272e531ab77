import { messageOf, sentenceOf, type TryObservation } from "@hooklatch/core/internal";
import type { InboxContext } from "../options.js";
import type { InboxOutcome, WorkSettings } from "./settings.js";

const CONSEQUENCES = {
  handled: "The event is handled, since completeIn had committed.",
  failed: "It will be tried again.",
  dead: "It will not be tried again until it is replayed.",
  interrupted: "Its end decides nothing.",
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
    const text = `${outcome.outcome} at try ${tries}. ${CONSEQUENCES[outcome.outcome]} ${messageOf(error)}`;
    log.write({ kind: `${outcome.outcome} tries`, text, fields });
  }
}
