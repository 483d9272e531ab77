import type { Delivery } from "../delivery/delivery.js";
import { toBytes } from "../util/bytes.js";
import { hasMethods, wrongOption } from "../util/option-checks.js";
import { inTime, type StoredJob, toJob } from "./job.js";

interface Producer {
  send(job: StoredJob, options: { contentType: "json" }): Promise<unknown>;
}

// Cloudflare allows 128 kB, of which its own metadata takes about 100 bytes.
const MAX_JOB_BYTES = 127_900;

/**
 * Gives a function that puts a delivery on a Cloudflare queue. Await it, then answer 200.
 *
 * @example
 * await toCloudflareQueue(c.env.EVENTS)(c.var.webhook);
 */
export function toCloudflareQueue(binding: Producer): (delivery: Delivery) => Promise<void> {
  if (!hasMethods(binding, "send")) throw wrongOption("binding", "a Cloudflare queue's producer binding", binding);
  return async (delivery) => {
    const job = toJob(delivery);
    if (sizeOf(job) > MAX_JOB_BYTES) job.event = compact(job.event);
    const length = sizeOf(job);
    if (length > MAX_JOB_BYTES) {
      throw new RangeError(
        `This job is ${length} bytes, and Cloudflare Queues take at most ${MAX_JOB_BYTES}. Put the body in R2 and queue its key.`,
      );
    }
    await inTime(delivery, () => binding.send(job, { contentType: "json" }));
  };
}

function sizeOf(job: StoredJob): number {
  return toBytes(JSON.stringify(job)).length;
}

/** The same JSON without the sender's indentation and needless escapes. Numbers keep their digits. */
function compact(json: string): string {
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|\s+/g, (token) =>
    token.startsWith('"') ? JSON.stringify(JSON.parse(token)) : "",
  );
}
