import { EventCategory } from './event-category.js';
import { EventInput, type InputInit } from './event-input.js';

export interface AccelerationInit extends InputInit {
  x: number;
  y: number;
  z: number;
}

/**
 * The device's acceleration in m/s², gravity included. On every phone, and however the screen is turned, x points to the
 * right of the screen, y to its top and z out of it. At rest, the axis that points up reads about 9.8.
 */
export class EventAcceleration extends EventInput {
  readonly type = 'acceleration';
  readonly x: number;
  readonly y: number;
  readonly z: number;

  constructor(init: AccelerationInit) {
    super(init);
    this.x = init.x;
    this.y = init.y;
    this.z = init.z;
  }

  get categories(): number {
    return EventCategory.Input;
  }

  override toString(): string {
    return `${this.type} (${this.x}, ${this.y}, ${this.z})`;
  }
}
