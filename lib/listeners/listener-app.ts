import type { EventApp } from '../events/event-app.js';
import { CallbackListener, type ListenerOptions } from './callback-listener.js';
import { defineListenerKind } from './listener.js';

const APP = /* @__PURE__ */ defineListenerKind({
  type: 'app',
  callbacks: { appTick: 'onAppTick', appUpdate: 'onAppUpdate', appRender: 'onAppRender' },
});

/** Hears the stages of each frame. */
export class EventListenerApp extends CallbackListener<'app'> {
  declare onAppTick?: (event: EventApp) => void;
  declare onAppUpdate?: (event: EventApp) => void;
  declare onAppRender?: (event: EventApp) => void;

  constructor(options?: ListenerOptions<EventListenerApp>) {
    super(APP, options);
  }
}
