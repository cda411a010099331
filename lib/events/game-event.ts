import type { EventAcceleration } from './event-acceleration.js';
import type { EventApp } from './event-app.js';
import { EventBase } from './event-base.js';
import type { EventController } from './event-controller.js';
import type { EventCustom } from './event-custom.js';
import type { EventFocus } from './event-focus.js';
import type { EventKeyboard } from './event-keyboard.js';
import type { EventMouse } from './event-mouse.js';
import type { EventText } from './event-text.js';
import type { EventTextChange } from './event-text-change.js';
import type { EventTouch } from './event-touch.js';
import type { EventWindow } from './event-window.js';

/** Any event. As a type it is the union of the kinds, so that a `switch` on `type` narrows. */
export type GameEvent =
  | EventAcceleration
  | EventApp
  | EventController
  | EventCustom
  | EventFocus
  | EventKeyboard
  | EventMouse
  | EventText
  | EventTextChange
  | EventTouch
  | EventWindow;

/** The base class of every event, for `instanceof`. */
export const GameEvent = EventBase;

export type EventType = GameEvent['type'];

/** The event class that has this `type`. */
export type EventOfType<Type extends EventType, Event = GameEvent> = Event extends { type: infer Types }
  ? Type extends Types
    ? Event
    : never
  : never;
