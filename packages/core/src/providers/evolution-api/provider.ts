import { sha256Hex } from "#hmac";
import type { EventsIn } from "../../delivery/event-types.js";
import { rejectUnknownOptions } from "../../util/option-checks.js";
import { type Fields, parseObject, typeOf } from "../../verification/payload.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { readTokenHeader, tokenSigning } from "../../verification/signing/token.js";

const FINAL_STATUSES = [400, 401, 403, 404, 422];

/**
 * Evolution API, which signs nothing. Give the instance's webhook an `Authorization` header, or the one named in `header`,
 * whose whole value is the secret. The body's `apikey` is left out of `event`, and is still in `rawBody`.
 */
export function evolutionApi<Body extends { event: string } = never>(
  options: { header?: string | undefined } = {},
): Provider<EventsIn<"event", Body>> {
  rejectUnknownOptions(options, ["header"]);
  return defineProvider({
    name: "evolutionApi",
    retries: (status) => !FINAL_STATUSES.includes(status),
    timeoutMs: 30_000,
    ...tokenSigning(readTokenHeader(options.header)),
    secretFields: ["apikey", "qrcode"],
    parseEvent,
    readContent(body) {
      const event = parseEvent(body);
      // There is no event id. The body holds the event's time to the millisecond, and is the same for each attempt.
      return { event, type: typeOf(event.event), id: sha256Hex(body) };
    },
  });
}

function parseEvent(body: Uint8Array): Fields {
  const { apikey: _credential, ...event } = parseObject(body);
  return event;
}
