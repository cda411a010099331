import type { EventKeyboard } from '../events/event-keyboard.js';
import type { EventTextChange } from '../events/event-text-change.js';
import type { EventText } from '../events/event-text.js';
import { CallbackListener, type ListenerOptions } from './callback-listener.js';
import { createControlRoute } from './control-route.js';
import { defineListenerKind } from './listener.js';

const KEYBOARD = /* @__PURE__ */ defineListenerKind({
  type: 'keyboard',
  callbacks: {
    keyPressed: 'onKeyPressed',
    keyReleased: 'onKeyReleased',
    keyTyped: 'onKeyTyped',
    textComposing: 'onTextComposing',
    textChanged: 'onTextChanged',
  },
  createRoute: createControlRoute,
});

/** Hears keys and typed text. */
export class EventListenerKeyboard extends CallbackListener<'keyboard'> {
  /** Also called for the repeats of a held key, which have `repeat` set. */
  declare onKeyPressed?: (event: EventKeyboard) => void;
  declare onKeyReleased?: (event: EventKeyboard) => void;
  /** Finished text. */
  declare onKeyTyped?: (event: EventText) => void;
  /** An input method's draft, to show until `onKeyTyped` or an empty draft replaces it. */
  declare onTextComposing?: (event: EventText) => void;
  /** The value, the selection and the draft, each time the player changes a field that the browser edits. */
  declare onTextChanged?: (event: EventTextChange) => void;

  constructor(options?: ListenerOptions<EventListenerKeyboard>) {
    super(KEYBOARD, options);
  }
}
