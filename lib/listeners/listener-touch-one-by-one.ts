import type { EventTouch } from '../events/event-touch.js';
import type { TouchPoint } from '../events/touch-point.js';
import { CallbackListener, type ListenerOptions } from './callback-listener.js';
import { ONE_BY_ONE } from './touch-route.js';

/**
 * Is offered each finger that goes down, anywhere, and follows those that it claims. Every claim ends exactly once, with
 * `onTouchEnded` or `onTouchCancelled`.
 */
export class EventListenerTouchOneByOne extends CallbackListener<'touchOneByOne'> {
  /** Whether a claimed finger is hidden from all later listeners and layers. Default false. */
  declare swallowTouches: boolean;
  /** Required. Return `true` to claim the finger. */
  declare onTouchBegan?: (touch: TouchPoint, event: EventTouch) => boolean;
  declare onTouchMoved?: (touch: TouchPoint, event: EventTouch) => void;
  declare onTouchEnded?: (touch: TouchPoint, event: EventTouch) => void;
  /** Also called when the listener is paused, disabled, removed or detached while it holds a claim. */
  declare onTouchCancelled?: (touch: TouchPoint, event: EventTouch) => void;
  /** @internal */
  override readonly $needs = 'onTouchBegan';

  constructor(options?: ListenerOptions<EventListenerTouchOneByOne>) {
    super(ONE_BY_ONE, options);
    this.swallowTouches = options?.swallowTouches ?? false;
  }

  override checkAvailable(): boolean {
    return typeof this.onTouchBegan === 'function';
  }
}
