import { sha256Hex } from "#hmac";
import type { EventsIn } from "../../delivery/event-types.js";
import { idFrom } from "../../delivery/key.js";
import { toText } from "../../util/bytes.js";
import { DAY_MS } from "../../util/limits.js";
import { parseObject, typeOf } from "../../verification/payload.js";
import { serverErrors } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { tokenKey } from "../../verification/signing/token.js";
import { querySigning } from "../../verification/signing/url.js";

/**
 * AbacatePay, with the webhook's secret, which it sends in the URL: keep queries out of your access logs. Its signature
 * header is not read, since the key to that is public.
 */
export function abacatePay<Body extends { event: string } = never>(): Provider<EventsIn<"event", Body>> {
  return defineProvider({
    name: "abacatePay",
    retries: serverErrors,
    retentionMs: 30 * DAY_MS,
    successStatuses: [200],
    ...querySigning("webhookSecret", "", withPlusSigns, (secret) => tokenKey(withPlusSigns(toText(secret)))),
    sendsSecret: true,
    readContent(body) {
      const event = parseObject(body);
      // Some of its bodies have no id of their own.
      return { event, type: typeOf(event.event), id: idFrom(event.id, body) ?? sha256Hex(body) };
    },
  });
}

/** A base64 secret that is pasted into a URL unescaped has its plus signs read as spaces, so the two count as the same. */
function withPlusSigns(text: string): string {
  return text.replaceAll(" ", "+");
}
