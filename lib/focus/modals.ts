import { compareDrawOrder } from '../scene/draw-order.js';
import { worldOf } from '../scene/world-state.js';
import type { FocusRegistration } from './focus-callbacks.js';
import type { FocusSpot } from './focus-spot.js';

export interface ModalChange {
  readonly hasOpened: boolean;
  /** Where the focus was before each modal that has closed, best first. */
  readonly returns: FocusSpot[];
}

/** The modals of one dispatcher. A modal is open while it hears and its node is shown. */
export class Modals {
  readonly #hearing = new Set<FocusRegistration>();
  /** In order of opening, as of the latest `sync`. */
  #open: { modal: FocusRegistration; before: FocusSpot | null }[] = [];

  /** The open modal that is drawn on top. */
  get top(): FocusRegistration | null {
    let top: FocusRegistration | null = null;
    for (const modal of this.#hearing)
      if (this.#isOpen(modal) && (!top || compareDrawOrder(modal.node, top.node) > 0)) top = modal;
    return top;
  }

  update(modal: FocusRegistration): void {
    if (modal.hears) this.#hearing.add(modal);
    else this.#hearing.delete(modal);
  }

  /** Notices the modals that have opened or closed. Null if none has. */
  sync(focus: FocusSpot | null): ModalChange | null {
    if (this.#hearing.size + this.#open.length === 0) return null;
    const closed = this.#open.filter(({ modal }) => !this.#isOpen(modal));
    const opened = [...this.#hearing].filter(
      (modal) => this.#isOpen(modal) && !this.#open.some((open) => open.modal === modal),
    );
    if (closed.length + opened.length === 0) return null;
    // A modal that outlives or replaces another returns to where that one would have.
    this.#open.forEach((open, index) => {
      const next = this.#open[index + 1];
      if (next && closed.includes(open)) next.before = open.before;
    });
    const before = closed[0] ? closed[0].before : focus;
    this.#open = this.#open.filter((open) => !closed.includes(open)).concat(opened.map((modal) => ({ modal, before })));
    return { hasOpened: opened.length > 0, returns: closed.flatMap((open) => open.before ?? []) };
  }

  /** A modal that has moved to another dispatcher hears there, so its own flag cannot be asked. */
  #isOpen(modal: FocusRegistration): boolean {
    return this.#hearing.has(modal) && worldOf(modal.node).visible;
  }
}
