// The error of a burst can quote any of its members, and is stored with all of them. An erasure takes it from those that stay.
import { inSteps } from "@hooklatch/core/internal/inbox";
import type { Storage } from "../storage/storage.js";
import type { SeenEvent, StoredEvent } from "../storage/values.js";
import { STEP } from "./scan.js";

type Subject = Pick<StoredEvent, "tenant" | "subject">;

export class BurstErrorEraser {
  readonly #storage: Storage;
  readonly #seen = new Set<string>();
  /** The subjects whose burst can fail again before its member has been erased. */
  readonly #unfinished = new Map<string, Subject>();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** It must come first, since an erased event no longer names its subject, and the erasure may be cut off. */
  async before(targets: readonly SeenEvent[]): Promise<void> {
    const unseen: Subject[] = [];
    for (const { tenant, subject, state } of await this.#storage.listEvents(targets.map(({ ref }) => ref))) {
      if (subject === undefined) continue;
      const name = JSON.stringify([tenant, subject]);
      if (state !== "handled" && state !== "discarded") this.#unfinished.set(name, { tenant, subject });
      if (!this.#seen.has(name)) unseen.push({ tenant, subject });
      this.#seen.add(name);
    }
    if (unseen.length > 0) await this.#storage.replaceBurstErrors(unseen);
  }

  async afterAll(): Promise<void> {
    for (const step of inSteps([...this.#unfinished.values()], STEP)) await this.#storage.replaceBurstErrors(step);
  }
}
