import type { GameEvent } from '../events/game-event.js';
import type { Keystroke } from './keystrokes.js';
import type { TextHints } from './text-options.js';

/** What text entry needs of a field. `<input>` and `<textarea>` fit, and the headless window has its own. */
export interface TextField {
  value: string;
  readonly selectionStart: number | null;
  readonly selectionEnd: number | null;
  readonly selectionDirection: string | null;
  setSelectionRange(start: number, end: number, direction?: 'forward' | 'backward'): void;
}

/** What text entry needs of a window. */
export interface TextHost {
  /** In seconds. */
  readonly $now: number;
  $send(...events: GameEvent[]): unknown;
  /** Makes an empty field to replace any earlier one. There are no hints if the game does its own editing. */
  $openField(hints: TextHints | undefined): TextField;
  $closeField(): void;
}

/** One of the DOM events that tell of a change to a field. */
export interface FieldEvent {
  type: string;
  data?: string | null;
  inputType?: string;
}

/**
 * What becomes of a key after the game has heard it. It `edits` the field, or is `spent` and must do nothing more, or is
 * `free` of text entry and follows the window's usual rules.
 */
export type KeyFate = 'edits' | 'spent' | 'free';

/** Turns the changes of one field into events for the game. */
export interface FieldReporter {
  readonly $field: TextField;
  /** Reports what has changed, if anything. */
  $read(event?: FieldEvent): void;
  $fateOf(stroke: Keystroke): KeyFate;
  /** Ends the reports. @returns The events that commit an unfinished draft. */
  $finish(): GameEvent[];
}
