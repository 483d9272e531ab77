// Reads a body that comes without its request, as `add` and `testJob` are given one.
import { exactId, fieldOf, fieldOfThrown, parseJson, type Scheme } from "@hooklatch/core/internal/inbox";
import { parseBody } from "../shared/event.js";

/** Stands for a value that the sender gives only in a header. */
export const IN_HEADER: unique symbol = Symbol("in a header");

export interface BareContent {
  readonly event: unknown;
  readonly url: string;
  readonly type: string | typeof IN_HEADER;
  /** The id, which may take a hash. It gives undefined for a sender that has none. */
  readonly id: string | undefined | typeof IN_HEADER | Promise<string | undefined | typeof IN_HEADER>;
}

/**
 * The provider reads the body twice, with other made-up headers each time. What differs between the two comes from a header.
 * Throws a `TypeError` for a body that this sender would not send.
 */
export function readBareBody(scheme: Scheme, body: Uint8Array): BareContent {
  try {
    // Mercado Pago repeats the id of the body's resource in the URL, and its event is made from that.
    const resource = scheme.eventNeedsUrl && exactId(fieldOf(fieldOf(parseJson(body), "data"), "id"));
    const url = `https://example.com/${resource ? `?data.id=${encodeURIComponent(resource)}` : ""}`;
    const event = parseBody(body, url, scheme);
    const repeatedId = scheme.signedIdField && exactId(fieldOf(event, scheme.signedIdField));
    const readWith = (madeUp: string): ReturnType<Scheme["readContent"]> =>
      scheme.readContent(
        body,
        { method: "POST", url, header: () => madeUp },
        { signatures: [], id: repeatedId || madeUp, time: "0" },
      );
    const one = readWith("1");
    const other = readWith("2");
    const agreed = <Value>(first: Value, second: Value): Value | typeof IN_HEADER =>
      first === second ? first : IN_HEADER;
    const isIdLater = typeof one.id === "object" || typeof other.id === "object";
    const id = isIdLater
      ? Promise.all([one.id, other.id]).then(([first, second]) => agreed(first, second))
      : agreed(one.id as string | undefined, other.id as string | undefined);
    return { event, url, type: agreed(one.type, other.type), id };
  } catch (error) {
    const fault = fieldOfThrown(error, "bodyFault");
    if (!fault) throw error;
    throw new TypeError(
      `"body" must be an event as ${scheme.name} sends it, but it ${fault}. Give the event itself, as an object, text or bytes.`,
    );
  }
}
