import type { Point } from '../core/geometry.js';
import type { WindowFeedback } from '../dispatch/window-feedback.js';
import type { GameEvent } from '../events/game-event.js';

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
  /** Replaces the one callback that hears every event. */
  setEventCallback(callback: EventCallback | null): void;
  /** Takes text from input methods and a phone's keyboard, near a logical position, until `stopTextEntry`. */
  startTextEntry(caret?: Point): void;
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
