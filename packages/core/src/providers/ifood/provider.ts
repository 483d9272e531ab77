import type { EventsIn } from "../../delivery/event-types.js";
import { idFrom } from "../../delivery/key.js";
import { parseObject, typeOf } from "../../verification/payload.js";
import { serverErrors } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { bodySigning } from "../../verification/signing/template.js";

/** iFood, with the app's client secret. `type` is the body's `fullCode`. Its heartbeat, `KEEPALIVE`, reaches the handler. */
export function ifood<Body extends { fullCode: string } = never>(): Provider<EventsIn<"fullCode", Body>> {
  return defineProvider({
    name: "ifood",
    retries: serverErrors,
    timeoutMs: 5000,
    successStatuses: [202],
    ...bodySigning("x-ifood-signature", "sha256", hex),
    readContent(body) {
      const event = parseObject(body);
      const type = typeOf(event.fullCode);
      // The answer to each heartbeat says which shops are open, so the handler must see every one.
      return { event, type, id: type === "KEEPALIVE" ? undefined : idFrom(event.id, body) };
    },
  });
}
