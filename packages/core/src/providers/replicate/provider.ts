import type { EventsIn } from "../../delivery/event-types.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { standardContent, standardSigning } from "../../verification/signing/standard.js";

/** Replicate. `type` is the prediction's status. Type it with `replicate<Prediction>()`, from `replicate`. */
export function replicate<Body extends { status: string } = never>(): Provider<EventsIn<"status", Body>> {
  return defineProvider({
    name: "replicate",
    retries: everyFailure,
    ...standardSigning(),
    readContent: standardContent("status"),
  });
}
