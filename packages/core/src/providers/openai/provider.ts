import type { EventsIn } from "../../delivery/event-types.js";
import { allButGone } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { standardContent, standardSigning } from "../../verification/signing/standard.js";

/** OpenAI. Type it with `openai<OpenAI.Webhooks.UnwrapWebhookEvent>()`. */
export function openai<Body extends { type: string } = never>(): Provider<EventsIn<"type", Body>> {
  // It asks for an answer in "a few seconds".
  return defineProvider({
    name: "openai",
    retries: allButGone,
    timeoutMs: 5000,
    ...standardSigning(),
    readContent: standardContent(),
  });
}
