import type { Point } from '../core/geometry.js';
import type { AccelerationInit } from '../events/event-acceleration.js';
import type { InputInit } from '../events/event-input.js';
import type { KeyboardEventType, KeyboardInit } from '../events/event-keyboard.js';
import type { MouseButton, MouseEventType, MouseInit } from '../events/event-mouse.js';
import type { TouchEventType } from '../events/event-touch.js';
import type { TouchPoint } from '../events/touch-point.js';
import type { SteppedClock } from './stepped-clock.js';

/** How the driver's input gets into one kind of window. The driver remembers what is held; a port only translates. */
export interface Port {
  readonly clock: SteppedClock;
  readonly isEnteringText: boolean;
  /** Every other call is made inside this one. */
  session<Result>(action: () => Result): Result;
  /** `held` is the buttons that are down after the event. */
  mouse(type: MouseEventType, init: MouseInit & Point, held: ReadonlySet<MouseButton>): void;
  touch(type: TouchEventType, touch: TouchPoint, init: InputInit): void;
  /** `text` is what a press types, if anything. */
  key(type: KeyboardEventType, init: KeyboardInit, text: string): void;
  compose(drafts: readonly string[], text: string): void;
  accelerate(init: AccelerationInit): void;
  setFocus(hasFocus: boolean): void;
  setVisible(isVisible: boolean): void;
  close(): void;
}
