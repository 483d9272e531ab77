import { makeSample, serialise } from "@hooklatch/core/internal/command";
import type { Sender } from "./senders.js";
import { UsageError } from "./usage.js";

export interface Sample {
  type: string;
  id: string;
  body: Buffer;
}

/** A sample as the bytes to send. It is a new event each time, unless it is given an id. */
export function sampleToSend({ scheme }: Sender, nowMs: number, type?: string, id?: string): Sample {
  try {
    const made = makeSample(scheme, nowMs, type, id);
    return { type: made.type, id: made.id, body: Buffer.from(serialise(scheme, made.body, nowMs)) };
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}
