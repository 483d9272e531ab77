import { createReceiver } from "hooklatch/internal/adapters";
import { memoryStore } from "hooklatch/stores";
import { recording } from "./apps.js";
import { fromDeskcomm } from "./senders.js";

/** The receiver with no framework or socket around it, for tests that drive the clock. */
export function bareReceiver(given) {
  const { options, outcomes } = recording(given);
  const receiver = createReceiver(options);
  const background = [];
  return {
    outcomes,
    background,
    drain: receiver.drain,
    /** Gives an object that soon has either the `run` or the `answer`. */
    send({ method = "POST", url = "/", headers, body = "" }, { logger, context = {} } = {}) {
      const incoming = {
        method,
        url,
        logger,
        header: (name) => headers[name],
        readBody: () => Buffer.from(body),
        keepAwake: (work) => background.push(work),
      };
      const request = {};
      request.over = receiver.receive(incoming, context).then((reception) => Object.assign(request, reception));
      return request;
    },
  };
}

/** A store whose calls take as long as `delayOf(method)` says on the fake clock, or fail if it throws. */
export function laggingStore(inner, delayOf) {
  const wait = (ms) => (ms ? new Promise((resolve) => setTimeout(resolve, ms)) : undefined);
  const lagging =
    (method) =>
    async (...args) => {
      const [there = 0, back = 0] = [delayOf(method)].flat();
      await wait(there);
      const result = inner[method](...args);
      await wait(back);
      return result;
    };
  return Object.fromEntries(["claim", "renew", "complete", "release"].map((method) => [method, lagging(method)]));
}

/** A receiver whose store behaves as `world.lag(method)` says. */
export function receiverOnLaggingStore(options) {
  const world = { inner: memoryStore(), calls: [], lag: () => 0, sent: fromDeskcomm() };
  const store = laggingStore(world.inner, (method) => world.calls.push(method) && world.lag(method));
  return Object.assign(world, bareReceiver({ store, ...options }));
}
