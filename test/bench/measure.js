export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Runs the contenders in turn, round after round, so that the machine's drift falls on all alike. Each gives one cost.
 * Gives each one's median cost, and the median of its ratio to the first contender within a round.
 */
export async function interleave(contenders, { rounds, warmUp = 2 }) {
  const entries = Object.entries(contenders);
  const costs = entries.map(() => []);
  for (let round = -warmUp; round < rounds; round++) {
    for (const turn of entries.keys()) {
      const index = (turn + round + warmUp) % entries.length;
      const cost = await entries[index][1]();
      if (round >= 0) costs[index].push(cost);
    }
  }
  const results = costs.map((own) => ({ costs: own, cost: median(own) }));
  return Object.fromEntries(
    entries.map(([name], index) => [name, { ...results[index], ratio: ratioBetween(results[index], results[0]) }]),
  );
}

/** For two results of `interleave`, the median of the ratio of the first's cost to the second's within a round. */
export const ratioBetween = (one, other) => median(one.costs.map((cost, round) => cost / other.costs[round]));

/** Microseconds for each call. */
export async function timeEach(count, call) {
  const startedAt = performance.now();
  for (let index = 0; index < count; index++) await call(index);
  return ((performance.now() - startedAt) * 1000) / count;
}

export function printTable(title, head, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log(`\n${title}\n\n${[line(head), line(head.map(() => "---")), ...rows.map(line)].join("\n")}`);
}

export const micros = (cost) => `${cost < 100 ? cost.toFixed(cost < 10 ? 2 : 1) : Math.round(cost)} µs`;

/** A Deskcomm event of about that many bytes, made of small records as real ones are. */
export function eventOf(bytes, id = "00000000-0000-4000-8000-000000000000") {
  const items = Array.from({ length: Math.round((bytes - 130) / 87) }, (_, index) => ({
    id: `item-${String(index).padStart(6, "0")}`,
    title: "Orçamento de exemplo",
    cents: 150_000,
    tags: ["site"],
  }));
  return JSON.stringify({
    event: "lead.created",
    occurred_at: "2026-01-01T00:00:00.000Z",
    delivery_id: id,
    data: { items },
  });
}
