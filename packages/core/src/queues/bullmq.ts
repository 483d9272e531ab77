import type { Delivery } from "../delivery/delivery.js";
import { hasMethods, rejectUnknownOptions, wrongOption } from "../util/option-checks.js";
import { inTime, jobId, type StoredJob, toJob } from "./job.js";
import { type JobOptions, readJobOptions } from "./job-options.js";

interface Queue<Options> {
  readonly defaultJobOptions?: object;
  add(name: string, data: StoredJob, options: Options & { jobId: string }): Promise<unknown>;
}

/**
 * Gives a function that puts a delivery on your BullMQ queue. Await it, then answer 200.
 * The queue's `defaultJobOptions` override the retry and removal defaults, and `jobOptions` overrides both for one job.
 *
 * @example
 * const enqueue = toBullMQ(new Queue("crm", { connection }));
 */
export function toBullMQ<Options = object, Given extends Delivery = Delivery>(
  queue: Queue<Options>,
  options: { jobOptions?: JobOptions<Given, Omit<NonNullable<Options>, "jobId">> | undefined } = {},
): (delivery: Given) => Promise<void> {
  if (!hasMethods(queue, "add")) throw wrongOption("queue", "a BullMQ Queue", queue);
  rejectUnknownOptions(options, ["jobOptions"]);
  const optionsFor = readJobOptions(options.jobOptions, "jobId");
  const defaults = {
    attempts: 10,
    backoff: { type: "exponential", delay: 5000 },
    removeOnComplete: { age: 7 * 86_400 },
    ...queue.defaultJobOptions,
  };
  return async (delivery) => {
    const [job, id] = [toJob(delivery), await jobId(delivery)];
    const chosen = { ...defaults, ...(await optionsFor(delivery)), jobId: id };
    await inTime(delivery, () => queue.add(job.type, job, chosen as Options & typeof chosen));
  };
}
