import type { Delivery } from "@hooklatch/core";
import { catchRejection, isPromiseLike, sentenceOf } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";

/** A fault in the user's function must not lose the delivery. */
export function isIgnored({ ignore, log }: InboxContext, delivery: Delivery): boolean {
  try {
    const answer: unknown = catchRejection(ignore?.(delivery));
    if (!isPromiseLike(answer)) return answer === true;
    throw new TypeError("It gave a promise, where true or false is expected at once.");
  } catch (error) {
    const { tenant, id, type } = delivery;
    const text = `The "ignore" function failed: ${sentenceOf(error)} The delivery is stored.`;
    log.write({ kind: "ignore", text, fields: { tenant, id, type } });
    return false;
  }
}
