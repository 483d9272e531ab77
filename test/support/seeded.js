/** A seeded generator (the Lehmer one, after scrambling the seed). `random(limit)` gives numbers from 0 up to `limit`. */
export function seeded(seed) {
  const scrambled = Math.imul(seed ^ (seed >>> 13) ^ 0x5bd1e995, 0x9e3779b1);
  let state = ((Math.imul(scrambled ^ (scrambled >>> 15), 0x85ebca6b) >>> 0) % 2_147_483_646) + 1;
  const random = (limit = 1) => {
    state = (state * 48_271) % 2_147_483_647;
    return (state / 2_147_483_647) * limit;
  };
  return Object.assign(random, {
    whole: (limit) => Math.floor(random(limit)),
    chance: (probability) => random() < probability,
    pick: (...choices) => choices[Math.floor(random(choices.length))],
  });
}
