interface Sibling {
  $index: number;
  $localZ: number;
  $arrival: number;
}

export function compareSiblings(a: Sibling, b: Sibling): number {
  return a.$localZ - b.$localZ || a.$arrival - b.$arrival;
}

/** A node's children. Removing one leaves a hole and reordering sets a flag, until someone asks for the order. */
export class ChildList<Node extends Sibling> {
  /** In no particular order. A child's `$index` is its place here. */
  slots: (Node | null)[] = [];
  #holes = 0;
  #arrivals = 0;
  #sorted = true;
  /** Someone may be looping over `slots`, so it is copied before anything in it is removed or moved. */
  #lent = false;

  add(child: Node): void {
    const last = this.slots.at(-1);
    child.$arrival = this.#arrivals++;
    if (last === null || (last && last.$localZ > child.$localZ)) this.#sorted = false;
    child.$index = this.slots.push(child) - 1;
  }

  remove(child: Node): void {
    if (this.#lent) this.slots = this.slots.slice();
    this.#lent = false;
    this.slots[child.$index] = null;
    if (++this.#holes > this.slots.length / 2) this.#tidy(false);
  }

  reorder(child: Node): void {
    child.$arrival = this.#arrivals++;
    this.#sorted = false;
  }

  /** Back to front. */
  inOrder(): readonly Node[] {
    if (this.#holes > 0 || !this.#sorted) this.#tidy(!this.#sorted);
    this.#lent = true;
    return this.slots as Node[];
  }

  #tidy(sort: boolean): void {
    const children = this.#holes > 0 ? this.slots.filter((child) => child !== null) : (this.slots.slice() as Node[]);
    if (sort) children.sort(compareSiblings);
    let index = 0;
    for (const child of children) child.$index = index++;
    this.slots = children;
    this.#holes = 0;
    this.#sorted ||= sort;
  }
}
