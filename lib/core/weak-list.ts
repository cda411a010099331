/**
 * Serves a group of weak lists. They share one registry, since an engine cleans up only one registry in a task, and one
 * microtask, which would otherwise keep each list alive until the job ends.
 */
export class Collector {
  /** Calls back for each member that has been collected. */
  readonly registry = new FinalizationRegistry<() => void>((forget) => {
    forget();
  });
  /** What is to run when the job ends. */
  readonly pending = new Set<() => void>();
  #isQueued = false;

  atEndOfJob(task: () => void): void {
    this.pending.add(task);
    if (this.#isQueued) return;
    this.#isQueued = true;
    queueMicrotask(() => {
      for (const each of this.pending) each();
      this.pending.clear();
      this.#isQueued = false;
    });
  }
}

/** A set that can be listed, and that does not keep its members from the garbage collector. */
export class WeakList<Item extends object> {
  /** Members are held strongly until the job ends. A `WeakRef` would keep even a deleted one alive that long. */
  readonly #recent = new Set<Item>();
  readonly #older = new Set<WeakRef<Item>>();
  readonly #refs = new WeakMap<Item, WeakRef<Item>>();
  readonly #collector: Collector;
  readonly #onCollected: () => void;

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
    if (this.#recent.add(item).size === 1) this.#collector.atEndOfJob(this.#weaken);
  }

  delete(item: Item): void {
    const ref = this.#recent.delete(item) ? undefined : this.#refs.get(item);
    if (ref) this.#older.delete(ref);
    if (this.#recent.size === 0) this.#collector.pending.delete(this.#weaken);
  }

  list(): Item[] {
    return [...this.#older].flatMap((ref) => ref.deref() ?? []).concat([...this.#recent]);
  }

  #forget(ref: WeakRef<Item>): void {
    if (this.#older.delete(ref)) this.#onCollected();
  }

  readonly #weaken = (): void => {
    for (const item of this.#recent) {
      let ref = this.#refs.get(item);
      if (!ref) {
        this.#refs.set(item, (ref = new WeakRef(item)));
        this.#collector.registry.register(item, this.#forget.bind(this, ref));
      }
      this.#older.add(ref);
    }
    this.#recent.clear();
  };
}
