import {
  backgroundTimer,
  DeliveryContext,
  duration,
  fromStoredText,
  Lease,
  MAX_TIMER_MS,
  sentenceOf,
  type TryObservation,
} from "@hooklatch/core/internal";
import type { InboxJob, State } from "../event.js";
import { withTry } from "../history.js";
import type { TryEnd } from "./end-tries.js";
import { afterFailure } from "./failure.js";
import { toJob } from "./job.js";
import { keepWriting } from "./keep-writing.js";
import type { HeldLane } from "./lanes.js";
import type { InboxOutcome } from "./settings.js";
import type { Shift } from "./shift.js";
import type { Head, Started } from "./start-tries.js";

type Ending =
  | { readonly kind: "returned" }
  | { readonly kind: "threw"; readonly error: unknown }
  /** The worker has ended it, through no fault of the event's. The try does not count. */
  | { readonly kind: "interrupted"; readonly error: Error };

export interface TryStart {
  readonly lane: HeldLane;
  readonly head: Head;
  readonly started: Started;
  /** When the lane's claim was sent, on `performance.now()`'s clock. */
  readonly askedAt: number;
}

/** One try of one event: `running → returned | threw | interrupted → recorded`. Its lane is leased until it is recorded. */
export class Try {
  readonly #shift: Shift;
  readonly #start: TryStart;
  readonly #startedAt = performance.now();
  readonly #delivery: DeliveryContext;
  readonly #ending: Promise<Ending>;
  /** Only the first call counts. */
  #end: (ending: Ending) => void = () => {};
  #hasEnded = false;
  #job: InboxJob | undefined;
  #observation: TryObservation | undefined;

  constructor(shift: Shift, start: TryStart) {
    this.#shift = shift;
    this.#start = start;
    this.#delivery = new DeliveryContext(shift.context.retentionMs);
    this.#ending = new Promise((resolve) => {
      this.#end = (ending) => {
        this.#hasEnded = true;
        resolve(ending);
      };
    });
  }

  /** Aborts the handler's signal, and gives the event back as if this try had not started. */
  interrupt(reason: string): void {
    this.#abortAs("interrupted", new Error(reason));
  }

  /** Resolves when the try has been recorded and its lane given up, or that has been given up on. It never rejects. */
  async run(): Promise<void> {
    const shift = this.#shift;
    const { lane, askedAt } = this.#start;
    const { leaseMs, maxHandlerMs } = shift.settings;
    let end: TryEnd;
    let stored: State | undefined;
    const record = async (): Promise<void> => {
      stored ??= await shift.endTry(end);
      await shift.release(lane, { failed: end.state === "retrying" });
    };
    const lease = new Lease(() => shift.renew(lane), leaseMs, askedAt);
    lease.whenLost((reason) => {
      const message = `The lease on this event's subject was lost, so another worker may take it over. The handler's signal is aborted. ${reason}`;
      this.#log("lost leases", message);
      this.#delivery.controller.abort(new Error(message));
    });
    const overdue =
      maxHandlerMs <= MAX_TIMER_MS ? backgroundTimer(() => this.#becomeOverdue(), maxHandlerMs) : undefined;

    if (!this.#hasEnded) void this.#callHandler();
    const ending = await this.#ending;
    clearTimeout(overdue);
    const durationMs = performance.now() - this.#startedAt;
    end = this.#toEnd(ending);
    lease.keep();
    await keepWriting(record, (text) => this.#log("unrecorded tries", text));
    lease.end();
    const { ref, tries } = this.#start.started;
    const { tenant, id, type } = this.#job ?? {};
    const error = ending.kind === "returned" ? undefined : ending.error;
    const outcome = outcomeOf(end, stored);
    shift.report(
      { outcome, ref: String(ref), tenant, id, type, tries: Number(tries), durationMs, error },
      this.#observation,
    );
  }

  async #callHandler(): Promise<void> {
    const { context, handler } = this.#shift;
    const { head, started } = this.#start;
    let ending: Ending = { kind: "returned" };
    try {
      const job = await toJob({ ...head, tries: started.tries }, this.#delivery, {
        context,
        asHandled: () => this.#toEnd({ kind: "returned" }),
      });
      this.#job = job;
      this.#observe(job);
      await (this.#observation ? this.#observation.aroundHandler(job, () => handler(job)) : handler(job));
    } catch (error) {
      ending = { kind: "threw", error };
    }
    if (this.#hasEnded && ending.kind === "returned") {
      this.#log(
        "late handlers",
        "The handler returned after its try had been ended, so the event may run again. Make it stop when job.signal aborts, or use completeIn.",
      );
    }
    this.#end(ending);
  }

  #observe({ ref, tries, provider }: InboxJob): void {
    const { observer, name } = this.#shift.context;
    try {
      this.#observation = observer?.startTry?.({
        inbox: name,
        provider,
        ref,
        tries,
        traceContext: fromStoredText(this.#start.head.trace),
      });
    } catch (error) {
      this.#log("The observer", `The observer threw: ${sentenceOf(error)} The event was not affected.`);
    }
  }

  #becomeOverdue(): void {
    const limit = duration(this.#shift.settings.maxHandlerMs);
    this.#abortAs(
      "threw",
      new Error(
        `The handler has not ended within maxHandlerMs (${limit}). Give its slow calls a timeout, or raise that option.`,
      ),
    );
  }

  #abortAs(kind: "threw" | "interrupted", error: Error): void {
    if (this.#hasEnded) return;
    this.#end({ kind, error });
    this.#delivery.controller.abort(error);
  }

  #toEnd(ending: Ending): TryEnd {
    const { head, started } = this.#start;
    const at = Number(started.last_try_at);
    const durationMs = Math.round(performance.now() - this.#startedAt);
    const [ref, fence] = [Number(started.ref), Number(started.fence)];
    switch (ending.kind) {
      case "returned":
        return {
          ref,
          fence,
          state: "handled",
          uncounted: 0,
          delayMs: null,
          error: null,
          history: withTry(started.history, { at, durationMs }),
        };
      case "threw":
        return afterFailure(this.#shift.context, this.#shift.settings, started, {
          error: ending.error,
          endedAt: at + durationMs,
        });
      case "interrupted": {
        const before =
          head.state === "waiting"
            ? ({ state: "waiting", delayMs: null } as const)
            : ({ state: "retrying", delayMs: 0 } as const);
        return { ref, fence, ...before, uncounted: 1, error: head.error, history: started.history };
      }
    }
  }

  #log(kind: string, text: string): void {
    const { tenant, id, type } = this.#job ?? {};
    this.#shift.context.log.write({ kind, text, fields: { ref: String(this.#start.started.ref), tenant, id, type } });
  }
}

/** `stored` is the state that the try left its event in, which `completeIn` or another worker may have decided. */
function outcomeOf(end: TryEnd, stored: State | undefined): InboxOutcome["outcome"] {
  if (stored === "handled") return "handled";
  if (end.uncounted || stored !== end.state) return "interrupted";
  return stored === "dead" ? "dead" : "failed";
}
