import type { Point } from '../core/geometry.js';
import type { AccelerationInit } from '../events/event-acceleration.js';
import type { InputInit } from '../events/event-input.js';
import type { KeyboardEventType } from '../events/event-keyboard.js';
import type { MouseButton, MouseEventType, MouseInit } from '../events/event-mouse.js';
import type { TouchEventType } from '../events/event-touch.js';
import type { TouchPoint } from '../events/touch-point.js';
import type { Keystroke } from '../text/keystrokes.js';
import type { SteppedClock } from './stepped-clock.js';
import type { FieldAccess } from './virtual-field.js';

/** How the driver's input gets into one kind of window. The driver remembers what is held; a port only translates. */
export interface Port extends FieldAccess {
  readonly clock: SteppedClock;
  /** Every other call is made inside this one. */
  session<Result>(action: () => Result): Result;
  /** `held` is the buttons that are down after the event. */
  mouse(type: MouseEventType, init: MouseInit & Point, held: ReadonlySet<MouseButton>): void;
  touch(type: TouchEventType, touch: TouchPoint, init: InputInit): void;
  /** @returns Whether a browser would go on to do what the key does in a field. */
  key(type: KeyboardEventType, init: Keystroke): boolean;
  accelerate(init: AccelerationInit): void;
  setFocus(hasFocus: boolean): void;
  setVisible(isVisible: boolean): void;
  close(): void;
}
