import type { ListenerID } from '../listeners/listener.js';
import { DirtySet } from '../scene/dirty-set.js';
import { drawOrderOf, type RunningScene } from '../scene/running-scene.js';
import { firstOn, type Registration } from './registration.js';
import { SortedList } from './sorted-list.js';

const slotOf = (entry: Registration): number => entry.dirtySlot;
const setSlot = (entry: Registration, slot: number): number => (entry.dirtySlot = slot);

/** One version of a vector's order, which the dispatches that started with it keep. */
interface Order {
  /** What followed each entry, once a nested dispatch has had to replace this version. */
  frozen?: Map<Registration, Registration | null>;
}

/** Whether walking the whole scene is cheaper than putting this many listeners back one by one. */
export function isMuch(moved: number, scene: RunningScene): boolean {
  return moved * 16 > scene.size + 256;
}

/**
 * The listeners of one ID, in hearing order. Entries that are not in the dirty set are always in order among themselves,
 * so a repair takes out the dirty ones and puts each back in its place.
 */
export class ListenerVector extends SortedList {
  order: Order = {};
  /** How many dispatches are walking the current order. The links must not change meanwhile, unless it is frozen first. */
  walkers = 0;
  dirty = false;
  /** The live listeners with scene-graph priority. */
  sceneCount = 0;
  /** The registry's count of shuffles at the last repair. */
  shuffles = 0;
  /** Every registration, whether it is live, waiting for a dispatch to end, or dormant. */
  count = 0;
  /** How many of them are the library's own. */
  builtInCount = 0;
  /** Those whose nodes are off the scene. They are held weakly, so that a forgotten subtree is collected. */
  dormant: Set<WeakRef<Registration>> | null = null;
  readonly id: ListenerID;
  readonly #dirtySet = new DirtySet(slotOf, setSlot);

  constructor(id: ListenerID) {
    super();
    this.id = id;
  }

  /** The entry is new or its place has changed. */
  markDirty(entry: Registration): void {
    this.#dirtySet.add(entry);
    this.dirty = true;
  }

  /** Forgets an entry. Nobody may be walking. */
  drop(entry: Registration): void {
    this.#dirtySet.delete(entry);
    this.delete(entry);
  }

  repair(scene: RunningScene, shuffles: number): void {
    const shuffled = shuffles !== this.shuffles && this.sceneCount > 0;
    const rebuilds = this.sceneCount > 0 && isMuch(shuffled ? this.sceneCount : this.#dirtySet.items.length, scene);
    if (shuffled && !rebuilds) for (const entry of this.list()) if (entry.node) this.#dirtySet.add(entry);
    const moved = this.#dirtySet.take();
    this.dirty = false;
    this.shuffles = shuffles;
    if (this.walkers > 0) {
      this.order.frozen = new Map(this.list().map((entry) => [entry, entry.following]));
      this.order = {};
      this.walkers = 0;
    }
    if (rebuilds) {
      this.#rebuild(moved, scene);
      return;
    }
    for (const entry of moved) this.delete(entry);
    for (const entry of moved) if (entry.live) this.insert(entry);
  }

  /** Every registration but those that wait for a dispatch to end, in no particular order. */
  registrations(): Registration[] {
    const all = this.#known(this.#dirtySet.items).filter((entry) => entry.live);
    for (const ticket of this.dormant ?? []) {
      const entry = ticket.deref();
      if (entry) all.push(entry);
    }
    return all;
  }

  #known(moved: readonly Registration[]): Registration[] {
    return this.list().concat(moved.filter((entry) => !entry.chunk));
  }

  #rebuild(moved: Registration[], scene: RunningScene): void {
    for (const entry of moved) if (!entry.live) this.delete(entry);
    const known = this.count === this.sceneCount ? [] : this.#known(moved);
    const fixed = known.filter((entry) => entry.live && !entry.node);
    const nodes = drawOrderOf(scene);
    let last = null;
    this.clear();
    for (let index = nodes.length - 1, node; index >= 0 && (node = nodes[index]); index--) {
      for (let entry = firstOn(node); entry; entry = entry.next) {
        if (entry.vector !== this || !entry.live) continue;
        this.append(entry, last);
        last = entry;
      }
    }
    for (const entry of fixed) this.insert(entry);
  }
}
