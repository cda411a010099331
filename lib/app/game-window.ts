import type { Point } from '../core/geometry.js';
import type { WindowFeedback } from '../devices/window-feedback.js';
import type { GameEvent } from '../events/game-event.js';
import type { TextEntryOptions, TextState } from '../text/text-options.js';

/** Hears a window's events. It consumes one by marking it `handled`; what it returns is ignored. */
export type EventCallback = (event: GameEvent) => unknown;

/**
 * Where an `Application` gets its input and its frames. A window reports devices as they are: the mouse gives only mouse
 * events and a finger only touch events. Every press that it reports is followed by exactly one release or cancel.
 */
export interface GameWindow extends WindowFeedback {
  /** The logical size. */
  readonly width: number;
  readonly height: number;
  /** Backing-store pixels per logical pixel: the scale to draw at. */
  readonly pixelRatio: number;
  /** False while the page is hidden. */
  readonly isVisible: boolean;
  readonly isFullscreen: boolean;
  readonly isPointerLocked: boolean;
  /** True between `startTextEntry` and `stopTextEntry`. */
  readonly isEnteringText: boolean;
  /** Replaces the one callback that hears every event. */
  setEventCallback(callback: EventCallback | null): void;
  /** Sets the CSS cursor that shows wherever no node has its own. Null gives the page's back. */
  setCursor(cursor: string | null): void;
  /** Enter from a click, a key press or `touchEnded`. Rejects if the browser refuses; a later call can still succeed. */
  setFullscreen(fullscreen: boolean): Promise<void>;
  /** Lock from a click or a key press. Rejects if the browser refuses; a later call can still succeed. */
  setPointerLock(locked: boolean): Promise<void>;
  /**
   * Takes text from keys, input methods, the clipboard and a phone's keyboard, until `stopTextEntry`.
   * @param field With options, the browser edits the text and `textChanged` reports each change. With a point or nothing,
   * the game does its own editing from `keyTyped`; during an entry, that only moves the input method's candidates.
   */
  startTextEntry(field?: Point | TextEntryOptions): void;
  /** Changes the value or the selection of the text that the browser is editing. It sends no `textChanged`. */
  setText(state: TextState): void;
  /** Ends text entry, and commits an unfinished draft. Plain typing still gives `keyTyped`. */
  stopTextEntry(): void;
  /** Sends the events of the devices that must be polled, such as gamepads. Called at the start of each frame. */
  poll(): void;
  /**
   * Asks for one call before the next paint, with the time in seconds on a steady clock.
   * @returns A function that withdraws the request.
   */
  requestFrame(callback: (time: number) => void): () => void;
  /** Releases whatever is held, and then stops for good. Idempotent. */
  dispose(): void;
}
