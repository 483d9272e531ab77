import type { Delivery } from "../delivery/delivery.js";
import { hasMethods, wrongOption } from "../util/option-checks.js";
import { inTime, jobId, type StoredJob, toJob } from "./job.js";

interface Queue {
  readonly defaultJobOptions?: object;
  add(name: string, data: StoredJob, options: { jobId: string }): Promise<unknown>;
}

/**
 * Gives a function that puts a delivery on your BullMQ queue. Await it, then answer 200.
 * The queue's `defaultJobOptions` override the retry and removal defaults.
 *
 * @example
 * const enqueue = toBullMQ(new Queue("crm", { connection }));
 */
export function toBullMQ(queue: Queue): (delivery: Delivery) => Promise<void> {
  if (!hasMethods(queue, "add")) throw wrongOption("queue", "a BullMQ Queue", queue);
  const options = {
    attempts: 10,
    backoff: { type: "exponential", delay: 5000 },
    removeOnComplete: { age: 7 * 86_400 },
    ...queue.defaultJobOptions,
  };
  return async (delivery) => {
    const [job, id] = [toJob(delivery), await jobId(delivery)];
    await inTime(delivery, () => queue.add(job.type, job, { ...options, jobId: id }));
  };
}
