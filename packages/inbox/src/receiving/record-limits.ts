import { type Background, backgroundTimer, STORE_LIMIT_MS, sentenceOf, within } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";

/**
 * Gives the function to call after each receipt or kept refusal. The first call records how long this receiver wants things kept, so
 * that a worker in another process, with other options, does not prune them sooner. Later calls repeat that until it has worked.
 */
export function limitsRecorder(context: InboxContext): (background: Background) => void {
  const { storage, retentionMs, keepBodyMs, refusedLimits, receiver, log } = context;
  let isRecording = false;

  async function record(): Promise<void> {
    try {
      const recording = storage.recordLimits({ retentionMs, keepBodyMs, refused: refusedLimits });
      const answer = await within(STORE_LIMIT_MS, recording, backgroundTimer);
      receiver.hasRecordedLimits = answer.kind === "ok";
    } catch (error) {
      const text = `This receiver's limits could not be recorded, so workers prune by their own for now: ${sentenceOf(error)}`;
      log.write({ kind: "unrecorded limits", text });
    } finally {
      isRecording = false;
    }
  }

  return (background) => {
    if (receiver.hasRecordedLimits || isRecording) return;
    isRecording = true;
    background.waitUntil(record());
  };
}
