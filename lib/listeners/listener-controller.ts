import type { EventController } from '../events/event-controller.js';
import { CallbackListener, type ListenerOptions } from './callback-listener.js';
import { createControlRoute } from './control-route.js';
import { defineListenerKind } from './listener.js';

const CONTROLLER = /* @__PURE__ */ defineListenerKind({
  type: 'controller',
  callbacks: {
    controllerConnected: 'onConnected',
    controllerDisconnected: 'onDisconnected',
    controllerButtonPressed: 'onButtonPressed',
    controllerButtonReleased: 'onButtonReleased',
    controllerAxisMoved: 'onAxisMoved',
  },
  createRoute: createControlRoute,
});

/** Hears every gamepad. */
export class EventListenerController extends CallbackListener<'controller'> {
  declare onConnected?: (event: EventController) => void;
  declare onDisconnected?: (event: EventController) => void;
  declare onButtonPressed?: (event: EventController) => void;
  declare onButtonReleased?: (event: EventController) => void;
  declare onAxisMoved?: (event: EventController) => void;

  constructor(options?: ListenerOptions<EventListenerController>) {
    super(CONTROLLER, options);
  }
}
