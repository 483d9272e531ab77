const MAX_ITEMS = 1000;

/**
 * Gathers the calls that are made with no `await` between them, as for the items of one request, into one call of `run`. That gives
 * one result for each item, in their order. Unlike a `Batcher`, it has no timer, and never makes one request wait for another's call.
 */
export function together<Item, Result>(run: (items: Item[]) => Promise<Result[]>): (item: Item) => Promise<Result> {
  let open: { readonly items: Item[]; readonly results: Promise<Result[]> } | undefined;
  return async (item) => {
    if (!open || open.items.length === MAX_ITEMS) {
      const items: Item[] = [];
      const results = Promise.resolve().then(() => {
        open = undefined;
        return run(items);
      });
      open = { items, results };
    }
    const { items, results } = open;
    const place = items.push(item) - 1;
    return (await results)[place] as Result;
  };
}
