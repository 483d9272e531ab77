import { sha256Hex } from "#hmac";
import type { TypedEvent } from "../../delivery/event-types.js";
import { toText } from "../../util/bytes.js";
import { rejectUnknownOptions } from "../../util/option-checks.js";
import { invalidPayload, isFields, parseJson } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { base64 } from "../../verification/signing/encodings.js";
import { hmacSigning } from "../../verification/signing/template.js";
import { assertPublicUrl, calledUrlSpellings, explainSignedUrl } from "../../verification/signing/url.js";
import { about } from "./about.js";
import { batching } from "./batching.js";

/** The escapes that HubSpot undoes before it signs a URL. */
const UNDONE = /%(3A|2F|3F|40|21|24|27|28|29|2A|2C|3B)/gi;

/**
 * An app's webhooks on HubSpot, by signature v3, with the client secret. It signs the URL that it called: give `url` as the
 * public origin, or as the whole URL if a proxy changes the path. `type` is always `batch`, and `event` is a list.
 */
export function hubspot<Item = Record<string, unknown>>(
  options: { url?: string | undefined } = {},
): Provider<TypedEvent<"batch", Item[]>> {
  rejectUnknownOptions(options, ["url"]);
  const { url } = options;
  assertPublicUrl(url, "HubSpot");
  const headers = { "x-hubspot-signature-v3": "{signature}", "x-hubspot-request-timestamp": "{time}" };
  return defineProvider({
    name: "hubspot",
    retries: everyFailure,
    timeoutMs: 5000,
    ...hmacSigning({ headers, signedText: "{body}{time}", unitMs: 1 }, "sha256", base64),
    messages: ({ time = "" }, body, head) =>
      calledUrlSpellings(head, url).map((called) => [
        head.method + called.replace(UNDONE, (escaped) => decodeURIComponent(escaped)),
        body,
        time,
      ]),
    explainMismatch: (head) => explainSignedUrl(head, url),
    otherHeaders: ["host"],
    about,
    batching,
    parseEvent: (body) => toBatch(parseJson(body)),
    readContent(body) {
      const sent = parseJson(body);
      const event = toBatch(sent);
      if (isFromWorkflow(sent)) return { event, type: "batch", id: undefined };
      if (event.length === 1) return { event, type: "batch", id: batching.idOf(event) };
      // A retry differs in each item's count of attempts.
      return { event, type: "batch", id: sha256Hex(toText(body).replace(/"attemptNumber":\s*\d+/g, "")) };
    },
  });
}

/** A workflow sends only a record's properties, so two of its runs can have the same body. */
function isFromWorkflow(sent: unknown): boolean {
  return isFields(sent) && sent.occurredAt === undefined && sent.eventId === undefined;
}

/** A body that is one object is a batch of one. */
function toBatch(sent: unknown): unknown[] {
  if (isFields(sent)) return [sent];
  if (!Array.isArray(sent)) throw invalidPayload("is not a JSON array or object");
  return sent;
}
