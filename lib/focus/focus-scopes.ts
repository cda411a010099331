import { compareDrawOrder, isWithin } from '../scene/draw-order.js';
import type { SceneNode } from '../scene/scene-node.js';
import { worldOf } from '../scene/world-state.js';
import type { Focusable } from './focus-order.js';
import { listHearing } from '../picking/node-listeners.js';

function isShown(entry: Focusable): boolean {
  return entry.hears && worldOf(entry.node).visible;
}

/** Which nodes may have focus now: those that hear and are shown, inside the topmost modal if one is open. */
export class FocusScopes {
  readonly #stops = new Set<Focusable>();
  readonly #modals = new Set<Focusable>();
  /** The open modals in order of opening, each with the node that had focus before it. */
  #open: { modal: Focusable; before: WeakRef<SceneNode> | null }[] = [];

  /** The node that confines focus. */
  get trap(): SceneNode | null {
    let top: SceneNode | null = null;
    for (const modal of this.#modals)
      if (isShown(modal) && (!top || compareDrawOrder(modal.node, top) > 0)) top = modal.node;
    return top;
  }

  hearingChanged(entry: Focusable): void {
    const set = entry.listener.modal ? this.#modals : this.#stops;
    if (entry.hears) set.add(entry);
    else set.delete(entry);
  }

  candidates(): Focusable[] {
    const { trap } = this;
    return [...this.#stops].filter((entry) => isShown(entry) && (!trap || isWithin(entry.node, trap)));
  }

  /** The listeners through which a node may have focus now. */
  stopsOn(node: SceneNode | null | undefined): Focusable[] {
    if (!node) return [];
    const stops = (listHearing(node, 'focus') as Focusable[]).filter(
      (entry) => this.#stops.has(entry) && isShown(entry),
    );
    const { trap } = this;
    return stops.length > 0 && trap && !isWithin(node, trap) ? [] : stops;
  }

  /**
   * Notices the modals that opened or closed.
   * @returns Null if none did, and otherwise the nodes to which focus should return, best first.
   */
  sync(focused: SceneNode | null): (SceneNode | undefined)[] | null {
    if (this.#modals.size + this.#open.length === 0) return null;
    const closed = this.#open.filter(({ modal }) => !isShown(modal));
    const opened = [...this.#modals].filter(
      (modal) => isShown(modal) && !this.#open.some((open) => open.modal === modal),
    );
    if (closed.length + opened.length === 0) return null;
    // A modal that outlives or replaces another returns to where that one would have.
    this.#open.forEach((open, index) => {
      const heir = this.#open[index + 1];
      if (heir && closed.includes(open)) heir.before = open.before;
    });
    const before = closed[0] ? closed[0].before : focused && new WeakRef(focused);
    this.#open = this.#open.filter((open) => !closed.includes(open)).concat(opened.map((modal) => ({ modal, before })));
    return closed.map((open) => open.before?.deref());
  }
}
