/** The longest start of the list whose sizes add up to no more than `maxBytes`. It always has the first item. */
export function withinBytes<Item extends { readonly bytes: number }>(items: readonly Item[], maxBytes: number): Item[] {
  let total = 0;
  return items.filter(({ bytes }, index) => {
    total += bytes;
    return index === 0 || total <= maxBytes;
  });
}
