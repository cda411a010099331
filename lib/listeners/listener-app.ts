import type { EventApp } from '../events/event-app.js';
import { CallbackListener, shapeOf, type ListenerOptions } from './callback-listener.js';

const SHAPE = /* @__PURE__ */ shapeOf({ appTick: 'onAppTick', appUpdate: 'onAppUpdate', appRender: 'onAppRender' });

/** Hears the stages of each frame. */
export class EventListenerApp extends CallbackListener {
  readonly type = 'app';
  declare onAppTick?: (event: EventApp) => void;
  declare onAppUpdate?: (event: EventApp) => void;
  declare onAppRender?: (event: EventApp) => void;

  constructor(options?: ListenerOptions<EventListenerApp>) {
    super(SHAPE, options);
  }
}
