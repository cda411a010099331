import type { EventMouse } from '../events/event-mouse.js';
import { CallbackListener, shapeOf, type ListenerOptions } from './callback-listener.js';

const SHAPE = /* @__PURE__ */ shapeOf({
  mouseButtonPressed: 'onMouseDown',
  mouseButtonReleased: 'onMouseUp',
  mouseMoved: 'onMouseMove',
  mouseScrolled: 'onMouseScroll',
  mouseLeft: 'onMouseLeave',
});

/** Hears the mouse wherever it is. The left button reaches touch listeners first, and comes here only if none consumed it. */
export class EventListenerMouse extends CallbackListener {
  readonly type = 'mouse';
  declare onMouseDown?: (event: EventMouse) => void;
  declare onMouseUp?: (event: EventMouse) => void;
  declare onMouseMove?: (event: EventMouse) => void;
  declare onMouseScroll?: (event: EventMouse) => void;
  /** The pointer left the window. */
  declare onMouseLeave?: (event: EventMouse) => void;

  constructor(options?: ListenerOptions<EventListenerMouse>) {
    super(SHAPE, options);
  }
}
