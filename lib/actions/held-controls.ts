import type { Point } from '../core/geometry.js';
import type { Push } from './bindings.js';
import type { ControlChange } from '../devices/control-change.js';

interface Held extends ControlChange {
  /** The length of the longest chord that this control completed. It does nothing for shorter ones. */
  rank: number;
}

/** The controls that an action map has taken, and what they add up to. */
export class HeldControls {
  readonly #held = new Map<string, Held>();

  has(change: ControlChange): boolean {
    return this.#held.has(change.id);
  }

  /** Returns whether the control now drives any of the pushes. */
  apply(change: ControlChange, pushes: readonly Push[]): boolean {
    if (change.value === 0) {
      this.#held.delete(change.id);
      return false;
    }
    const old = this.#held.get(change.id);
    const held = { ...change, rank: old?.rank ?? 0 };
    this.#held.set(change.id, held);
    const driven = pushes.filter((push) => usesControl(push, change) && this.#strength(push) > 0);
    // A key's repeat or a stick's wobble completes nothing.
    if (!old) held.rank = Math.max(0, ...driven.map((push) => push.controls.length));
    return driven.length > 0;
  }

  clear(): void {
    this.#held.clear();
  }

  /** The strongest push each way counts, and a diagonal is no faster than a straight line. */
  sum(pushes: readonly Push[]): Point {
    const strongest = (axis: 'x' | 'y', sign: number): number =>
      Math.max(0, ...pushes.map((push) => sign * push[axis] * this.#strength(push)));
    const x = strongest('x', 1) - strongest('x', -1);
    const y = strongest('y', 1) - strongest('y', -1);
    const length = Math.max(Math.hypot(x, y), 1);
    return { x: x / length, y: y / length };
  }

  #strength({ controls }: Push): number {
    let weakest = 1;
    for (const control of controls) {
      let value = 0;
      for (const held of this.#held.values()) {
        if (isSame(control, held) && held.rank <= controls.length)
          value = Math.max(value, held.value * control.direction);
      }
      weakest = Math.min(weakest, value);
    }
    return weakest;
  }
}

export function usesControl(push: Push, change: ControlChange): boolean {
  return push.controls.some((control) => isSame(control, change));
}

function isSame(control: Push['controls'][number], change: ControlChange): boolean {
  return control.device === change.device && control.name === change.name;
}
