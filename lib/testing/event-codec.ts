import { EventAcceleration, type AccelerationInit } from '../events/event-acceleration.js';
import { EventController, type ControllerEventType } from '../events/event-controller.js';
import { EventKeyboard, type KeyboardEventType, type KeyboardInit } from '../events/event-keyboard.js';
import { EventMouse, type MouseEventType } from '../events/event-mouse.js';
import { EventText } from '../events/event-text.js';
import { EventTouch, type TouchEventType } from '../events/event-touch.js';
import { EventWindow, type WindowEventType } from '../events/event-window.js';
import type { GameEvent } from '../events/game-event.js';
import { TouchPoint } from '../events/touch-point.js';
import { readFields, refuse, writeFields, type Fields, type Shape } from './json-fields.js';

const INPUT: Shape = { time: 0, synthetic: false, shiftKey: false, ctrlKey: false, altKey: false, metaKey: false };
const MOUSE: Shape = { ...INPUT, x: Number, y: Number, deltaX: 0, deltaY: 0, movementX: 0, movementY: 0 };
const PAD: Shape = { ...INPUT, pad: 0, name: '' };
const TOUCH: Shape = { id: Number, x: Number, y: Number, pointerType: 'touch', pressure: 0.5 };

const mouse = (fields: Fields) => new EventMouse(fields.type as MouseEventType, fields);
const pad = (fields: Fields) => new EventController(fields.type as ControllerEventType, fields);

/** For each group of event types that a window sends: its fields in a recording, and how to make it again. */
const KINDS: [types: RegExp, shape: Shape, create: (fields: Fields) => GameEvent][] = [
  [
    /^key(Pressed|Released)$/,
    { ...INPUT, code: String, key: '', repeat: false },
    (fields) => new EventKeyboard(fields.type as KeyboardEventType, fields as Fields & KeyboardInit),
  ],
  [
    /^(keyTyped|textComposing)$/,
    { ...INPUT, text: String },
    (fields) => new EventText(fields.text as string, { ...fields, composing: fields.type === 'textComposing' }),
  ],
  [/^mouseButton/, { ...MOUSE, button: String }, mouse],
  [/^mouse/, MOUSE, mouse],
  [
    /^touch/,
    { ...INPUT, touches: Array },
    (fields) => new EventTouch(fields.type as TouchEventType, (fields.touches as unknown[]).map(readTouch), fields),
  ],
  [/^controllerButton/, { ...PAD, button: String, value: Number }, pad],
  [/^controllerAxis/, { ...PAD, axis: String, value: Number }, pad],
  [/^controller/, PAD, pad],
  [
    /^acceleration$/,
    { ...INPUT, x: Number, y: Number, z: Number },
    (fields) => new EventAcceleration(fields as Fields & AccelerationInit),
  ],
  [
    /^window/,
    { width: Number, height: Number, pixelRatio: 1, left: 0, top: 0 },
    (fields) => new EventWindow(fields.type as WindowEventType, fields),
  ],
];

/** Null for an event that no window sends. */
export function writeEvent(event: GameEvent): Fields | null {
  const shape = KINDS.find(([types]) => types.test(event.type))?.[1];
  if (!shape) return null;
  const fields = writeFields(event, { type: String, ...shape });
  if (event instanceof EventTouch) fields.touches = event.touches.map((touch) => writeFields(touch, TOUCH));
  return fields;
}

export function readEvent(entry: unknown): GameEvent {
  const type = (entry as Fields | null)?.type;
  const [, shape, create] =
    KINDS.find(([types]) => typeof type === 'string' && types.test(type)) ??
    refuse('Its type', type, 'an input or window event, such as "keyPressed"');
  return create(readFields(entry, { type: String, ...shape }));
}

function readTouch(entry: unknown): TouchPoint {
  const fields = readFields(entry, TOUCH);
  if (!/^(touch|pen|mouse)$/.test(fields.pointerType as string))
    refuse('pointerType', fields.pointerType, 'touch, pen or mouse');
  return new TouchPoint(fields.id as number, fields.x as number, fields.y as number, fields);
}
