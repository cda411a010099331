/** A set whose members carry their own place in it, so adding and deleting need no hashing. -1 means "not in it". */
export class DirtySet<Item> {
  items: Item[] = [];
  readonly #slotOf: (item: Item) => number;
  readonly #setSlot: (item: Item, slot: number) => void;

  constructor(slotOf: (item: Item) => number, setSlot: (item: Item, slot: number) => void) {
    this.#slotOf = slotOf;
    this.#setSlot = setSlot;
  }

  add(item: Item): void {
    if (this.#slotOf(item) < 0) this.#setSlot(item, this.items.push(item) - 1);
  }

  delete(item: Item): void {
    const slot = this.#slotOf(item);
    if (slot < 0) return;
    const last = this.items.pop() as Item;
    if (last !== item) this.#setSlot((this.items[slot] = last), slot);
    this.#setSlot(item, -1);
  }

  /** Empties the set and returns what it held. */
  take(): Item[] {
    const items = this.items;
    this.items = [];
    for (const item of items) this.#setSlot(item, -1);
    return items;
  }
}
