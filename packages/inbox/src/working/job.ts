import { WebhookError } from "@hooklatch/core";
import {
  assertFits,
  assertOption,
  type Copy,
  type DeliveryContext,
  sentenceOf,
  storeKey,
  VerifiedDelivery,
} from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { type EventSummary, type InboxFields, type InboxJob, parseBody, toSummary } from "../shared/event.js";
import { storableBody } from "../shared/storable-body.js";
import type { StartedEvent } from "../storage/work-values.js";
import { NonRetryableError } from "./failure.js";

/** What `completeIn` needs to know of a job, and its handler does not. */
export interface Completion {
  readonly copy: Copy;
  readonly context: InboxContext;
  /** The jobs of the same try. A job from `testJob` belongs to no try. */
  jobs(): readonly InboxJob[] | undefined;
  /** Marks the job's try handled inside the transaction, and says whether that took effect. */
  markIn(transaction: unknown): boolean | Promise<boolean>;
}

const COMPLETION: unique symbol = Symbol.for("hooklatch.completion");

export class Job extends VerifiedDelivery implements InboxFields {
  readonly ref: string;
  readonly subject: string | undefined;
  readonly person: string | undefined;
  readonly happenedAt: number;
  readonly receivedAt: number;
  readonly tries: number;
  readonly late: boolean;
  readonly replayed: boolean;
  readonly #completion: Completion;

  constructor(
    facts: EventSummary & Pick<InboxJob, "key" | "event" | "rawBody" | "replayed">,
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
    this.replayed = facts.replayed;
    this.#completion = completion;
  }

  get [COMPLETION](): Completion | undefined {
    return #completion in this ? this.#completion : undefined;
  }
}

/**
 * Throws a `NonRetryableError` for an event that cannot be read or does not fit its schema, so that it fails alone. A schema that
 * throws has given no verdict, so that is an ordinary failure.
 */
export async function toJob(
  started: StartedEvent,
  delivery: DeliveryContext,
  completion: Completion,
): Promise<InboxJob> {
  const { scheme } = completion.context;
  const job = await readJob(started, delivery, completion);
  await scheme.checkEvent?.(job).catch((error: WebhookError) => {
    if ("cause" in error) throw new Error(`The schema for ${job.type} threw.`, { cause: error.cause });
    throw Object.defineProperty(new NonRetryableError(error.message), "issues", { value: error.issues });
  });
  return job;
}

async function readJob(started: StartedEvent, delivery: DeliveryContext, completion: Completion): Promise<InboxJob> {
  const { name, scheme } = completion.context;
  const { tenant, id, url, body } = started;
  try {
    if (body === undefined) throw new Error("Its body has been erased or pruned.");
    const rawBody = storableBody(body, scheme);
    const event = parseBody(rawBody, url, scheme);
    const content = {
      key: await storeKey(name, tenant, id),
      rawBody,
      event,
      items: scheme.listItems?.(event),
      replayed: started.wasHandled,
    };
    return new Job(Object.assign(toSummary(started, scheme), content), delivery, completion);
  } catch (cause) {
    throw new NonRetryableError(`The stored event cannot be read as one from ${scheme.name}: ${sentenceOf(cause)}`, {
      cause,
    });
  }
}

/** The first half of `completeIn`. Its result is a promise on Postgres, and goes to `assertMarked`. */
export function markHandled(context: InboxContext, transaction: unknown, given: unknown): boolean | Promise<boolean> {
  const jobs = new Set<unknown>(Array.isArray(given) ? given : [given]);
  const [first] = jobs;
  const completion = (first as Partial<Job> | undefined)?.[COMPLETION];
  if (completion) assertFits("This job", completion.copy);
  assertOption(
    completion?.context.name === context.name && completion.context.storage.dialect === context.storage.dialect,
    "job",
    "the very object that this inbox's worker gave your handler, and not a copy",
  );
  const all = completion.jobs();
  if (!all) return true;
  assertOption(
    all.length === jobs.size && all.every((job) => jobs.has(job)),
    "jobs",
    "all the jobs of one burst, since they succeed or fail together",
  );
  return completion.markIn(transaction);
}

export function assertMarked(isMarked: boolean): void {
  if (isMarked) return;
  throw new WebhookError(
    "already_handled",
    "This try is no longer running: another worker has taken the event over, it was erased, or completeIn was called twice. Roll the transaction back and rethrow this error.",
  );
}
