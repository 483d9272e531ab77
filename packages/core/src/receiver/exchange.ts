import type { Background } from "../claims/store-call.js";
import { WebhookError } from "../delivery/errors.js";
import type { Incoming } from "../http/request.js";
import { type Audience, type Ending, Report } from "../observe/report.js";
import type { Awaitable } from "../util/awaitable.js";
import { duration, sentenceOf } from "../util/describe.js";
import { RESOLVER_LIMIT_MS } from "../util/limits.js";
import { type Waited, within } from "../util/within.js";
import type { PendingWork } from "../util/work-in-progress.js";
import { noFailure } from "../verification/retries.js";
import type { Scheme } from "../verification/scheme.js";
import { type Settings, WAIT_SHARE } from "./settings.js";

/** A step that starts when the time to wait is over, as after a slow upload, still gets this share of the sender's timeout. */
const LAST_CHANCE_SHARE = 0.05;

/** One request, from its arrival to its answer: what each step needs beside its own input. */
export class Exchange<Context> {
  readonly incoming: Incoming;
  /** The framework's own request. */
  readonly context: Context;
  readonly settings: Settings;
  readonly report: Report;
  readonly background: Background;
  /** What `drain()` waits for. It is ended when the outcome has been reported. */
  readonly work: PendingWork;
  /** The endpoint's, until the request's tenant turns out to have a version of its own. */
  scheme: Scheme;

  constructor(incoming: Incoming, context: Context, settings: Settings, audience: Audience, work: PendingWork) {
    this.incoming = incoming;
    this.context = context;
    this.settings = settings;
    this.work = work;
    this.scheme = settings.scheme;
    this.report = new Report(audience, context, audience.log.logger ?? incoming.logger);
    this.background = backgroundOf(work, incoming.keepAwake, this.report.logFault);
  }

  /** Reports the outcome. Call it once. */
  end(ending: Ending): void {
    this.report.end(ending);
    this.work.end();
  }

  /**
   * How long the next step may wait. All steps share one allowance, so that the answer leaves before the sender's timeout. A
   * larger `waitMs` is the user's word that this sender waits longer.
   */
  timeLeftMs(): number {
    const { scheme, waitMs } = this.settings;
    // Giving up in time only helps if the sender then tries again. For one that never does, it would lose the event.
    if (scheme.retries === noFailure) return Infinity;
    const endsAt = this.report.startedAt + Math.max(scheme.timeoutMs * WAIT_SHARE, waitMs);
    return Math.max(endsAt - performance.now(), scheme.timeoutMs * LAST_CHANCE_SHARE);
  }

  /** Calls the user's function for `option`, within the time that is left. Throws `resolver_failed`. */
  async resolve<T>(option: string, resolver: (context: Context) => Awaitable<T>): Promise<T> {
    const limitMs = Math.min(RESOLVER_LIMIT_MS, this.timeLeftMs());
    let result: Waited<T>;
    try {
      result = await within(limitMs, resolver(this.context));
    } catch (cause) {
      throw new WebhookError("resolver_failed", `The "${option}" function threw: ${sentenceOf(cause)}`, { cause });
    }
    if (result.kind === "ok") return result.value;
    throw new WebhookError(
      "resolver_failed",
      `The "${option}" function gave no answer in ${duration(limitMs)}, which is all the time that this request had left. Make it faster, or cache what it looks up.`,
    );
  }
}

/** The error for a user's function that gave the wrong kind of value. */
export function wrongResult(option: string, gave: string, fix: string): WebhookError {
  return new WebhookError("resolver_failed", `The "${option}" function gave ${gave}. ${fix}`);
}

/** It is made outside the class so that it does not hold on to the request. */
function backgroundOf(
  work: PendingWork,
  keepAwake: Incoming["keepAwake"],
  logFault: Background["logFault"],
): Background {
  return {
    logFault,
    waitUntil(promise) {
      work.add(promise);
      keepAwake?.(promise);
    },
  };
}
