import type { Awaitable } from "../util/awaitable.js";
import { assertFunction, wrongOption } from "../util/option-checks.js";

/** Gives the queue's own options for one delivery's job, such as its priority or its delay. */
export type JobOptions<Given, Options> = (delivery: Given) => Awaitable<Options | undefined>;

/** Checks the user's function now, and what it gives for each job. `idName` is the queue's name for a job's id. */
export function readJobOptions<Given>(
  jobOptions: JobOptions<Given, unknown> | undefined,
  idName: string,
): (delivery: Given) => Promise<object> {
  if (jobOptions !== undefined) assertFunction("jobOptions", jobOptions);
  return async (delivery) => {
    const options = (await jobOptions?.(delivery)) ?? {};
    if (typeof options !== "object") throw wrongOption("jobOptions()", "an object of the queue's options", options);
    const given = withoutUndefined(options);
    if (idName in given) {
      throw new TypeError(
        `"jobOptions" must not give "${idName}": the job's id is made from the delivery's key, so that a retry adds no second job. To change that key, use the endpoint's "id" option.`,
      );
    }
    return given;
  };
}

export function withoutUndefined(options: object): object {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}
