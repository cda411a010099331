import type { Registration } from '../listeners/registration.js';
import { DirtySet } from '../scene/dirty-set.js';
import { dataInDrawOrder, type RunningScene } from '../scene/running-scene.js';
import { SortedList } from './sorted-list.js';

const slotOf = (entry: Registration): number => entry.$dirtySlot;
const setSlot = (entry: Registration, slot: number): number => (entry.$dirtySlot = slot);

/** One version of the order, which the dispatches that started with it keep. */
interface Order {
  /** What followed each entry, once a nested dispatch has had to replace this version. */
  frozen?: Map<Registration, Registration | null>;
}

/** Whether walking the whole scene is cheaper than putting this many listeners back one by one. */
export function needsFullSort(moved: number, scene: RunningScene): boolean {
  return moved * 16 > scene.size + 256;
}

/**
 * The live listeners of one ID, in hearing order. Entries that are not in the dirty set are always in order among
 * themselves, so a repair takes out the dirty ones and puts each back in its place.
 */
export class OrderedListeners extends SortedList {
  dirty = false;
  /** The live listeners with scene-graph priority. */
  sceneCount = 0;
  /** The live listeners with a fixed priority. */
  fixedCount = 0;
  /** The registry's count of shuffles at the last repair. */
  shuffles = 0;
  /** The scene's `orderVersion` when the vector last put all its listeners back, in place of a walk of what had moved. */
  resortedAt = -1;
  /** How many dispatches are walking the current order. The links must not change meanwhile, unless it is frozen first. */
  protected walkers = 0;
  #order: Order = {};
  readonly #dirtySet = new DirtySet(slotOf, setSlot);

  /** Visits the listeners that hear, in the order that they have now, until `visit` returns true. It must not throw. */
  walk(visit: (entry: Registration) => boolean): void {
    const order = this.#order;
    this.walkers++;
    for (let entry = this.first; entry !== null && !(entry.hears && visit(entry));)
      entry = this.#order === order ? entry.$following : (order.frozen?.get(entry) ?? null);
    if (this.#order === order) this.walkers--;
  }

  /** The entry is new or its place has changed. */
  markDirty(entry: Registration): void {
    this.#dirtySet.add(entry);
    this.dirty = true;
  }

  repair(scene: RunningScene, shuffles: number): void {
    const shuffled = shuffles !== this.shuffles && this.sceneCount > 0;
    const misplaced = shuffled ? this.sceneCount : this.#dirtySet.items.length;
    const rebuilds = this.sceneCount > 0 && needsFullSort(misplaced, scene);
    if (shuffled && !rebuilds) for (const entry of this.list()) if (entry.node) this.#dirtySet.add(entry);
    const moved = this.#dirtySet.take();
    this.dirty = false;
    this.shuffles = shuffles;
    if (this.walkers > 0) {
      this.#order.frozen = new Map(this.list().map((entry) => [entry, entry.$following]));
      this.#order = {};
      this.walkers = 0;
    }
    if (rebuilds) {
      this.#rebuild(moved, scene);
      return;
    }
    for (const entry of moved) this.delete(entry);
    for (const entry of moved) if (entry.isLive) this.insert(entry);
  }

  /** In no particular order. */
  protected listLive(moved: readonly Registration[] = this.#dirtySet.items): Registration[] {
    return [...this.list(), ...moved.filter((entry) => !entry.$chunk)].filter((entry) => entry.isLive);
  }

  /** Forgets an entry. Nobody may be walking. */
  protected drop(entry: Registration): void {
    this.#dirtySet.delete(entry);
    this.delete(entry);
  }

  #rebuild(moved: Registration[], scene: RunningScene): void {
    for (const entry of moved) if (!entry.isLive) this.delete(entry);
    const fixed = this.fixedCount === 0 ? [] : this.listLive(moved).filter((entry) => !entry.node);
    const nodes = dataInDrawOrder(scene);
    let last = null;
    this.clear();
    for (let index = nodes.length - 1, node; index >= 0 && (node = nodes[index]); index--) {
      for (let entry = node.attachments as Registration | null; entry; entry = entry.next) {
        if ((entry.$list as object | null) !== this || !entry.isLive) continue;
        this.append(entry, last);
        last = entry;
      }
    }
    for (const entry of fixed) this.insert(entry);
  }
}
