const MAX_ITEMS = 1000;

/**
 * Gathers calls into one call of `run`, which gives one result for each item, in their order. By default those are the calls that are
 * made with no `await` between them, as for the items of one request, so that no request waits for another's call. With `gather`,
 * they are the calls that are made until it resolves.
 */
export function together<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
  gather = (): Promise<void> => Promise.resolve(),
): (item: Item) => Promise<Result> {
  let open: { readonly items: Item[]; readonly results: Promise<Result[]> } | undefined;
  return async (item) => {
    if (!open || open.items.length === MAX_ITEMS) {
      const items: Item[] = [];
      const results = gather().then(() => {
        if (open?.items === items) open = undefined;
        return run(items);
      });
      open = { items, results };
    }
    const { items, results } = open;
    const place = items.push(item) - 1;
    return (await results)[place] as Result;
  };
}
