import type { EventWindow } from '../events/event-window.js';
import { CallbackListener, shapeOf, type ListenerOptions } from './callback-listener.js';

const SHAPE = /* @__PURE__ */ shapeOf({
  windowClose: 'onWindowClose',
  windowResize: 'onWindowResize',
  windowFocus: 'onWindowFocus',
  windowLostFocus: 'onWindowLostFocus',
  windowMoved: 'onWindowMoved',
});

/** Hears what happens to the window. */
export class EventListenerWindow extends CallbackListener {
  readonly type = 'window';
  declare onWindowClose?: (event: EventWindow) => void;
  declare onWindowResize?: (event: EventWindow) => void;
  declare onWindowFocus?: (event: EventWindow) => void;
  declare onWindowLostFocus?: (event: EventWindow) => void;
  declare onWindowMoved?: (event: EventWindow) => void;

  constructor(options?: ListenerOptions<EventListenerWindow>) {
    super(SHAPE, options);
  }
}
