import { sha256Hex } from "#hmac";
import { WebhookError } from "../../delivery/errors.js";
import type { Answer } from "../../http/answer.js";
import { DAY_MS } from "../../util/limits.js";
import { rejectUnknownOptions } from "../../util/option-checks.js";
import { parseObject, typeOf } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { invalidSecret } from "../../verification/signing/secrets.js";
import { bodySigning } from "../../verification/signing/template.js";
import { tokenKey } from "../../verification/signing/token.js";
import { about } from "./about.js";
import { batching, idOfOnlyItem } from "./batching.js";
import type { MetaEvent } from "./events.js";
import { listItems } from "./items.js";

/**
 * WhatsApp's Cloud API, Messenger and Instagram, with the app secret. `verifyToken` answers the subscription's GET.
 * `type` is the body's `object`, and `items` lists its messages, statuses and so on.
 */
export function meta<Body extends { object: string } = never>(
  options: { verifyToken?: string | undefined } = {},
): Provider<MetaEvent<Body>> {
  rejectUnknownOptions(options, ["verifyToken"]);
  const { verifyToken } = options;
  return defineProvider({
    name: "meta",
    retries: everyFailure,
    methods: ["POST", "GET"],
    // It retries for 7 days.
    retentionMs: 14 * DAY_MS,
    successStatuses: [200],
    ...bodySigning("x-hub-signature-256", "sha256", hex, "sha256="),
    about,
    batching,
    listItems,
    readContent(body) {
      const event = parseObject(body);
      return { event, type: typeOf(event.object), id: idOfOnlyItem(event) ?? sha256Hex(body) };
    },
    probe: ({ method, url }) => (method === "GET" ? answerSubscription(url, verifyToken) : undefined),
  });
}

async function answerSubscription(url: string, verifyToken: string | undefined): Promise<Answer | undefined> {
  const query = new URLSearchParams(url.split("?")[1]);
  if (query.get("hub.mode") !== "subscribe") return undefined;
  if (!verifyToken)
    throw invalidSecret(
      "for Meta's subscription check is unset. Give meta({ verifyToken }) the token that you typed into the app's webhook settings",
    );
  if (!(await tokenKey(verifyToken).verify([], query.getAll("hub.verify_token")))) {
    throw new WebhookError(
      "invalid_signature",
      "Meta's subscription check has another token than verifyToken. Type the same one into the app's webhook settings.",
    );
  }
  return { status: 200, headers: { "content-type": "text/plain" }, body: query.get("hub.challenge") ?? "" };
}
