import { setImmediate as breathe } from "node:timers/promises";

/** Plays `count` schedules, from the seed `first` on. Rejects at the first broken rule, naming its seed. */
export async function playMany(play, first, count, onHistory) {
  for (let seed = first; seed < first + count; seed++) {
    const history = await play(seed).catch((error) => {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    });
    onHistory?.(history);
    // A schedule never lets the real event loop turn.
    if (seed % 100 === 0) await breathe();
  }
}
