import { sha256Hex } from "#hmac";
import type { EventsBy, EventsOr, TypedEvent } from "../../delivery/event-types.js";
import { idFrom } from "../../delivery/key.js";
import { jsonAnswer } from "../../http/answer.js";
import { attemptNumber, fieldOf, parseForm, parseJsonOrForm, typeOf } from "../../verification/payload.js";
import { EMPTY_200, readProbeBody } from "../../verification/probe.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { hmacSigning } from "../../verification/signing/template.js";
import { about } from "./about.js";

/** The Events API's outer body. */
type Envelope<Inner> = { type: "event_callback"; event_id: string; event: Inner } & Record<string, unknown>;

type SlackEvent<Inner extends { type: string }, Interaction> =
  | (Inner extends unknown ? TypedEvent<Inner["type"], Envelope<Inner>> : never)
  | EventsBy<"type", Interaction>
  | TypedEvent<"slash_command", { command: string; text: string } & Record<string, unknown>>;

/**
 * Slack's events, interactions and slash commands.
 *
 * @example
 * slack<SlackEvent, BlockAction>()   // from @slack/types and @slack/bolt
 */
export function slack<Inner extends { type: string } = never, Interaction extends { type: string } = never>(): Provider<
  EventsOr<Inner | Interaction, SlackEvent<Inner, Interaction>>
> {
  const headers = { "x-slack-signature": "v0={signature}", "x-slack-request-timestamp": "{time}" };
  return defineProvider({
    name: "slack",
    retries: everyFailure,
    timeoutMs: 3000,
    ...hmacSigning({ headers, signedText: "v0:{time}:{body}" }, "sha256", hex),
    otherHeaders: ["x-slack-retry-num"],
    parseEvent: parseJsonOrForm,
    // The first is the app's older verification token, and the second comes with a workflow's step.
    secretFields: ["token", "bot_access_token"],
    about,
    readContent(body, head) {
      const event = parseJsonOrForm(body);
      return {
        event,
        type: typeOf(fieldOf(event.event, "type") ?? event.type ?? (event.command && "slash_command")),
        // A trigger id makes a body unique. Without one, equal bodies may be distinct, as typing in a menu shows.
        id: event.trigger_id ? sha256Hex(body) : idFrom(event.event_id, body),
        attempt: (attemptNumber(head.header("x-slack-retry-num")) ?? 0) + 1,
      };
    },
    // Slack's certificate check need not be signed. It is a short form.
    async probe(head, readBody) {
      const maybe = !head.header("x-slack-signature") && head.header("content-type")?.includes("form");
      const body = maybe ? await readProbeBody(head, readBody) : undefined;
      return body && parseForm(body).ssl_check ? EMPTY_200 : undefined;
    },
    handshake({ type, event }) {
      if (type === "url_verification") return jsonAnswer(200, { challenge: fieldOf(event, "challenge") });
      return fieldOf(event, "ssl_check") ? EMPTY_200 : undefined;
    },
  });
}
