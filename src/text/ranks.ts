/** The items in order, each with its rank from 1. Those that `order` does not tell apart share a rank. */
export function withRanks<Item>(
  items: readonly Item[],
  order: (a: Item, b: Item) => number,
): (Item & { rank: number })[] {
  let rank = 0;
  return items.toSorted(order).map((item, index, sorted) => {
    if (index === 0 || order(item, sorted[index - 1]) !== 0) rank = index + 1;
    return { ...item, rank };
  });
}
