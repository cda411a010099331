import type { EventMouse } from '../events/event-mouse.js';
import { CallbackListener, type ListenerOptions } from './callback-listener.js';
import { createControlRoute } from './control-route.js';
import { defineListenerKind } from './listener.js';

const MOUSE = /* @__PURE__ */ defineListenerKind({
  type: 'mouse',
  callbacks: {
    mouseButtonPressed: 'onMouseDown',
    mouseButtonReleased: 'onMouseUp',
    mouseMoved: 'onMouseMove',
    mouseScrolled: 'onMouseScroll',
    mouseLeft: 'onMouseLeave',
  },
  createRoute: createControlRoute,
});

/** Hears the mouse wherever it is. The left button reaches touch listeners first, and comes here only if none consumed it. */
export class EventListenerMouse extends CallbackListener<'mouse'> {
  declare onMouseDown?: (event: EventMouse) => void;
  declare onMouseUp?: (event: EventMouse) => void;
  declare onMouseMove?: (event: EventMouse) => void;
  declare onMouseScroll?: (event: EventMouse) => void;
  /** The pointer left the window. */
  declare onMouseLeave?: (event: EventMouse) => void;

  constructor(options?: ListenerOptions<EventListenerMouse>) {
    super(MOUSE, options);
  }
}
