import type { EventWindow } from '../events/event-window.js';
import { CallbackListener, type ListenerOptions } from './callback-listener.js';
import { defineListenerKind } from './listener.js';

const WINDOW = /* @__PURE__ */ defineListenerKind({
  type: 'window',
  callbacks: {
    windowClose: 'onWindowClose',
    windowResize: 'onWindowResize',
    windowFocus: 'onWindowFocus',
    windowLostFocus: 'onWindowLostFocus',
    windowMoved: 'onWindowMoved',
  },
});

/** Hears what happens to the window. */
export class EventListenerWindow extends CallbackListener<'window'> {
  declare onWindowClose?: (event: EventWindow) => void;
  declare onWindowResize?: (event: EventWindow) => void;
  declare onWindowFocus?: (event: EventWindow) => void;
  declare onWindowLostFocus?: (event: EventWindow) => void;
  declare onWindowMoved?: (event: EventWindow) => void;

  constructor(options?: ListenerOptions<EventListenerWindow>) {
    super(WINDOW, options);
  }
}
