import type { Match, SeenEvent } from "../storage/values.js";

/** The events that a replay has found. They are held as lists of numbers, so that a million take about 50 MB. */
export class ReplayList {
  readonly #refs: number[] = [];
  readonly #fences: number[] = [];
  readonly #receivedAts: number[] = [];
  readonly #happenedAts: number[] = [];
  readonly #ranks: number[] = [];

  add(events: readonly Match[]): void {
    for (const { ref, fence, receivedAt, happenedAt, rank } of events) {
      this.#refs.push(ref);
      this.#fences.push(fence);
      this.#receivedAts.push(receivedAt);
      this.#happenedAts.push(happenedAt);
      this.#ranks.push(rank);
    }
  }

  /** Gives each event once, in the order in which a lane runs them. An event is found twice if it changed state meanwhile. */
  *oldestFirst(stepSize: number): Generator<SeenEvent[]> {
    const at = (list: readonly number[], place: number): number => list[place] as number;
    const refs = this.#refs;
    const by = (list: readonly number[], a: number, b: number): number => at(list, a) - at(list, b);
    const places = [...refs.keys()].sort(
      (a, b) => by(this.#happenedAts, a, b) || by(this.#ranks, a, b) || by(refs, a, b),
    );
    const unique = places.filter((place, index) => index === 0 || refs[place] !== refs[at(places, index - 1)]);
    for (let start = 0; start < unique.length; start += stepSize) {
      yield unique.slice(start, start + stepSize).map((place) => ({
        ref: at(refs, place),
        fence: at(this.#fences, place),
        receivedAt: at(this.#receivedAts, place),
      }));
    }
  }
}
