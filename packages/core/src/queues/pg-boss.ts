import type { Delivery } from "../delivery/delivery.js";
import { assertText, hasMethods, rejectUnknownOptions, wrongOption } from "../util/option-checks.js";
import { inTime, jobId, toJob } from "./job.js";

interface Retries {
  retryLimit?: number;
  /** In seconds. */
  retryDelay?: number;
  retryBackoff?: boolean;
}

interface Boss {
  send(name: string, data: object, options: Retries & { id: string }): Promise<string | null>;
  getJobById(name: string, id: string): Promise<unknown>;
}

/**
 * Gives a function that puts a delivery on a pg-boss queue that you have created. Await it, then answer 200.
 *
 * @example
 * const enqueue = toPgBoss(boss, "crm");
 */
export function toPgBoss(boss: Boss, name: string, retries: Retries = {}): (delivery: Delivery) => Promise<void> {
  const defaults = { retryLimit: 9, retryDelay: 5, retryBackoff: true };
  if (!hasMethods(boss, "send")) throw wrongOption("boss", "a pg-boss instance", boss);
  assertText("name", name, "the name of a queue that you have created");
  rejectUnknownOptions(retries, Object.keys(defaults));
  return async (delivery) => {
    const [job, id] = [toJob(delivery), await jobId(delivery)];
    await inTime(delivery, async () => {
      // pg-boss gives null for a job that it has already, but also for one that it dropped.
      if ((await boss.send(name, job, { ...defaults, ...retries, id })) || (await boss.getJobById(name, id))) return;
      throw new Error(`pg-boss has no queue "${name}" (call createQueue), or the queue's policy dropped the job.`);
    });
  };
}
