import type { EventsIn } from "../../delivery/event-types.js";
import { jsonContent } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { bodySigning } from "../../verification/signing/template.js";

/** Vercel. An integration signs with its client secret. */
export function vercel<Body extends { type: string } = never>(): Provider<EventsIn<"type", Body>> {
  return defineProvider({
    name: "vercel",
    retries: everyFailure,
    timeoutMs: 30_000,
    ...bodySigning("x-vercel-signature", "sha1", hex),
    readContent: jsonContent("type", "id"),
  });
}
