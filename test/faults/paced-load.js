// Senders that keep their real timeouts and retries, and start deliveries at a fixed rate however slowly those are answered.
import { setTimeout as sleep } from "node:timers/promises";
import { deliver } from "./deliver.js";
import { bodyOf } from "./open-inboxes.js";

/** The load ends by itself after this long. */
const MOST_SECONDS = 600;

/**
 * Sends `eventOf(0)`, `eventOf(1)` and so on, at `rate` a second. Each attempt goes to the next of `receivers`, whose members
 * may be replaced meanwhile. `stop` gives each delivery's `event`, its attempts' `results`, how many of them were `sent` to a
 * receiver that had not been killed, and the `ms` that the last one took.
 */
export function pacedLoad({ agent, receivers, eventOf, rate }) {
  const deliveries = [];
  let going = true;

  async function send(event, turn) {
    let [sent, sentAt] = [0];
    const results = await deliver(event.sender, `d${event.n}`, (index) => {
      const { child, port } = receivers[(turn + index) % receivers.length];
      sentAt = performance.now();
      // A dead receiver's port may be given to another program, so nothing is sent there.
      if (child.killed) return {};
      sent++;
      return { port, agent, body: bodyOf(event.sender, event) };
    });
    return { event, results, sent, ms: performance.now() - sentAt };
  }

  const pacing = (async () => {
    const startedAt = performance.now();
    for (let turn = 0; going && turn < rate * MOST_SECONDS; turn++) {
      deliveries.push(send(eventOf(turn), turn));
      const aheadMs = startedAt + ((turn + 1) * 1000) / rate - performance.now();
      if (aheadMs > 0) await sleep(aheadMs);
    }
  })();

  return {
    async stop() {
      going = false;
      await pacing;
      return Promise.all(deliveries);
    },
  };
}
