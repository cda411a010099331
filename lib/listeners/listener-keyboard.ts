import type { EventKeyboard } from '../events/event-keyboard.js';
import type { EventText } from '../events/event-text.js';
import { CallbackListener, shapeOf, type ListenerOptions } from './callback-listener.js';

const SHAPE = /* @__PURE__ */ shapeOf({
  keyPressed: 'onKeyPressed',
  keyReleased: 'onKeyReleased',
  keyTyped: 'onKeyTyped',
  textComposing: 'onTextComposing',
});

/** Hears keys and typed text. */
export class EventListenerKeyboard extends CallbackListener {
  readonly type = 'keyboard';
  /** Also called for the repeats of a held key, which have `repeat` set. */
  declare onKeyPressed?: (event: EventKeyboard) => void;
  declare onKeyReleased?: (event: EventKeyboard) => void;
  /** Finished text. */
  declare onKeyTyped?: (event: EventText) => void;
  /** An input method's draft, to show until `onKeyTyped` or an empty draft replaces it. */
  declare onTextComposing?: (event: EventText) => void;

  constructor(options?: ListenerOptions<EventListenerKeyboard>) {
    super(SHAPE, options);
  }
}
