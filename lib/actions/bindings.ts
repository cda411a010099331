import type { Modifier } from '../devices/key-codes.js';
import type { ControllerAxis, ControllerButton } from '../events/event-controller.js';
import type { MouseButton } from '../events/event-mouse.js';

export type Direction = 'left' | 'right' | 'up' | 'down';

/** One key, one button, one notch of the wheel, or one direction of a pad's axis. */
export type Control =
  /** A key by its place, as a `KeyboardEvent.code`. */
  | { readonly key: string }
  /** A key by the letter that it types in the player's layout, from "a" to "z". */
  | { readonly letter: string }
  /** The key of this name on either side. */
  | { readonly modifier: Modifier }
  | { readonly mouse: MouseButton }
  | { readonly wheel: Direction }
  | { readonly padButton: ControllerButton }
  | { readonly padAxis: ControllerAxis; readonly direction: 1 | -1 };

/** A control, or several held together. The control that completes a chord triggers no shorter binding. */
export type ButtonBinding = Control | { readonly chord: readonly Control[] };

/** `wheel` and `mouseMove` give the pixels since the last update. */
export type AxisBinding = (
  | { readonly negative: ButtonBinding; readonly positive: ButtonBinding }
  | { readonly padAxis: ControllerAxis }
  | { readonly wheel: 'x' | 'y' }
  | { readonly mouseMove: 'x' | 'y' }
) & { readonly invert?: boolean; readonly scale?: number };

/** `invert: true` turns both axes round. */
export type VectorBinding = (
  Readonly<Record<Direction, ButtonBinding>> | { readonly stick: 'left' | 'right' } | { readonly mouseMove: 'xy' }
) & { readonly invert?: boolean | 'x' | 'y'; readonly scale?: number };

export type Binding = ButtonBinding | AxisBinding | VectorBinding;

/** The key under which an axis's or a vector's binding holds one of its button bindings. */
export type BindingPart = Direction | 'negative' | 'positive';

/** When a button's control counts as a press. Times are seconds of updates. */
export interface Timing {
  /** The control must be held this long. */
  readonly hold?: number;
  /** The control must be tapped this many times. A single tap counts when it is let go. */
  readonly taps?: number;
  /** The longest that a tap, or the pause between two, may last. Default 0.3. */
  readonly tapTime?: number;
  /** A held button presses again after `delay` (default 0.4), and then every `interval` (default 0.1). */
  readonly repeat?: boolean | { readonly delay?: number; readonly interval?: number };
  /** How long a press waits for `consume`. */
  readonly buffer?: number;
}

/** An action's kind, as the key that holds its bindings. Any of the bindings triggers it. */
export type ActionDefinition =
  | ({ readonly button: readonly ButtonBinding[] } & Timing)
  | { readonly axis: readonly AxisBinding[] }
  | { readonly vector: readonly VectorBinding[] };

export type ActionKind = 'button' | 'axis' | 'vector';
