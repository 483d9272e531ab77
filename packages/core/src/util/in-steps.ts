/** Cuts a list into lists of at most `size` items, for statements that must stay small. */
export function inSteps<Item>(items: readonly Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, step) => items.slice(step * size, (step + 1) * size));
}
