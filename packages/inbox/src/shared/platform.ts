// What differs between an ordinary process and a Durable Object, apart from the storage and from what runs a worker.
import { onWorkers, sharedState } from "@hooklatch/core/internal/inbox";

export interface Listener {
  readonly name: string;
  readonly stem: string;
  onNewWork(): void;
  /** Without a tenant, the whole inbox has been paused. */
  onPause(tenant: string | undefined): void;
}

export interface Platform {
  /** The workers that a receipt here can wake. */
  readonly listeners: Set<Listener>;
  /** Where the default wait between tries stops growing. */
  readonly maxBackoffMs: number;
  readonly maxBodyBytes: number | undefined;
  /** The page groups failures from a sample of the newest so many events of a state. */
  readonly sampledAmong: number;
}

export function processPlatform(): Platform {
  // The requests of a Worker share their modules, and must not touch each other's timers.
  const listeners = onWorkers ? new Set<Listener>() : sharedState("listeners", () => new Set<Listener>());
  return { listeners, maxBackoffMs: 300_000, maxBodyBytes: undefined, sampledAmong: 10_000 };
}

/** Rows that are read or written are billed, so tries are further apart and samples are smaller. A row holds 2 MB, the event's other fields included. */
export function durablePlatform(): Platform {
  return { listeners: new Set(), maxBackoffMs: 1_800_000, maxBodyBytes: 1_900_000, sampledAmong: 1000 };
}
