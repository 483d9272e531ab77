import type { EventsOr, TypedEvent } from "../../delivery/event-types.js";
import { parseObject, typeOf } from "../../verification/payload.js";
import { EMPTY_200, readProbeBody } from "../../verification/probe.js";
import { noFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { base64 } from "../../verification/signing/encodings.js";
import { bodySigning } from "../../verification/signing/template.js";

type WooEvent<Payloads> = {
  [Topic in keyof Payloads & string]: TypedEvent<Topic, Payloads[Topic]>;
}[keyof Payloads & string];

const SIGNATURE = "x-wc-webhook-signature";

/**
 * WooCommerce, with the webhook's secret. `type` is the topic, which is not signed. It never retries, and distinct events
 * can share both their bytes and their delivery id, so nothing is deduplicated.
 *
 * @example
 * woocommerce<{ "order.created": Order }>()
 */
export function woocommerce<Payloads extends object = never>(): Provider<EventsOr<Payloads, WooEvent<Payloads>>> {
  return defineProvider({
    name: "woocommerce",
    retries: noFailure,
    timeoutMs: 60_000,
    ...bodySigning(SIGNATURE, "sha256", base64),
    otherHeaders: ["x-wc-webhook-topic"],
    readContent: (body, head) => ({ event: parseObject(body), type: typeOf(head.header("x-wc-webhook-topic")) }),
    // Saving a webhook sends an unsigned ping.
    async probe(head, readBody) {
      if (head.header(SIGNATURE)) return undefined;
      return /^webhook_id=\d+$/.test((await readProbeBody(head, readBody)) ?? "") ? EMPTY_200 : undefined;
    },
  });
}
