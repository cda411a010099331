import type { EventAcceleration } from '../events/event-acceleration.js';
import { CallbackListener, shapeOf } from './callback-listener.js';

const SHAPE = /* @__PURE__ */ shapeOf({ acceleration: 'onAcceleration' });

/** Hears the device's motion sensor. */
export class EventListenerAcceleration extends CallbackListener {
  readonly type = 'acceleration';
  declare onAcceleration: (event: EventAcceleration) => void;

  constructor(callback: (event: EventAcceleration) => void) {
    super(SHAPE, { onAcceleration: callback });
  }

  override clone(): this {
    return new EventListenerAcceleration(this.onAcceleration) as this;
  }
}
