// Senders that keep delivering, with one attempt for each event, while receivers come and go.
import { setTimeout as sleep } from "node:timers/promises";
import { attempt } from "./deliver.js";
import { bodyOf } from "./open-inboxes.js";

const SENDERS = 6;
const PAUSE_MS = 50;
/** The load ends by itself after this many events. */
const MOST_EVENTS = 100_000;

/**
 * Sends the events `planOf(0)`, `planOf(1)` and so on to the receivers in turn. `answers` gets each one's `n`, `receiver`,
 * `status`, `sentAt` and `ms`.
 */
export function steadyLoad(firstReceivers, planOf) {
  const [answers, underWay] = [[], new Set()];
  let [receivers, sent, going] = [firstReceivers, 0, true];

  async function send(n) {
    const [receiver, sentAt] = [receivers[n % receivers.length], performance.now()];
    const plan = { n, ...planOf(n) };
    const body = bodyOf("deskcomm", plan);
    // Each has a new connection. A kept one could be closed for being idle just as it is used, and there is no second attempt.
    const status = await attempt("deskcomm", `d${plan.n}`, { port: receiver.port, body });
    answers.push({ n, receiver, status, sentAt, ms: performance.now() - sentAt });
  }
  const senders = Array.from({ length: SENDERS }, async () => {
    while (going && sent < MOST_EVENTS) {
      const sending = send(sent++);
      underWay.add(sending);
      await sending;
      underWay.delete(sending);
      await sleep(PAUSE_MS);
    }
  });

  return {
    answers,
    /** How many of the events that were sent after that time, on `performance.now()`'s clock, the receiver has answered with 200. */
    storedBy: (receiver, after) =>
      answers.filter((answer) => answer.receiver === receiver && answer.sentAt > after && answer.status === 200).length,
    refused: () => answers.filter(({ status }) => status !== 200).map(({ n, status }) => ({ n, status })),
    /** Resolves when the earlier receivers have answered all that they were sent, so that they can be stopped. */
    async sendTo(others) {
      receivers = others;
      await Promise.all(underWay);
    },
    async stop() {
      going = false;
      await Promise.all(senders);
    },
  };
}
