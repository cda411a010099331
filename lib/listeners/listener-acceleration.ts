import type { EventAcceleration } from '../events/event-acceleration.js';
import { CallbackListener } from './callback-listener.js';
import { defineListenerKind } from './listener.js';

const ACCELERATION = /* @__PURE__ */ defineListenerKind({
  type: 'acceleration',
  callbacks: { acceleration: 'onAcceleration' },
});

/** Hears the device's motion sensor. */
export class EventListenerAcceleration extends CallbackListener<'acceleration'> {
  declare onAcceleration: (event: EventAcceleration) => void;

  constructor(callback: (event: EventAcceleration) => void) {
    super(ACCELERATION, { onAcceleration: callback });
  }

  override clone(): this {
    return new EventListenerAcceleration(this.onAcceleration) as this;
  }
}
