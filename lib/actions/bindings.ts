import { KEY_CODE } from '../devices/key-codes.js';
import {
  CONTROLLER_AXES,
  CONTROLLER_BUTTONS,
  type ControllerAxis,
  type ControllerButton,
} from '../events/event-controller.js';
import { MOUSE_BUTTONS, type MouseButton } from '../events/event-mouse.js';

/** One key, one button, or one direction of a pad's axis. */
export type Control =
  | { readonly key: string }
  | { readonly mouse: MouseButton }
  | { readonly padButton: ControllerButton }
  | { readonly padAxis: ControllerAxis; readonly direction: 1 | -1 };

/** A control, or several held together. The control that completes a chord triggers no shorter binding. */
export type ButtonBinding = Control | { readonly chord: readonly Control[] };

export type AxisBinding =
  { readonly negative: ButtonBinding; readonly positive: ButtonBinding } | { readonly padAxis: ControllerAxis };

export type VectorBinding =
  Readonly<Record<'left' | 'right' | 'up' | 'down', ButtonBinding>> | { readonly stick: 'left' | 'right' };

/** An action's kind, as its one key, and its bindings. Any of them triggers it. */
export type ActionDefinition =
  | { readonly button: readonly ButtonBinding[] }
  | { readonly axis: readonly AxisBinding[] }
  | { readonly vector: readonly VectorBinding[] };

export type ActionKind = 'button' | 'axis' | 'vector';

/** @internal Every kind of binding comes down to chords that each push an action along x or y. */
export interface Push {
  readonly controls: readonly { device: string; name: string; direction: number }[];
  readonly x: number;
  readonly y: number;
}

type Fields = Record<string, unknown>;

/** @internal */
export function refuse(path: string, value: unknown, wanted: string): never {
  throw new TypeError(`${path} is ${JSON.stringify(value)}. It must be ${wanted}.`);
}

/** @internal Checks that an object has exactly the keys of one of the shapes, such as "negative, positive", and returns that. */
export function shapeOf<Shape extends string>(path: string, value: unknown, shapes: readonly Shape[]): Shape {
  const keys = value && typeof value === 'object' ? Object.keys(value).sort().join() : '';
  const found = shapes.find((shape) => shape.split(', ').sort().join() === keys);
  return found ?? refuse(path, value, shapes.map((shape) => `{ ${shape} }`).join(' or '));
}

function listOf(path: string, value: unknown): unknown[] {
  return Array.isArray(value) ? value : refuse(path, value, 'an array');
}

function oneOf<Value>(path: string, value: unknown, allowed: readonly Value[]): Value {
  return allowed.find((option) => option === value) ?? refuse(path, value, `one of ${allowed.join(', ')}`);
}

const CONTROLS = ['key', 'mouse', 'padButton', 'padAxis, direction'] as const;

function readControl(path: string, value: unknown): Push['controls'][number] {
  const shape = shapeOf(path, value, CONTROLS);
  const device = shape === 'padAxis, direction' ? 'padAxis' : shape;
  const { [device]: name, direction = 1 } = value as Fields;
  if (device !== 'key') {
    oneOf(
      `${path}.${device}`,
      name,
      { mouse: MOUSE_BUTTONS, padButton: CONTROLLER_BUTTONS, padAxis: CONTROLLER_AXES }[device],
    );
  } else if (typeof name !== 'string' || !KEY_CODE.test(name)) {
    refuse(`${path}.key`, name, 'a KeyboardEvent.code such as "KeyW", "Space" or "ShiftLeft"');
  }
  return { device, name: name as string, direction: oneOf(`${path}.direction`, direction, [1, -1]) };
}

function readButton(path: string, value: unknown, x: number, y: number): Push {
  if (shapeOf(path, value, [...CONTROLS, 'chord']) !== 'chord') return { controls: [readControl(path, value)], x, y };
  const chord = listOf(`${path}.chord`, (value as Fields).chord);
  if (chord.length === 0) refuse(`${path}.chord`, chord, 'a list of at least one control');
  return { controls: chord.map((control, index) => readControl(`${path}.chord[${index}]`, control)), x, y };
}

function readBinding(path: string, kind: ActionKind, value: unknown): Push[] {
  if (kind === 'button') return [readButton(path, value, 1, 0)];
  const fields = value as Fields;
  const part = (key: string, x: number, y: number): Push => readButton(`${path}.${key}`, fields[key], x, y);
  const axis = (padAxis: unknown, x: number, y: number): Push[] =>
    [1, -1].map((direction) => readButton(path, { padAxis, direction }, x * direction, y * direction));
  switch (
    shapeOf(path, value, kind === 'axis' ? ['negative, positive', 'padAxis'] : ['left, right, up, down', 'stick'])
  ) {
    case 'negative, positive':
      return [part('negative', -1, 0), part('positive', 1, 0)];
    case 'padAxis':
      return axis(fields.padAxis, 1, 0);
    case 'left, right, up, down':
      return [part('left', -1, 0), part('right', 1, 0), part('up', 0, -1), part('down', 0, 1)];
    case 'stick': {
      const side = oneOf(`${path}.stick`, fields.stick, ['left', 'right']);
      return [...axis(`${side}X`, 1, 0), ...axis(`${side}Y`, 0, 1)];
    }
  }
}

/** @internal An action's bindings, checked, and copied so that the caller's objects can change freely. */
export interface Bound {
  readonly kind: ActionKind;
  readonly json: string;
  readonly pushes: readonly Push[];
}

/** @internal Throws an error that gives the path of the first thing that is wrong. */
export function readDefinition(name: string, value: unknown, kinds: readonly ActionKind[]): Bound {
  const kind = shapeOf(name, value, kinds);
  const bindings = listOf(`${name}.${kind}`, (value as Fields)[kind]);
  const pushes = bindings.flatMap((binding, index) => readBinding(`${name}.${kind}[${index}]`, kind, binding));
  return { kind, json: JSON.stringify(bindings), pushes };
}
