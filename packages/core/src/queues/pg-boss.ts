import { contextOf, type Delivery } from "../delivery/delivery.js";
import { survivePgBossErrors } from "../stores/connection-errors.js";
import { assertText, hasMethods, rejectUnknownOptions, wrongOption } from "../util/option-checks.js";
import { inTime, jobId, toJob } from "./job.js";
import { type JobOptions, readJobOptions, withoutUndefined } from "./job-options.js";

/** A retry setting that is given as `undefined` is left to the queue. */
interface PgBossOptions<Given, Options> {
  retryLimit?: number | undefined;
  /** In seconds. */
  retryDelay?: number | undefined;
  retryBackoff?: boolean | undefined;
  jobOptions?: JobOptions<Given, Omit<NonNullable<Options>, "id">> | undefined;
}

interface Finder {
  /** pg-boss 12 has this, and deprecates `getJobById`. */
  findJobs?(name: string, options: { id: string }): Promise<unknown[]>;
  getJobById?(name: string, id: string): Promise<unknown>;
}

interface Boss<Options> extends Finder {
  send(name: string, data: object, options: Options & { id: string }): Promise<string | null>;
}

const RETRIES = { retryLimit: 9, retryDelay: 5, retryBackoff: true };

/**
 * Gives a function that puts a delivery on a pg-boss queue that you have created. Await it, then answer 200.
 * Its retry settings override the queue's, and `jobOptions` overrides both for one job.
 *
 * @example
 * const enqueue = toPgBoss(boss, "crm");
 */
export function toPgBoss<Options = Partial<typeof RETRIES>, Given extends Delivery = Delivery>(
  boss: Boss<Options>,
  name: string,
  options: PgBossOptions<Given, Options> = {},
): (delivery: Given) => Promise<void> {
  if (!hasMethods(boss, "send")) throw wrongOption("boss", "a pg-boss instance", boss);
  assertText("name", name, "the name of a queue that you have created");
  rejectUnknownOptions(options, [...Object.keys(RETRIES), "jobOptions"]);
  survivePgBossErrors(boss);
  const { jobOptions, ...retries } = options;
  const optionsFor = readJobOptions(jobOptions, "id");
  const defaults = withoutUndefined({ ...RETRIES, ...retries });
  return async (delivery) => {
    const [job, id] = [toJob(delivery), await jobId(delivery)];
    const chosen = { ...defaults, ...(await optionsFor(delivery)), id };
    // With pg-boss's `db` option the job is written in the user's transaction, which may yet roll back.
    if ("db" in chosen)
      contextOf(delivery).expectCommit(`the job for pg-boss's queue "${name}"`, () => holds(boss, name, id));
    await inTime(delivery, async () => {
      // pg-boss gives null for a job that it has already, but also for one that it dropped.
      if ((await boss.send(name, job, chosen as Options & typeof chosen)) || (await holds(boss, name, id))) return;
      throw new Error(
        `Either pg-boss has no queue "${name}", or the queue's policy or a singleton option dropped the job. Check that createQueue has run, and then those settings.`,
      );
    });
  };
}

async function holds(boss: Finder, name: string, id: string): Promise<boolean> {
  if (boss.findJobs) return (await boss.findJobs(name, { id })).length > 0;
  return Boolean(await boss.getJobById?.(name, id));
}
