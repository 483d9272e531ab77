import type { Delivery } from "@hooklatch/core";
import {
  type About,
  catchRejection,
  describeValue,
  isPromiseLike,
  sentenceOf,
  sha256Hex,
} from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { storableBody } from "../shared/storable-body.js";
import type { NewEvent } from "../storage/values.js";

/** The first 128 bits of the SHA-256. It is part of the stored format. */
const digest = async (text: string): Promise<string> => (await sha256Hex(text)).slice(0, 32);

export interface Arrival {
  readonly delivery: Delivery;
  readonly url: string;
  readonly traceContext?: string | undefined;
  readonly toleranceMs: number;
  /** For a request that came earlier. */
  readonly receivedAt?: number;
  /** Stands in for the key of a delivery that has none, so that storing it can be tried twice. It is random by default. */
  readonly standInKey?: string;
}

export async function toNewEvent(
  context: InboxContext,
  { delivery, url, traceContext, toleranceMs, receivedAt, standInKey }: Arrival,
): Promise<NewEvent> {
  const { subject, person, happenedAt } = readAbout(context, delivery);
  const keyHash = await digest(delivery.key ?? `${context.name} ${standInKey ?? crypto.randomUUID()}`);
  return {
    keyHash,
    // An event without a subject waits for no other, so it has a lane to itself.
    lane:
      subject === undefined ? keyHash : await digest(JSON.stringify([context.name, delivery.tenant ?? null, subject])),
    tenant: delivery.tenant,
    id: delivery.id,
    type: delivery.type,
    subject,
    person,
    happenedAt,
    toleranceMs,
    receivedAt,
    signedAt: timeOf(delivery.signedAt),
    attempt: delivery.attempt,
    secretIndex: delivery.secretIndex,
    url: context.scheme.eventNeedsUrl ? url : undefined,
    traceContext,
    body: storableBody(delivery.rawBody, context.scheme),
  };
}

export function readAbout(
  context: InboxContext,
  delivery: Delivery,
): Pick<NewEvent, "subject" | "person" | "happenedAt"> {
  const about = aboutOf(context, delivery);
  const doubt = doubtAbout(about.happenedAt);
  if (doubt) {
    const { tenant, id, type } = delivery;
    const text = `The event's time ${doubt}. Give "happenedAt" from "about" as a number of epoch milliseconds.`;
    context.log.write({ kind: "an event's time", level: "warn", text, fields: { tenant, id, type } });
  }
  return { subject: textOf(about.subject), person: textOf(about.person), happenedAt: timeOf(about.happenedAt) };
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

/** The provider's rule, with the user's over it. A fault in the user's function must not lose the delivery. */
function aboutOf({ scheme, about, log }: InboxContext, delivery: Delivery): About {
  const byRule = scheme.about?.(delivery) ?? {};
  try {
    const own = catchRejection(about?.(delivery));
    if (own && (typeof own !== "object" || isPromiseLike(own))) {
      throw new TypeError(`It gave ${describeValue(own)}, where { subject, person, happenedAt } is expected at once.`);
    }
    const [promised] = Object.entries(own ?? {}).filter(([, value]) => isPromiseLike(catchRejection(value)));
    if (promised) throw new TypeError(`It gave a promise as "${promised[0]}", where a value is expected at once.`);
    return { ...byRule, ...own };
  } catch (error) {
    const { tenant, id, type } = delivery;
    const text = `The "about" function failed: ${sentenceOf(error)} The delivery is stored by the provider's rule alone.`;
    log.write({ kind: "about", text, fields: { tenant, id, type } });
    return byRule;
  }
}

function textOf(value: unknown): string | undefined {
  return (typeof value === "string" && value) || (Number.isFinite(value) ? String(value) : undefined);
}

/** The greatest time that a Date can hold. */
const MAX_TIME = 8.64e15;

function timeOf(value: unknown): number | undefined {
  return typeof value === "number" && value >= 0 && value <= MAX_TIME ? Math.round(value) : undefined;
}
