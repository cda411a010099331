import type { EventTouch } from '../events/event-touch.js';
import type { TouchPoint } from '../events/touch-point.js';
import { CallbackListener, shapeOf, type ListenerOptions } from './callback-listener.js';
import type { ListenerRegistration } from './listener.js';

const SHAPE = /* @__PURE__ */ shapeOf({
  touchBegan: 'onTouchesBegan',
  touchMoved: 'onTouchesMoved',
  touchEnded: 'onTouchesEnded',
  touchCancelled: 'onTouchesCancelled',
});

/** Hears together the fingers that no one-by-one listener swallowed, and follows each that it saw begin to its end. */
export class EventListenerTouchAllAtOnce extends CallbackListener {
  readonly type = 'touchAllAtOnce';
  declare onTouchesBegan?: (touches: readonly TouchPoint[], event: EventTouch) => void;
  declare onTouchesMoved?: (touches: readonly TouchPoint[], event: EventTouch) => void;
  declare onTouchesEnded?: (touches: readonly TouchPoint[], event: EventTouch) => void;
  declare onTouchesCancelled?: (touches: readonly TouchPoint[], event: EventTouch) => void;

  constructor(options?: ListenerOptions<EventListenerTouchAllAtOnce>) {
    super(SHAPE, options);
  }

  /** @internal */
  override $receive(event: EventTouch, registration: ListenerRegistration): void {
    const touches = event.$touches;
    if (event.type === 'touchBegan') {
      if (registration.spent) return;
      for (const touch of touches) registration.claim(touch);
      registration.spend();
    }
    this.$callbackFor(event.type)?.call(this, touches, event);
  }
}
