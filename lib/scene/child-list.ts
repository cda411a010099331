interface Sibling {
  readonly owner: unknown;
  index: number;
  localZ: number;
  arrival: number;
}

export function compareSiblings(a: Sibling, b: Sibling): number {
  return a.localZ - b.localZ || a.arrival - b.arrival;
}

/** Taking one item out of an array is a native copy, so about this many cost as much as listing the children afresh. */
const CHEAP_REMOVALS = 16;

/** A node's children. Removing one leaves a hole and reordering sets a flag, until someone asks for the order. */
export class ChildList<Node extends Sibling> {
  /** In no particular order. A child's `index` is its place here. */
  slots: (Node | null)[] = [];
  #holes = 0;
  #arrivals = 0;
  #sorted = true;
  /** What `owners` last gave, while it is worth keeping up to date. A user may be looping over it. */
  #owners: Node['owner'][] | null = null;
  #removalsSinceRead = 0;

  add(child: Node): void {
    const last = this.slots.at(-1);
    child.arrival = this.#arrivals++;
    if (last === null || (last && last.localZ > child.localZ)) this.#unsort();
    child.index = this.slots.push(child) - 1;
    this.#owners?.push(child.owner);
  }

  remove(child: Node): void {
    const owners = this.#owners;
    const keeps = owners && this.#removalsSinceRead++ < CHEAP_REMOVALS;
    this.#owners = keeps ? owners.slice() : null;
    this.#owners?.splice(this.#owners.indexOf(child.owner), 1);
    this.slots[child.index] = null;
    if (++this.#holes > this.slots.length / 2) this.#tidy(false);
  }

  reorder(child: Node): void {
    child.arrival = this.#arrivals++;
    this.#unsort();
  }

  /** Back to front. The array is good until the next change. */
  inOrder(): readonly Node[] {
    if (this.#holes > 0 || !this.#sorted) this.#tidy(!this.#sorted);
    return this.slots as Node[];
  }

  /** The same for users. Later removals and reorderings leave the array as it is. */
  owners(): readonly Node['owner'][] {
    this.#removalsSinceRead = 0;
    return (this.#owners ??= this.inOrder().map((child) => child.owner));
  }

  #unsort(): void {
    this.#sorted = false;
    this.#owners = null;
  }

  #tidy(sort: boolean): void {
    const children = this.#holes > 0 ? this.slots.filter((child) => child !== null) : (this.slots as Node[]);
    if (sort && !sortIfNearlySorted(children)) children.sort(compareSiblings);
    let index = 0;
    for (const child of children) child.index = index++;
    this.slots = children;
    this.#holes = 0;
    this.#sorted ||= sort;
  }
}

/** An insertion sort, which suits a y-sorted scene. It gives up, and returns false, once `sort` would be faster. */
function sortIfNearlySorted(children: Sibling[]): boolean {
  let budget = 8 * children.length;
  for (let end = 1, child; budget > 0 && (child = children[end]); end++) {
    let index = end;
    for (let before; index > 0 && (before = children[index - 1]) && compareSiblings(before, child) > 0; budget--) {
      children[index--] = before;
    }
    children[index] = child;
  }
  return budget > 0;
}
