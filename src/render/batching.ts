import { setImmediate as nextTurn } from 'node:timers/promises';

/**
 * Gathers the calls that come together, and hands their items to `work` in groups of at most `limit`.
 * `work` gives a result at each item's index, or none for an item that it passes over.
 */
export function batched<Item, Result>(
  limit: number,
  work: (items: readonly Item[]) => Promise<readonly (Result | undefined)[]>,
): (item: Item) => Promise<Result | undefined> {
  let gathering: { items: Item[]; results: Promise<(Result | undefined)[]> } | undefined;

  const gather = async (items: readonly Item[]): Promise<(Result | undefined)[]> => {
    for (let seen = -1; seen < items.length;) {
      seen = items.length;
      await nextTurn();
    }
    gathering = undefined;
    const size = Math.ceil(items.length / Math.ceil(items.length / limit));
    const groups = Array.from({ length: Math.ceil(items.length / size) }, async (_, index) => {
      const group = items.slice(index * size, (index + 1) * size);
      const results = await work(group);
      return group.map((_item, at) => results[at]);
    });
    return (await Promise.all(groups)).flat();
  };

  return async (item) => {
    if (!gathering) {
      const items: Item[] = [];
      gathering = { items, results: gather(items) };
    }
    const index = gathering.items.push(item) - 1;
    return (await gathering.results)[index];
  };
}
