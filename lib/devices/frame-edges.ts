/** Things that happened since the last update. Each is seen by exactly one update, however short-lived it was. */
export class FrameEdges<Item> {
  seen = new Set<Item>();
  #pending = new Set<Item>();

  add(item: Item): void {
    this.#pending.add(item);
  }

  has(item: Item): boolean {
    return this.seen.has(item);
  }

  /** Call it before each update. */
  advance(): void {
    if (this.seen.size === 0 && this.#pending.size === 0) return;
    this.seen = this.#pending;
    this.#pending = new Set();
  }
}
