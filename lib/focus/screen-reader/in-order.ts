/** The largest set of items whose ranks already rise from one to the next. Only the others need to be moved. */
export function longestInOrder<Item extends { rank: number }>(items: readonly Item[]): Set<Item> {
  interface Run {
    readonly last: Item;
    readonly rest: Run | undefined;
  }
  /** For each length, the run that ends on the lowest rank. */
  const runs: Run[] = [];
  for (const item of items) {
    let length = 0;
    for (let high = runs.length; length < high;) {
      const middle = (length + high) >> 1;
      if ((runs[middle]?.last.rank ?? 0) < item.rank) length = middle + 1;
      else high = middle;
    }
    runs[length] = { last: item, rest: runs[length - 1] };
  }
  const kept = new Set<Item>();
  for (let run = runs.at(-1); run; run = run.rest) kept.add(run.last);
  return kept;
}
