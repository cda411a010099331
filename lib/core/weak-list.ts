/** Tells weak lists of their collected members. Lists share one, since an engine cleans up only one registry in a task. */
export type Collector = FinalizationRegistry<() => void>;

export function createCollector(): Collector {
  return new FinalizationRegistry((forget) => {
    forget();
  });
}

/** A set that can be listed, and that does not keep its members from the garbage collector. */
export class WeakList<Item extends object> {
  /** Members are held strongly until the job ends. A `WeakRef` would keep even a deleted one alive that long. */
  readonly #recent = new Set<Item>();
  readonly #older = new Set<WeakRef<Item>>();
  readonly #refs = new WeakMap<Item, WeakRef<Item>>();
  readonly #collector: Collector;
  readonly #onCollected: () => void;
  #weakenQueued = false;

  /** @param onCollected Called after a member has been collected. */
  constructor(collector: Collector, onCollected: () => void) {
    this.#collector = collector;
    this.#onCollected = onCollected;
  }

  get size(): number {
    return this.#recent.size + this.#older.size;
  }

  /** The item must not be a member already. */
  add(item: Item): void {
    this.#recent.add(item);
    if (this.#weakenQueued) return;
    this.#weakenQueued = true;
    queueMicrotask(() => {
      this.#weaken();
    });
  }

  delete(item: Item): void {
    const ref = this.#recent.delete(item) ? undefined : this.#refs.get(item);
    if (ref) this.#older.delete(ref);
  }

  list(): Item[] {
    return [...this.#older].flatMap((ref) => ref.deref() ?? []).concat([...this.#recent]);
  }

  #forget(ref: WeakRef<Item>): void {
    if (this.#older.delete(ref)) this.#onCollected();
  }

  #weaken(): void {
    for (const item of this.#recent) {
      let ref = this.#refs.get(item);
      if (!ref) {
        this.#refs.set(item, (ref = new WeakRef(item)));
        this.#collector.register(item, this.#forget.bind(this, ref));
      }
      this.#older.add(ref);
    }
    this.#recent.clear();
    this.#weakenQueued = false;
  }
}
