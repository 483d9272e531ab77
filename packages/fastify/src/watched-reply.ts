// Fastify has no hook that runs once an answer is final and before it leaves, and after a hang-up its hooks stay silent. So
// the answer is held at `reply.raw`, and this one reply's `send`, `sent` and `then` are made to act as if it had left.
import { type HeldAnswer, holdAnswer, type Run } from "@hooklatch/core/internal/adapters";
import type { FastifyReply } from "fastify";

const WATCHED = Symbol("hooklatch.watched");

type MaybeWatched = FastifyReply & { [WATCHED]?: WatchedReply };

export class WatchedReply {
  readonly run: Run;
  readonly #reply: FastifyReply;
  readonly #held: HeldAnswer;
  readonly #waiting: (() => void)[] = [];
  #sendCalled = false;

  static watch(reply: FastifyReply, run: Run): void {
    (reply as MaybeWatched)[WATCHED] = new WatchedReply(reply, run);
  }

  static of(reply: FastifyReply): WatchedReply | undefined {
    return (reply as MaybeWatched)[WATCHED];
  }

  private constructor(reply: FastifyReply, run: Run) {
    this.run = run;
    this.#reply = reply;
    this.#held = holdAnswer(reply.raw, run, () => this.#markSent());

    const { send } = reply;
    const watchedSend = (payload?: unknown): FastifyReply => {
      this.#sendCalled = true;
      return send.call(reply, payload);
    };
    // `return reply` must wait for the answer. Left alone, it ends at a hang-up in some versions and never in others.
    const untilAnswered = (resume: () => void): void => void (reply.sent ? resume() : this.#waiting.push(resume));
    // Both are named first, for the reason that holdAnswer gives.
    reply.send = watchedSend;
    // biome-ignore lint/suspicious/noThenProperty: a reply is a thenable already
    reply.then = untilAnswered;
    reply.raw.on("pipe", () => this.#endAtHangUp());
  }

  /** Whether an answer is on its way, although hooks may still be at work on it. */
  get isAnswering(): boolean {
    return this.#sendCalled || this.#held.hasBegun();
  }

  /** Without this Fastify would send a second answer. `hijack()` would do it too, but silences its tracing channel. */
  #markSent(): void {
    Object.defineProperty(this.#reply, "sent", { value: true, configurable: true });
    for (const resume of this.#waiting) resume();
  }

  /**
   * The handler's own stream has been read by now, so what `send` pipes is a whole answer that a hook has wrapped, as
   * compression does. It has passed every hook, and a hang-up changes nothing about it.
   */
  #endAtHangUp(): void {
    if (!this.#sendCalled) return;
    const { raw, request } = this.#reply;
    if (request.socket?.destroyed) raw.end();
    else raw.prependOnceListener("close", () => void (this.#reply.sent || raw.end()));
  }
}
