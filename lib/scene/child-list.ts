interface Sibling {
  $index: number;
  $localZ: number;
  $arrival: number;
}

export function compareSiblings(a: Sibling, b: Sibling): number {
  return a.$localZ - b.$localZ || a.$arrival - b.$arrival;
}

/** Closing a gap is a native copy, so about this many cost as much as one pass over the children. */
const CHEAP_REMOVALS = 16;

/** A node's children. Removing one leaves a hole and reordering sets a flag, until someone asks for the order. */
export class ChildList<Node extends Sibling> {
  /** In no particular order. */
  slots: (Node | null)[] = [];
  #holes = 0;
  #arrivals = 0;
  #sorted = true;
  /** Each child's `$index` is its place in `slots`. */
  #indexed = true;
  /** A user may be looping over `slots`, so it is copied before anything in it is removed or moved. */
  #lent = false;
  /** A user who has read the children is likely to read them again, so the next few removals leave no holes. */
  #cheapRemovals = 0;

  add(child: Node): void {
    const last = this.slots.at(-1);
    child.$arrival = this.#arrivals++;
    if (last === null || (last && last.$localZ > child.$localZ)) this.#sorted = false;
    child.$index = this.slots.push(child) - 1;
  }

  remove(child: Node): void {
    const slots = this.#own();
    if (this.#cheapRemovals > 0) {
      this.#cheapRemovals--;
      slots.splice(slots[child.$index] === child ? child.$index : slots.indexOf(child), 1);
      this.#indexed = false;
      return;
    }
    if (!this.#indexed) {
      slots.forEach((sibling, index) => sibling && (sibling.$index = index));
      this.#indexed = true;
    }
    slots[child.$index] = null;
    if (++this.#holes > slots.length / 2) this.#closeHoles();
  }

  reorder(child: Node): void {
    child.$arrival = this.#arrivals++;
    this.#sorted = false;
  }

  /** Back to front. The array is good until the next change. */
  inOrder(): readonly Node[] {
    if (this.#holes > 0) this.#closeHoles();
    if (!this.#sorted) {
      (this.#own() as Node[]).sort(compareSiblings);
      this.#sorted = true;
      this.#indexed = false;
    }
    return this.slots as Node[];
  }

  /** The same for users. Later removals and reorderings leave the array as it is. */
  lend(): readonly Node[] {
    const children = this.inOrder();
    this.#lent = true;
    this.#cheapRemovals = CHEAP_REMOVALS;
    return children;
  }

  /** The slots, made safe to change. */
  #own(): (Node | null)[] {
    if (this.#lent) this.slots = this.slots.slice();
    this.#lent = false;
    return this.slots;
  }

  #closeHoles(): void {
    this.slots = this.slots.filter((child) => child !== null);
    this.#holes = 0;
    this.#indexed = false;
  }
}
