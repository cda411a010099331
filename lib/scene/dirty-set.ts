/** A set whose members carry their own place in it, so adding and deleting need no hashing. -1 means "not in it". */
export class DirtySet<Item> {
  items: Item[] = [];
  readonly #slots: { get(item: Item): number; set(item: Item, slot: number): void };

  constructor(slotOf: (item: Item) => number, setSlot: (item: Item, slot: number) => void) {
    this.#slots = { get: slotOf, set: setSlot };
  }

  add(item: Item): void {
    if (this.#slots.get(item) < 0) this.#slots.set(item, this.items.push(item) - 1);
  }

  delete(item: Item): void {
    const slot = this.#slots.get(item);
    if (slot < 0) return;
    const last = this.items.pop() as Item;
    if (last !== item) this.#slots.set((this.items[slot] = last), slot);
    this.#slots.set(item, -1);
  }

  /** Empties the set and returns what it held. */
  take(): Item[] {
    const items = this.items;
    this.items = [];
    for (const item of items) this.#slots.set(item, -1);
    return items;
  }
}
