import { WebhookError } from "@hooklatch/core";
import { assertOption, type DeliveryContext, sentenceOf, storeKey, VerifiedDelivery } from "@hooklatch/core/internal";
import type { Sql } from "../database/sql.js";
import { type EventSummary, type InboxFields, type InboxJob, readBody, toSummary } from "../event.js";
import type { InboxContext } from "../options.js";
import { endTries, type TryEnd } from "./end-tries.js";
import { NonRetryableError } from "./failure.js";
import type { Head } from "./start-tries.js";

/** What `completeIn` needs to know of a job, and its handler does not. */
export interface Completion {
  readonly context: InboxContext;
  asHandled(): TryEnd;
}

class Job extends VerifiedDelivery implements InboxFields {
  readonly ref: string;
  readonly subject: string | undefined;
  readonly person: string | undefined;
  readonly happenedAt: number;
  readonly receivedAt: number;
  readonly tries: number;
  readonly late: boolean;
  readonly #completion: Completion;

  constructor(
    facts: EventSummary & Pick<InboxJob, "key" | "event" | "rawBody">,
    context: DeliveryContext,
    completion: Completion,
  ) {
    super(facts, facts, context);
    this.ref = facts.ref;
    this.subject = facts.subject;
    this.person = facts.person;
    this.happenedAt = facts.happenedAt;
    this.receivedAt = facts.receivedAt;
    this.tries = facts.tries;
    this.late = facts.late;
    this.#completion = completion;
  }

  static completionOf(job: unknown): Completion | undefined {
    return typeof job === "object" && job !== null && #completion in job ? job.#completion : undefined;
  }
}

/** Throws a `NonRetryableError` for a row that cannot be read, so that it fails alone. */
export async function toJob(head: Head, delivery: DeliveryContext, completion: Completion): Promise<InboxJob> {
  const { name, scheme } = completion.context;
  try {
    const summary = toSummary(head, scheme);
    const key = await storeKey(name, summary.tenant, summary.id);
    if (head.body === null) throw new Error("Its body has been erased or pruned.");
    return new Job(Object.assign(summary, { key }, readBody(head.body, head.url, scheme)), delivery, completion);
  } catch (cause) {
    throw new NonRetryableError(`The stored event cannot be read as one from ${scheme.name}: ${sentenceOf(cause)}`, {
      cause,
    });
  }
}

/** The statement that marks a job's event handled. It gives no row if the try is no longer the job's to end. */
export function completionOf(context: InboxContext, job: unknown): Sql {
  const completion = Job.completionOf(job);
  assertOption(
    completion?.context.name === context.name,
    "job",
    "the very object that this inbox's worker gave your handler, and not a copy",
  );
  return endTries(context, [completion.asHandled()], "own");
}

export function noLongerRunning(): WebhookError {
  return new WebhookError(
    "already_handled",
    "This try is no longer running: another worker has taken the event over, it was erased, or completeIn was called twice. Roll the transaction back and rethrow this error.",
  );
}
