import { distance, type Point } from '../core/geometry.js';
import type { GameEvent } from '../events/game-event.js';
import { OFF_CENTRE, type Source } from './held-controls.js';

/** A mouse that is bumped by fewer pixels than this has not been picked up. */
const MOUSE_SLOP = 8;

/** A device that the player has used. */
export interface UsedDevice extends Source {
  /** What the browser calls a pad. Empty for other devices. */
  readonly name: string;
}

/** @internal Tells deliberate input from drift, for a map's `lastDevice`. */
export class DeviceUse {
  /** Where the mouse was when it last counted. */
  #mouse: Point | null = null;
  /** Each device that has been used, the latest last. A new map starts from these. */
  recent: readonly UsedDevice[] = [];

  /** Returns the device of the event, if the player meant to use it. */
  follow(event: GameEvent): UsedDevice | null {
    const source = this.#sourceOf(event);
    if (!source) return null;
    const used = { ...source, name: 'pad' in event ? event.name : '' };
    this.recent = [...this.recent.filter(({ device, pad }) => device !== used.device || pad !== used.pad), used];
    return used;
  }

  #sourceOf(event: GameEvent): Source | null {
    if ('synthetic' in event && event.synthetic) return null;
    switch (event.type) {
      case 'keyPressed':
        return event.repeat ? null : { device: 'keyboard', pad: 0 };
      case 'controllerButtonPressed':
      case 'controllerAxisMoved':
        return Math.abs(event.value) >= OFF_CENTRE ? { device: 'pad', pad: event.pad } : null;
      case 'touchBegan':
        return event.$touch.pointerType === 'mouse' ? null : { device: 'touch', pad: 0 };
      case 'mouseMoved': {
        const moved = Math.hypot(event.movementX, event.movementY);
        const isBump = event.locked ? moved < 2 : this.#mouse && distance(this.#mouse, event) < MOUSE_SLOP;
        if (isBump || event.pointerType === 'pen') return null;
        this.#mouse = event;
        return { device: 'mouse', pad: 0 };
      }
      case 'mouseButtonPressed':
      case 'mouseScrolled':
        return { device: 'mouse', pad: 0 };
      default:
        return null;
    }
  }
}
