import type { EventController } from '../events/event-controller.js';
import { CallbackListener, shapeOf, type ListenerOptions } from './callback-listener.js';

const SHAPE = /* @__PURE__ */ shapeOf({
  controllerConnected: 'onConnected',
  controllerDisconnected: 'onDisconnected',
  controllerButtonPressed: 'onButtonPressed',
  controllerButtonReleased: 'onButtonReleased',
  controllerAxisMoved: 'onAxisMoved',
});

/** Hears every gamepad. */
export class EventListenerController extends CallbackListener {
  readonly type = 'controller';
  declare onConnected?: (event: EventController) => void;
  declare onDisconnected?: (event: EventController) => void;
  declare onButtonPressed?: (event: EventController) => void;
  declare onButtonReleased?: (event: EventController) => void;
  declare onAxisMoved?: (event: EventController) => void;

  constructor(options?: ListenerOptions<EventListenerController>) {
    super(SHAPE, options);
  }
}
