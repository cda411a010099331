import type { EventAcceleration } from './event-acceleration.js';
import type { EventApp } from './event-app.js';
import { EventBase, type EventKinds } from './event-base.js';
import type { EventController } from './event-controller.js';
import type { EventCustom } from './event-custom.js';
import type { EventFocus } from './event-focus.js';
import type { EventKeyboard } from './event-keyboard.js';
import type { EventMouse } from './event-mouse.js';
import type { EventText } from './event-text.js';
import type { EventTextChange } from './event-text-change.js';
import type { EventTouch } from './event-touch.js';
import type { EventWindow } from './event-window.js';

declare module './event-base.js' {
  interface EventKinds {
    acceleration: EventAcceleration;
    app: EventApp;
    controller: EventController;
    custom: EventCustom;
    focus: EventFocus;
    keyboard: EventKeyboard;
    mouse: EventMouse;
    text: EventText;
    textChange: EventTextChange;
    touch: EventTouch;
    window: EventWindow;
  }
}

/** Any event. As a type it is the union of the kinds, so that a `switch` on `type` narrows. */
export type GameEvent = EventKinds[keyof EventKinds];

/** The base class of every event. Extend it for a kind of your own. */
export const GameEvent = EventBase;

export type { EventOfType, EventType } from './event-base.js';
