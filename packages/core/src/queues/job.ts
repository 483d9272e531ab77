import { sha256Hex } from "#hmac";
import { contextOf, type Delivery } from "../delivery/delivery.js";
import { WebhookError } from "../delivery/errors.js";
import type { TypedEvent } from "../delivery/event-types.js";
import { toText } from "../util/bytes.js";
import { duration, sentenceOf } from "../util/describe.js";
import { fromStoredText, toStoredText } from "../util/stored-text.js";
import { within } from "../util/within.js";
import { parseExactJson } from "../verification/exact-json.js";
import { type Provider, schemeOf } from "../verification/scheme.js";

/** Stored format, version 1: see docs/internals/formats.md. */
export interface StoredJob {
  version: 1;
  provider: string;
  tenant: string | null;
  id: string | null;
  type: string;
  event: string;
}

/** A delivery as a worker gets it back. Testing `type` narrows `event`. */
export type Job<Events extends TypedEvent = TypedEvent> = Pick<Delivery, "provider" | "tenant" | "id"> & Events;

export function toJob({ provider, tenant, id, type, event, rawBody }: Delivery): StoredJob {
  return {
    version: 1,
    provider: toStoredText(provider),
    tenant: toStoredText(tenant),
    id: toStoredText(id),
    type: toStoredText(type),
    event: eventTextOf(event, rawBody),
  };
}

/** The signed text where it is the event's JSON, since writing the event out again would put its long integers in quotation marks. */
function eventTextOf(event: unknown, rawBody: Uint8Array): string {
  const written = JSON.stringify(event);
  const signed = toText(rawBody);
  try {
    return signed === written || JSON.stringify(parseExactJson(signed)) === written ? signed : written;
  } catch {
    // The body is a form, XML or plain text.
    return written;
  }
}

/**
 * Reads a job's data back in a worker, typed by the provider. Throws if it is another provider's, or not a job.
 * `eventText` is the event as JSON, and is the signed text wherever that is such JSON.
 *
 * @example
 * const job = readJob(deskcomm(), data);
 * if (job.type === "lead.created") await save(job.event.data.lead);
 */
export function readJob<Events extends TypedEvent>(
  provider: Provider<Events>,
  data: unknown,
): Job<Events> & { readonly eventText: string } {
  const { name, listItems } = schemeOf(provider);
  const job = data as StoredJob | undefined;
  if (job?.version !== 1 || typeof job.event !== "string") {
    throw new TypeError(
      "This is not the data of a hooklatch job, or a newer hooklatch wrote it. Pass the job's data, not the job, and keep workers as new as receivers.",
    );
  }
  if (job.provider !== toStoredText(name))
    throw new TypeError(
      `This job is from ${job.provider}, not ${name}. Give readJob the provider of the endpoint that fills this queue.`,
    );
  const event = parseExactJson(job.event);
  return {
    provider: name,
    tenant: fromStoredText(job.tenant),
    id: fromStoredText(job.id),
    type: fromStoredText(job.type),
    event,
    ...(listItems && { items: listItems(event) }),
    eventText: job.event,
  } as Job<Events> & { eventText: string };
}

/** The same UUID (version 8) for the same key, so that a retry after a crash adds no second job. */
export async function jobId({ key }: Delivery): Promise<string> {
  if (key === undefined) return crypto.randomUUID();
  return (await sha256Hex(key)).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

/** Gives the queue half the time that the sender has left, from 0.5 to 5 s. Queue clients wait for ever by default. */
export async function inTime(delivery: Delivery, add: () => Promise<unknown>): Promise<void> {
  const leftMs = contextOf(delivery).senderLeavesAt - performance.now();
  const limitMs = Math.min(Math.max(leftMs / 2, 500), 5000);
  const added = await within(limitMs, add()).catch((cause) => {
    throw new WebhookError("store_unavailable", `The queue did not take the job: ${sentenceOf(cause)}`, { cause });
  });
  if (added.kind === "cutShort") {
    throw new WebhookError(
      "store_unavailable",
      `The queue did not take the job within ${duration(limitMs)}. Check that its server is up.`,
    );
  }
}
