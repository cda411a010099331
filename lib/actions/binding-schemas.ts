import {
  fields,
  finite,
  flag,
  listOf,
  numberWhere,
  oneOf,
  optional,
  refuse,
  variants,
  where,
  type Schema,
} from '../core/schema.js';
import { KEY_CODE, MODIFIERS } from '../devices/key-codes.js';
import { checkPadControl } from '../events/event-controller.js';
import { MOUSE_BUTTONS } from '../events/event-mouse.js';
import type { ActionKind } from './bindings.js';

/** The most bindings of one action. */
export const MAX_BINDINGS = 100;
const MAX_CHORD_LENGTH = 10;

/** The schemas of one binding, by the kind of its action. They are made on demand, so that importing does no work. */
export function bindingSchemas(): Record<ActionKind, Schema> {
  const padAxis: Schema = (value, path) => checkPadControl(path, value, 'axis');
  const controls = {
    key: fields({ key: matching(KEY_CODE, 'a KeyboardEvent.code such as "KeyW", "Space" or "ShiftLeft"') }),
    letter: fields({ letter: matching(/^[a-z]$/, 'one small letter from "a" to "z"') }),
    modifier: fields({ modifier: oneOf(MODIFIERS) }),
    mouse: fields({ mouse: oneOf(MOUSE_BUTTONS) }),
    wheel: fields({ wheel: oneOf(['up', 'down', 'left', 'right']) }),
    padButton: fields({ padButton: (value, path) => checkPadControl(path, value, 'button') }),
    padAxis: fields({ padAxis, direction: oneOf([1, -1]) }),
  };
  const chord: Schema = (value, path) => {
    listOf(variants(controls), MAX_CHORD_LENGTH)(value, path);
    if ((value as unknown[]).length === 0) refuse(path, value, 'a list of at least one control');
  };
  const button = variants({ ...controls, chord: fields({ chord }) });
  const xOrY = oneOf(['x', 'y']);
  const onAxis = { invert: optional(flag), scale: optional(finite) };
  const onVector = { ...onAxis, invert: optional(oneOf([true, false, 'x', 'y'])) };
  return {
    button,
    axis: variants({
      negative: fields({ negative: button, positive: button, ...onAxis }),
      padAxis: fields({ padAxis, ...onAxis }),
      wheel: fields({ wheel: xOrY, ...onAxis }),
      mouseMove: fields({ mouseMove: xOrY, ...onAxis }),
    }),
    vector: variants({
      left: fields({ left: button, right: button, up: button, down: button, ...onVector }),
      stick: fields({ stick: oneOf(['left', 'right']), ...onVector }),
      mouseMove: fields({ mouseMove: oneOf(['xy']), ...onVector }),
    }),
  };
}

/** The schema of an `ActionDefinition`. */
export function definitionSchema(): Schema {
  const { button, axis, vector } = bindingSchemas();
  const seconds = optional(numberWhere((value) => value > 0, 'a number of seconds above 0'));
  const repeatTimes = fields({ delay: seconds, interval: seconds });
  return variants({
    button: fields({
      button: listOf(button, MAX_BINDINGS),
      hold: seconds,
      taps: optional(numberWhere((count) => Number.isInteger(count) && count > 0, 'a whole number from 1 up')),
      tapTime: seconds,
      repeat: optional((value, path) => {
        (typeof value === 'object' ? repeatTimes : flag)(value, path);
      }),
      buffer: seconds,
    }),
    axis: fields({ axis: listOf(axis, MAX_BINDINGS) }),
    vector: fields({ vector: listOf(vector, MAX_BINDINGS) }),
  });
}

/** The kind of a definition that has been checked. */
export function kindOf(definition: object): ActionKind {
  return 'button' in definition ? 'button' : 'axis' in definition ? 'axis' : 'vector';
}

function matching(pattern: RegExp, wanted: string): Schema {
  return where((value) => typeof value === 'string' && pattern.test(value), wanted);
}
