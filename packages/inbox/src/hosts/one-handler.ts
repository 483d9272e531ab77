import type { InboxWorker } from "./loop.js";

const OTHER_HANDLER =
  "This inbox already has a worker with another handler. Each event goes to one worker only, so each handler would miss some. Call both from one handler, or give each an inbox of its own, with webhook({ inbox: [billing, analytics] }). To replace a handler, call stop() on its worker first.";

/** Gives the function through which one inbox object starts its workers. It throws while one with another handler runs. */
export function oneHandlerGuard(): (handler: unknown, start: () => InboxWorker) => InboxWorker {
  const handlers = new Map<InboxWorker, unknown>();
  return (handler, start) => {
    for (const running of handlers.values()) if (running !== handler) throw new TypeError(OTHER_HANDLER);
    const worker = start();
    handlers.set(worker, handler);
    return {
      stop(options) {
        handlers.delete(worker);
        return worker.stop(options);
      },
    };
  };
}
