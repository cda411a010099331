import { badValue, checkKeys } from '../core/checks.js';
import type { Rig } from './rig.js';
import type { Target } from './targets.js';
import type { VirtualPointers } from './virtual-pointers.js';

/** How the pen is held. What is left out stays as it was. */
export interface PenState {
  /** From 0 to 1. At first 0.5. */
  pressure?: number;
  /** Degrees to the right and towards the player, from -90 to 90. At first 0. */
  tiltX?: number;
  tiltY?: number;
}

/** Far from the ids that specs give to fingers. */
export const PEN_ID = 1000;

/** A pen that can hover, touch, press harder and lean. */
export class VirtualPen {
  readonly #rig: Rig;
  readonly #pointers: VirtualPointers;
  #state = { pointerType: 'pen' as const, pressure: 0.5, tiltX: 0, tiltY: 0 };

  /** @internal */
  constructor(rig: Rig, pointers: VirtualPointers) {
    this.#rig = rig;
    this.#pointers = pointers;
  }

  /** Moves the pen there: along the screen while it is down, and otherwise through the air. */
  move(target: Target, state?: PenState): void {
    const { pointerType, tiltX, tiltY } = this.#hold(state);
    const pointers = this.#pointers;
    this.#rig.act(() => {
      if (pointers.isDown(PEN_ID)) pointers.touch('touchMoved', PEN_ID, { ...this.#state, ...pointers.locate(target) });
      else pointers.hover(target, { pointerType, tiltX, tiltY });
    });
  }

  down(target: Target, state?: PenState): void {
    if (this.#pointers.isDown(PEN_ID)) throw new Error('The pen is already down. Call up() first.');
    this.#rig.act(() => this.#pointers.touchDown(target, PEN_ID, this.#hold(state)));
  }

  up(): void {
    if (!this.#pointers.isDown(PEN_ID)) throw new Error('The pen is not down. Call down() first.');
    this.#rig.act(() => {
      this.#pointers.touch('touchEnded', PEN_ID, { pressure: 0 });
    });
  }

  tap(target: Target, state?: PenState): void {
    try {
      this.down(target, state);
    } finally {
      if (this.#pointers.isDown(PEN_ID)) this.up();
    }
  }

  #hold(state: PenState | undefined) {
    checkKeys('A pen', state, ['pressure', 'tiltX', 'tiltY']);
    const { pressure = this.#state.pressure, tiltX = this.#state.tiltX, tiltY = this.#state.tiltY } = state ?? {};
    if (!(pressure >= 0 && pressure <= 1)) throw badValue('pressure', pressure, 'a number from 0 to 1');
    for (const [name, tilt] of Object.entries({ tiltX, tiltY }))
      if (!(Math.abs(tilt) <= 90)) throw badValue(name, tilt, 'degrees from -90 to 90');
    return (this.#state = { ...this.#state, pressure, tiltX, tiltY });
  }
}
