import {
  fields,
  finite,
  flag,
  listOf,
  object,
  oneOf,
  optional,
  refuse,
  text,
  type Fields,
  type Schema,
} from '../core/schema.js';
import { EventAcceleration, type AccelerationInit } from '../events/event-acceleration.js';
import { EventController, type ControllerEventType } from '../events/event-controller.js';
import { EventKeyboard, type KeyboardEventType, type KeyboardInit } from '../events/event-keyboard.js';
import { EventMouse, type MouseEventType } from '../events/event-mouse.js';
import { EventText } from '../events/event-text.js';
import { EventTextChange, type TextChangeInit } from '../events/event-text-change.js';
import { EventTouch, type TouchEventType } from '../events/event-touch.js';
import { EventWindow, type WindowEventType } from '../events/event-window.js';
import type { GameEvent } from '../events/game-event.js';
import { TouchPoint } from '../events/touch-point.js';

/** For each property: the schema of one that is always written, or the constructor's default, which is left out. */
type Shape = Record<string, Schema | number | string | boolean>;

interface Kind {
  readonly types: RegExp;
  readonly shape: Shape;
  readonly schema: Schema;
  readonly create: (entry: Fields) => GameEvent;
}

const MAX_TOUCHES = 1000;

const INPUT: Shape = { time: 0, synthetic: false, shiftKey: false, ctrlKey: false, altKey: false, metaKey: false };
const POSITION: Shape = { x: finite, y: finite };
const TILT: Shape = { tiltX: 0, tiltY: 0 };
const MOTION: Shape = { deltaX: 0, deltaY: 0, movementX: 0, movementY: 0 };
const MOUSE: Shape = { ...INPUT, ...POSITION, ...MOTION, locked: false, pointerType: 'mouse', ...TILT };
const TOUCH: Shape = { id: finite, ...POSITION, pointerType: 'touch', pressure: 0.5, ...TILT };
const TEXT_RANGES: Shape = { selectionStart: finite, selectionEnd: finite, draftStart: finite, draftEnd: finite };
const PAD: Shape = { ...INPUT, pad: 0, name: '' };

const mouse = (entry: Fields) => new EventMouse(entry.type as MouseEventType, entry);
const pad = (entry: Fields) => new EventController(entry.type as ControllerEventType, entry);

/** For each group of event types that a window sends: its properties in a recording, and how to make it again. */
const KINDS = [
  kind(
    /^key(Pressed|Released)$/,
    { ...INPUT, code: text, key: '', repeat: false },
    (entry) => new EventKeyboard(entry.type as KeyboardEventType, entry as Fields & KeyboardInit),
  ),
  kind(
    /^(keyTyped|textComposing)$/,
    { ...INPUT, text },
    (entry) => new EventText(entry.text as string, { ...entry, composing: entry.type === 'textComposing' }),
  ),
  kind(
    /^textChanged$/,
    { ...INPUT, value: text, ...TEXT_RANGES, selectionDirection: oneOf(['forward', 'backward']), password: false },
    (entry) => new EventTextChange(entry as Fields & TextChangeInit),
  ),
  kind(/^mouseButton(Pressed|Released)$/, { ...MOUSE, button: text }, mouse),
  kind(/^mouse(Moved|Scrolled|Left)$/, MOUSE, mouse),
  kind(
    /^touch(Began|Moved|Ended|Cancelled)$/,
    { ...INPUT, touches: listOf(schemaOf(TOUCH), MAX_TOUCHES) },
    (entry) => new EventTouch(entry.type as TouchEventType, (entry.touches as Fields[]).map(createTouch), entry),
  ),
  kind(/^controllerButton(Pressed|Released)$/, { ...PAD, button: text, value: finite }, pad),
  kind(/^controllerAxisMoved$/, { ...PAD, axis: text, value: finite }, pad),
  kind(/^controller(Connected|Disconnected)$/, PAD, pad),
  kind(
    /^acceleration$/,
    { ...INPUT, ...POSITION, z: finite },
    (entry) => new EventAcceleration(entry as Fields & AccelerationInit),
  ),
  kind(
    /^window(Close|Resize|Focus|LostFocus|Moved)$/,
    { width: finite, height: finite, pixelRatio: 1, left: 0, top: 0 },
    (entry) => new EventWindow(entry.type as WindowEventType, entry),
  ),
];

/** An event as a recording's entry. Null for an event that no window sends. */
export function writeEvent(event: GameEvent): Fields | null {
  const shape = KINDS.find(({ types }) => types.test(event.type))?.shape;
  if (!shape) return null;
  const entry: Fields = { type: event.type, ...writeProperties(event, shape) };
  if (event instanceof EventTouch) entry.touches = event.touches.map((touch) => writeProperties(touch, TOUCH));
  return entry;
}

/** Throws unless `createEvent` can make an event of the entry. */
export function checkEventEntry(entry: unknown): asserts entry is Fields {
  object(entry, '');
  const { schema, create } = kindOf(entry);
  schema(entry, '');
  // The constructors check the names of buttons and axes.
  create(entry);
}

export function createEvent(entry: Fields): GameEvent {
  return kindOf(entry).create(entry);
}

function kind(types: RegExp, shape: Shape, create: Kind['create']): Kind {
  return { types, shape, schema: schemaOf({ type: text, ...shape }), create };
}

function kindOf({ type }: Fields): Kind {
  const found = KINDS.find(({ types }) => typeof type === 'string' && types.test(type));
  return found ?? refuse('Its type', type, 'an input or window event, such as "keyPressed"');
}

function schemaOf(shape: Shape): Schema {
  const schemas = Object.entries(shape).map(([key, model]): [string, Schema] => {
    if (typeof model === 'function') return [key, model];
    if (key === 'pointerType') return [key, optional(oneOf(['touch', 'pen', 'mouse']))];
    return [key, optional(typeof model === 'number' ? finite : typeof model === 'string' ? text : flag)];
  });
  return fields(Object.fromEntries(schemas));
}

function writeProperties(source: object, shape: Shape): Fields {
  const properties = Object.keys(shape).map((key) => [key, (source as Fields)[key]] as const);
  return Object.fromEntries(properties.filter(([key, value]) => value !== shape[key]));
}

function createTouch(entry: Fields): TouchPoint {
  return new TouchPoint(entry.id as number, entry.x as number, entry.y as number, entry);
}
