import { sha256Hex } from "#hmac";
import type { EventsIn } from "../../delivery/event-types.js";
import { rejectUnknownOptions } from "../../util/option-checks.js";
import { type Fields, parseObject, typeOf } from "../../verification/payload.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { readTokenHeader, tokenSigning } from "../../verification/signing/token.js";
import { about } from "./about.js";
import { batching, idOfMessage, isListOfMessages } from "./batching.js";

const FINAL_STATUSES = [400, 401, 403, 404, 422];

/**
 * Evolution API, which signs nothing. Give the instance's webhook an `Authorization` header, or the one named in `header`,
 * whose whole value is the secret. The body's `apikey` is left out of `event`, and an inbox never stores it.
 *
 * @example
 * evolutionApi<EvolutionApiBody>()   // with the common events typed
 */
export function evolutionApi<Body extends { event: string } = never>(
  options: { header?: string | undefined } = {},
): Provider<EventsIn<"event", Body>> {
  rejectUnknownOptions(options, ["header"]);
  return defineProvider({
    name: "evolutionApi",
    retries: (status) => !FINAL_STATUSES.includes(status),
    timeoutMs: 30_000,
    // It can put a file of WhatsApp's largest size, 16 MB, into the body as base64.
    maxBodyBytes: 24 * 2 ** 20,
    ...tokenSigning(readTokenHeader(options.header)),
    secretFields: ["apikey", "qrcode"],
    // A handler needs the QR code, to show it to whoever pairs the phone.
    unstoredFields: ["apikey"],
    about,
    batching,
    parseEvent,
    readContent(body) {
      const event = parseEvent(body);
      // There is no event id. The body holds the event's time to the millisecond, and is the same for each attempt.
      // A connection that opens twice differs only in that time.
      const isListOfOne = isListOfMessages(event) && event.data.length === 1;
      const id = isListOfOne ? batching.idOf(event) : (idOfMessage(event) ?? sha256Hex(body));
      return { event, type: typeOf(event.event), id };
    },
  });
}

function parseEvent(body: Uint8Array): Fields {
  const { apikey: _credential, ...event } = parseObject(body);
  return event;
}
