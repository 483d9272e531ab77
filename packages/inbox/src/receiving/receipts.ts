import { WebhookError } from "@hooklatch/core";
import { duration, type Receipt, sentenceOf, sleep, within } from "@hooklatch/core/internal";
import { batchesOf } from "../shared/batches.js";
import type { InboxContext } from "../shared/context.js";
import { announceNewWork } from "../shared/wake-ups.js";
import type { NewEvent } from "../storage/values.js";
import { toNewEvent } from "./new-event.js";

/** Stores events, and wakes this process's workers. Says which of them were new. */
export async function storeEvents(context: InboxContext, events: readonly NewEvent[]): Promise<boolean[]> {
  const stored = await context.storage.insertEvents(events);
  if (stored.includes(true)) announceNewWork(context);
  return stored;
}

/** Gives the function that stores a request's delivery. One that fails is tried again for as long as its sender will wait. */
export function receiptWriter(context: InboxContext): (receipt: Receipt) => Promise<"stored" | "duplicate"> {
  const batcher = batchesOf<NewEvent, boolean>((events) => storeEvents(context, events), {
    enough: context.storage.receiptsPerBatch,
    bytesOf: ({ body }) => body.length,
  });

  return async (receipt) => {
    const event = toNewEvent(context, receipt);
    const giveUpAt = performance.now() + receipt.limitMs;
    for (let delayMs = 10; ; delayMs = Math.min(delayMs * 2, 1000)) {
      const ticket = batcher.add(event);
      try {
        const answer = await within(giveUpAt - performance.now(), ticket.result);
        if (answer.kind === "ok") return answer.value ? "stored" : "duplicate";
        ticket.withdraw();
        break;
      } catch (cause) {
        if (performance.now() + 2 * delayMs >= giveUpAt) {
          throw new WebhookError("store_unavailable", `The inbox could not store the delivery: ${sentenceOf(cause)}`, {
            cause,
          });
        }
        await sleep(delayMs);
      }
    }
    throw new WebhookError(
      "store_unavailable",
      `The inbox's database has not stored the delivery in ${duration(receipt.limitMs)}. Check that it is up, and that its pool has a free connection.`,
    );
  };
}
