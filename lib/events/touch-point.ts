import { checkFinite } from '../core/checks.js';

export type PointerType = 'touch' | 'pen' | 'mouse';

export interface TouchPointInit {
  /** Default `'touch'`. */
  pointerType?: PointerType;
  /** From 0 to 1. Default 0.5, which is what hardware without a sensor reports. */
  pressure?: number;
  tiltX?: number;
  tiltY?: number;
}

/** Where one finger is in one event. A finger is identified by its `id`, not by this object. */
export class TouchPoint {
  /** Negative ids belong to the mouse: its left button is finger -1. */
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly pointerType: PointerType;
  readonly pressure: number;
  /** How far a pen leans to the right and towards the player, in degrees from -90 to 90 as in the DOM. */
  readonly tiltX: number;
  readonly tiltY: number;
  /** Where the finger went down. This and the previous position are filled in when the event is dispatched. */
  readonly startX: number;
  readonly startY: number;
  /** Where the finger was in the event before this one. */
  readonly previousX: number;
  readonly previousY: number;

  constructor(id: number, x: number, y: number, init?: TouchPointInit) {
    this.id = checkFinite('The touch id', id);
    this.x = this.startX = this.previousX = checkFinite('x', x);
    this.y = this.startY = this.previousY = checkFinite('y', y);
    this.pointerType = init?.pointerType ?? 'touch';
    this.pressure = init?.pressure ?? 0.5;
    this.tiltX = init?.tiltX ?? 0;
    this.tiltY = init?.tiltY ?? 0;
  }

  toString(): string {
    return `#${this.id} (${this.x}, ${this.y})`;
  }
}
