import type { EventTouch } from '../events/event-touch.js';
import type { TouchPoint } from '../events/touch-point.js';
import { CallbackListener, shapeOf, type ListenerOptions } from './callback-listener.js';
import type { ListenerRegistration } from './listener.js';

const SHAPE = /* @__PURE__ */ shapeOf(
  {
    touchBegan: 'onTouchBegan',
    touchMoved: 'onTouchMoved',
    touchEnded: 'onTouchEnded',
    touchCancelled: 'onTouchCancelled',
  },
  ['swallowTouches'],
);

/**
 * Is offered each finger that goes down, anywhere, and follows those that it claims. Every claim ends exactly once, with
 * `onTouchEnded` or `onTouchCancelled`.
 */
export class EventListenerTouchOneByOne extends CallbackListener {
  readonly type = 'touchOneByOne';
  /** Whether a claimed finger is hidden from all later listeners and layers. Default false. */
  declare swallowTouches: boolean;
  /** Required. Return `true` to claim the finger. */
  declare onTouchBegan?: (touch: TouchPoint, event: EventTouch) => boolean;
  declare onTouchMoved?: (touch: TouchPoint, event: EventTouch) => void;
  declare onTouchEnded?: (touch: TouchPoint, event: EventTouch) => void;
  /** Also called when the listener is paused, disabled, removed or detached while it holds a claim. */
  declare onTouchCancelled?: (touch: TouchPoint, event: EventTouch) => void;

  constructor(options?: ListenerOptions<EventListenerTouchOneByOne>) {
    super(SHAPE, options);
    this.swallowTouches = options?.swallowTouches ?? false;
  }

  override checkAvailable(): boolean {
    return typeof this.onTouchBegan === 'function';
  }

  /** @internal */
  override $receive(event: EventTouch, registration: ListenerRegistration): void {
    const touch = event.$touch;
    let claimed = event.type !== 'touchBegan';
    try {
      if (claimed) {
        this.$callbackFor(event.type)?.call(this, touch, event);
      } else if (!registration.spent && this.onTouchBegan?.(touch, event)) {
        claimed = registration.claim(touch);
        registration.spend();
      }
    } finally {
      if (claimed && this.swallowTouches) event.stopPropagation();
    }
  }
}
