// What an event is about: the provider's rule, with the user's `about` function over it.
import type { Delivery } from "@hooklatch/core";
import {
  type About,
  catchRejection,
  cut,
  describeValue,
  isPromiseLike,
  sentenceOf,
} from "@hooklatch/core/internal/inbox";
import type { NewEvent } from "../storage/values.js";
import type { InboxContext } from "./context.js";

const MAX_PERSON_IDS = 4;
const MAX_SUMMARY_LENGTH = 200;

export function readAbout(
  context: InboxContext,
  delivery: Delivery,
): Pick<NewEvent, "subject" | "person" | "otherPersons" | "happenedAt" | "rank"> {
  const { tenant, id, type } = delivery;
  const fields = { tenant, id, type };
  const about = aboutOf(context, delivery, (error) => {
    const text = `The "about" function failed: ${sentenceOf(error)} The delivery is stored by the provider's rule alone.`;
    context.log.write({ kind: "about", text, fields });
  });
  const doubt = doubtAbout(about.happenedAt);
  if (doubt) {
    const text = `The event's time ${doubt}. Give "happenedAt" from "about" as a number of epoch milliseconds.`;
    context.log.write({ kind: "an event's time", level: "warn", text, fields });
  }
  const [person, ...otherPersons] = personsOf(about);
  return {
    subject: textOf(about.subject),
    person,
    otherPersons,
    happenedAt: timeOf(about.happenedAt),
    rank: Number.isSafeInteger(about.rank) ? (about.rank as number) : 0,
  };
}

/** The subject and the person's ids that a delivery would be stored with. It logs nothing. */
export function namesIn(context: InboxContext, delivery: Delivery): { subject: string | undefined; persons: string[] } {
  const about = aboutOf(context, delivery, () => {});
  return { subject: textOf(about.subject), persons: personsOf(about) };
}

function personsOf({ person }: About): string[] {
  const ids = (Array.isArray(person) ? person : [person]).map(textOf).filter((id) => id !== undefined);
  return ids.length > 1 ? [...new Set(ids)].slice(0, MAX_PERSON_IDS) : ids;
}

/** One line for people. A fault in the user's function has been logged when the event arrived. */
export function summaryOf(context: InboxContext, delivery: Delivery): string | undefined {
  const summary = textOf(aboutOf(context, delivery, () => {}).summary);
  return (summary && cut(summary.trim().replace(/\s+/g, " "), MAX_SUMMARY_LENGTH)) || undefined;
}

/** A fault in the user's function must not lose the delivery. */
function aboutOf({ scheme, about }: InboxContext, delivery: Delivery, onFault: (error: unknown) => void): About {
  const byRule = scheme.about?.(delivery) ?? {};
  if (!about) return byRule;
  try {
    const own = catchRejection(about(delivery));
    if (own && (typeof own !== "object" || isPromiseLike(own))) {
      throw new TypeError(`It gave ${describeValue(own)}, where { subject, person, happenedAt } is expected at once.`);
    }
    const [promised] = Object.entries(own ?? {}).filter(([, value]) => isPromiseLike(catchRejection(value)));
    if (promised) throw new TypeError(`It gave a promise as "${promised[0]}", where a value is expected at once.`);
    return { ...byRule, ...own };
  } catch (error) {
    onFault(error);
    return byRule;
  }
}

function doubtAbout(given: unknown): string | undefined {
  if (given === undefined || given === null) return undefined;
  const byReceipt = "so it is ordered by its receipt";
  if (Number.isNaN(given)) return `is not an ISO 8601 time with a zone, ${byReceipt}`;
  const time = timeOf(given);
  if (time === undefined) return `is ${describeValue(given)}, ${byReceipt}`;
  // A time of this century has 10 digits in seconds, and 16 in microseconds.
  if (time >= 1e15) return `seems to be in microseconds, ${byReceipt}`;
  return time >= 1e9 && time < 1e10 ? "seems to be in seconds, so it counts as a time in 1970" : undefined;
}

function textOf(value: unknown): string | undefined {
  return (typeof value === "string" && value) || (Number.isFinite(value) ? String(value) : undefined);
}

/** The greatest time that a Date can hold. */
const MAX_TIME = 8.64e15;

export function timeOf(value: unknown): number | undefined {
  return typeof value === "number" && value >= 0 && value <= MAX_TIME ? Math.round(value) : undefined;
}
