import type { EventTouch } from '../events/event-touch.js';
import type { TouchPoint } from '../events/touch-point.js';
import { CallbackListener, type ListenerOptions } from './callback-listener.js';
import { ALL_AT_ONCE } from './touch-route.js';

/** Hears together the fingers that no one-by-one listener swallowed, and follows each that it saw begin to its end. */
export class EventListenerTouchAllAtOnce extends CallbackListener<'touchAllAtOnce'> {
  declare onTouchesBegan?: (touches: readonly TouchPoint[], event: EventTouch) => void;
  declare onTouchesMoved?: (touches: readonly TouchPoint[], event: EventTouch) => void;
  declare onTouchesEnded?: (touches: readonly TouchPoint[], event: EventTouch) => void;
  declare onTouchesCancelled?: (touches: readonly TouchPoint[], event: EventTouch) => void;

  constructor(options?: ListenerOptions<EventListenerTouchAllAtOnce>) {
    super(ALL_AT_ONCE, options);
  }
}
