import type { Point } from '../core/geometry.js';
import { fields, finite, flag, numberWhere, object, oneOf, optional, text, where } from '../core/schema.js';

const INPUT_MODES = ['text', 'numeric', 'decimal', 'tel', 'email', 'url', 'search', 'none'] as const;
const ENTER_KEYS = ['enter', 'done', 'go', 'next', 'previous', 'search', 'send'] as const;

/** A value and a selection. Indices count UTF-16 units, and those past the end mean the end. */
export interface TextState {
  value?: string;
  /** Default: the end of a new value. */
  selectionStart?: number;
  /** Default: `selectionStart`, which makes a caret. */
  selectionEnd?: number;
  /** `'backward'` puts the caret at the start of the selection. Default `'forward'`. */
  selectionDirection?: 'forward' | 'backward';
}

/** What kind of field it is. */
export interface TextHints {
  /** The keyboard that a phone shows. */
  inputMode?: (typeof INPUT_MODES)[number];
  /** What a phone writes on its Enter key. */
  enterKeyHint?: (typeof ENTER_KEYS)[number];
  /** The most UTF-16 units that the player can enter. */
  maxLength?: number;
  /** Keeps the text out of key events, traces, recordings, announcements and the clipboard. */
  password?: boolean;
  /** Enter starts a new line. Otherwise the value never holds a line break. */
  multiline?: boolean;
  /** The field's name for screen readers. */
  label?: string;
}

/** A field for the browser to edit. */
export interface TextEntryOptions extends TextState, TextHints {
  /** The logical position near which an input method shows its candidates. */
  caret?: Point;
}

/** @internal A call of `startTextEntry`. It has no hints if the game does its own editing. */
export interface TextRequest {
  caret: Point | undefined;
  state: TextState;
  hints?: TextHints;
}

/** @internal */
export function readTextRequest(argument: Point | TextEntryOptions | undefined): TextRequest {
  if (argument === undefined) return { caret: undefined, state: {} };
  object(argument, 'The argument of startTextEntry');
  const schemas = {
    ...stateSchemas(),
    caret: optional(checkPoint),
    inputMode: optional(oneOf(INPUT_MODES)),
    enterKeyHint: optional(oneOf(ENTER_KEYS)),
    maxLength: optional(wholeNumber()),
    password: optional(flag),
    multiline: optional(flag),
    label: optional(text),
  };
  // Any object with a position will do as a point, such as an event or a node, but not options with x and y added.
  const hasOptions = argument.constructor === Object && Object.keys(schemas).some((key) => key in argument);
  if (('x' in argument || 'y' in argument) && !hasOptions) {
    checkPoint(argument, '');
    return { caret: argument, state: {} };
  }
  fields(schemas)(argument, '');
  const options = argument as TextEntryOptions;
  const { caret, inputMode, enterKeyHint, maxLength, password = false, multiline = false, label } = options;
  if (password && multiline) throw new TypeError('A password has one line. Leave out multiline or password.');
  checkSelectionOrder(options);
  return { caret, state: options, hints: { inputMode, enterKeyHint, maxLength, password, multiline, label } };
}

/** @internal */
export function checkTextState(state: TextState): void {
  object(state, 'The argument of setText');
  fields(stateSchemas())(state, '');
  checkSelectionOrder(state);
}

function stateSchemas() {
  return {
    // The error does not quote the value, which may be a password.
    value: optional((value) => {
      if (typeof value !== 'string') throw new TypeError(`value is of type ${typeof value}. It must be a string.`);
    }),
    selectionStart: optional(wholeNumber()),
    selectionEnd: optional(wholeNumber()),
    selectionDirection: optional(oneOf(['forward', 'backward'])),
  };
}

function wholeNumber() {
  return numberWhere((value) => Number.isInteger(value) && value >= 0 && value < 2 ** 31, 'a whole number from 0 up');
}

function checkSelectionOrder({ selectionStart, selectionEnd }: TextState): void {
  if (selectionEnd === undefined) return;
  where(() => Number(selectionStart) <= selectionEnd, 'a number up to selectionEnd')(selectionStart, 'selectionStart');
}

function checkPoint(point: unknown, path: string): asserts point is Point {
  object(point, path);
  for (const axis of ['x', 'y']) finite(point[axis], path ? `${path}.${axis}` : axis);
}
