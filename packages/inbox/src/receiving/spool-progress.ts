// Which of a spool's rows this process is done with, although the file still holds them.
import type { RowName, RowRange, SpooledEvent, SpoolFile } from "../storage/spool-file.js";

/** A small commit needs little room in the journal, which matters on a full disk. */
const DELETED_AT_ONCE = 200;

const nameOf = ({ writer, number, keyHash }: SpooledEvent): RowName => ({ writer, number, keyHash });

export class SpoolProgress {
  /** For each writer, the last row that was stepped over. A new process knows of none, and so tries them again. */
  readonly #steppedOver = new Map<string, RowName>();
  /** The rows that Postgres has committed. On a full disk even a deletion can fail. */
  #undeleted: RowName[] = [];
  readonly #lastUndeleted = new Map<string, RowName>();
  #isStartingOver = false;

  /** What is left to do of a writer's rows. */
  rangeOf(writer: string): RowRange {
    const passed = this.#isStartingOver ? [] : [this.#steppedOver.get(writer), this.#lastUndeleted.get(writer)];
    return { writer, passed: passed.filter((row) => row !== undefined) };
  }

  moved(row: SpooledEvent): void {
    this.#undeleted.push(nameOf(row));
    this.#lastUndeleted.set(row.writer, nameOf(row));
  }

  stepOver(row: SpooledEvent): void {
    this.#steppedOver.set(row.writer, nameOf(row));
  }

  /** The next step tries again the rows that have been stepped over. The step that is under way may still add to those. */
  startOver(): void {
    this.#isStartingOver = true;
  }

  /** Call it before each step. It deletes the rows that have been moved, and throws if it cannot. */
  async settle(file: SpoolFile): Promise<void> {
    if (this.#isStartingOver) this.#steppedOver.clear();
    this.#isStartingOver = false;
    while (this.#undeleted.length > 0) {
      await file.remove(this.#undeleted.slice(0, DELETED_AT_ONCE));
      this.#undeleted = this.#undeleted.slice(DELETED_AT_ONCE);
    }
    this.#lastUndeleted.clear();
  }
}
