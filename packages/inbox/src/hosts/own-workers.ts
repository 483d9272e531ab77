import { type InboxWorker, readStopOptions } from "./loop.js";

const OTHER_HANDLER =
  "This inbox already has a worker with another handler. Each event goes to one worker only, so each handler would miss some. Call both from one handler, or give each an inbox of its own, with webhook({ inbox: [billing, analytics] }). To replace a handler, call stop() on its worker first.";

/** The workers that one inbox object has started, and that have not ended. */
export class OwnWorkers {
  readonly #running = new Set<InboxWorker>();
  /** The handler of each worker of `work()` that has not been told to stop. */
  readonly #handlers = new Map<InboxWorker, unknown>();

  /** It throws while a worker with another handler runs. */
  start(handler: unknown, start: () => InboxWorker): InboxWorker {
    for (const running of this.#handlers.values()) if (running !== handler) throw new TypeError(OTHER_HANDLER);
    const started = start();
    const worker: InboxWorker = {
      stop: async (options) => {
        // A wrong option stops nothing.
        readStopOptions(options);
        this.#handlers.delete(worker);
        await started.stop(options);
        forget();
      },
    };
    const forget = this.add(worker);
    this.#handlers.set(worker, handler);
    return worker;
  }

  /** Has `stopAll` stop this worker, until the function that it gives is called. */
  add(worker: InboxWorker): () => void {
    this.#running.add(worker);
    return () => void this.#running.delete(worker);
  }

  async stopAll(timeoutMs: number): Promise<void> {
    await Promise.all([...this.#running].map((worker) => worker.stop({ timeoutMs })));
  }
}
