import { sha256Hex } from "#hmac";
import type { EventsOr, TypedEvent } from "../../delivery/event-types.js";
import { idFrom } from "../../delivery/key.js";
import { DAY_MS } from "../../util/limits.js";
import { parseObject, typeOf } from "../../verification/payload.js";
import { allButGone } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { tokenSigning } from "../../verification/signing/token.js";
import { about } from "./about.js";

type Kind<Update> = Exclude<keyof Update & string, "update_id">;
type TelegramEvent<Update> = {
  [Name in Kind<Update>]: TypedEvent<Name, Update & Required<Pick<Update, Name>>>;
}[Kind<Update>];

/**
 * Telegram's Bot API, with the `secret_token` given to `setWebhook`. `type` is the update's kind. Each bot needs its own
 * `name` or tenant, since bots count their updates alike.
 *
 * @example
 * telegram<Update>()   // from @grammyjs/types
 */
export function telegram<Update extends { update_id: number } = never>(): Provider<
  EventsOr<Update, TelegramEvent<Update>>
> {
  return defineProvider({
    name: "telegram",
    retries: allButGone,
    // Longer than its retries, and shorter than the idle week after which it starts counting anew.
    retentionMs: 3 * DAY_MS,
    ...tokenSigning("x-telegram-bot-api-secret-token"),
    about,
    readContent(body) {
      const event = parseObject(body);
      return {
        event,
        type: typeOf(Object.keys(event).find((name) => name !== "update_id")),
        // Its ids are numbers, so one that is text here was too long for a number. In stored keys, the hash stands for such an id.
        id: typeof event.update_id === "string" ? sha256Hex(body) : idFrom(event.update_id, body),
      };
    },
  });
}
