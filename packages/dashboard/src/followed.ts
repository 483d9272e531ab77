// The events that an action has changed, as the address of its result carries them, so that any process can follow them.
// Each ref is written in base 36 as its distance from the one before, and "1*40" is forty distances of 1.

const MAX_FOLLOWED = 2000;
/** The address is sent in a header, and nginx allows 4 kB for all of an answer's headers. */
const MAX_LENGTH = 2000;

/** Where all do not fit, it gives some that are spread evenly from the first to the last. */
export function packRefs(refs: readonly number[]): string {
  const sorted = refs.toSorted((one, other) => one - other);
  for (let count = Math.min(sorted.length, MAX_FOLLOWED); ; count = Math.floor(count * 0.8)) {
    const step = (sorted.length - 1) / Math.max(1, count - 1);
    const text = pack(Array.from({ length: count }, (_, index) => sorted[Math.round(index * step)] as number));
    if (text.length <= MAX_LENGTH) return text;
  }
}

function pack(sorted: readonly number[]): string {
  const runs: { distance: number; times: number }[] = [];
  for (const [index, ref] of sorted.entries()) {
    const distance = ref - (sorted[index - 1] ?? 0);
    const last = runs.at(-1);
    if (last?.distance === distance) last.times++;
    else runs.push({ distance, times: 1 });
  }
  return runs.map(({ distance, times }) => distance.toString(36) + (times > 1 ? `*${times}` : "")).join("-");
}

/** It stops at the first part that it cannot read. */
export function unpackRefs(text: string): number[] {
  const refs: number[] = [];
  for (const run of text.split("-")) {
    const [, distance, times = "1"] = /^([1-9a-z][\da-z]{0,9})(?:\*(\d{1,4}))?$/.exec(run) ?? [];
    if (distance === undefined) break;
    for (let left = Number(times); left > 0 && refs.length < MAX_FOLLOWED; left--)
      refs.push((refs.at(-1) ?? 0) + Number.parseInt(distance, 36));
  }
  return refs.filter(Number.isSafeInteger);
}
