import type { SeenEvent } from "../storage/values.js";

/** The events that a replay has found. They are held as lists of numbers, so that a million take about 40 MB. */
export class ReplayList {
  readonly #refs: number[] = [];
  readonly #fences: number[] = [];
  readonly #receivedAts: number[] = [];
  readonly #happenedAts: number[] = [];

  add(events: readonly (SeenEvent & { readonly happenedAt: number })[]): void {
    for (const { ref, fence, receivedAt, happenedAt } of events) {
      this.#refs.push(ref);
      this.#fences.push(fence);
      this.#receivedAts.push(receivedAt);
      this.#happenedAts.push(happenedAt);
    }
  }

  /** Gives each event once, in the order in which a lane runs them. An event is found twice if it changed state meanwhile. */
  *oldestFirst(stepSize: number): Generator<SeenEvent[]> {
    const at = (list: readonly number[], place: number): number => list[place] as number;
    const [refs, times] = [this.#refs, this.#happenedAts];
    const places = [...refs.keys()].sort((a, b) => at(times, a) - at(times, b) || at(refs, a) - at(refs, b));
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
