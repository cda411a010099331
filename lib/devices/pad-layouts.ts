import {
  CONTROLLER_AXES,
  CONTROLLER_BUTTONS,
  type ControllerAxis,
  type ControllerButton,
} from '../events/event-controller.js';
import type { Motors } from './rumble.js';

/** The part of a `Gamepad` that is read. */
export interface GamepadSnapshot {
  readonly id: string;
  /** `''` when the buttons and axes are in the device's own order. */
  readonly mapping: string;
  readonly connected: boolean;
  readonly buttons: readonly { readonly pressed: boolean; readonly value: number }[];
  readonly axes: readonly number[];
  readonly vibrationActuator?: Motors | null;
}

/** A pad's controls by name, each with a function that reads it. An axis reads 0 at rest. */
export interface PadLayout {
  readonly buttons: readonly (readonly [ControllerButton, (pad: GamepadSnapshot) => boolean])[];
  readonly axes: readonly (readonly [ControllerAxis, (pad: GamepadSnapshot, time: number) => number])[];
}

/** An axis that is first seen this far out is a trigger or a pedal, which rests at one end. */
const END = 0.9;
/** A hat switch is an axis that rests beyond this, and gives its eight directions from -1 to 1, clockwise from up. */
const HAT_REST = 1.1;
const HAT_BUTTONS = ['dpadUp', 'dpadRight', 'dpadDown', 'dpadLeft'] as const;
/** A finger cannot keep a trigger perfectly still at half its travel for this many seconds. A stick at rest does. */
const STILL_SECONDS = 0.5;

/** @param pad The pad as it is first seen. */
export function layoutOf(pad: GamepadSnapshot, deadZone: number): PadLayout {
  const names: readonly ControllerButton[] = pad.mapping === '' ? [] : CONTROLLER_BUTTONS;
  const buttons = pad.buttons.map(
    (_, index) => [names[index] ?? `button${index}`, (now: GamepadSnapshot) => !!now.buttons[index]?.pressed] as const,
  );
  if (pad.mapping !== '')
    return { buttons, axes: CONTROLLER_AXES.map((axis, index) => [axis, standardAxis(index, deadZone)]) };
  const axes = pad.axes.map((first, index) => new RawAxis(index, first, deadZone));
  const hatPoints = (now: GamepadSnapshot, direction: number): boolean =>
    axes.some((axis) => axis.hatPoints(now, direction));
  return {
    buttons: [
      ...buttons,
      ...HAT_BUTTONS.map((name, direction) => [name, (now: GamepadSnapshot) => hatPoints(now, direction)] as const),
    ],
    axes: axes.map((axis, index) => [`axis${index}`, (now, time) => axis.read(now, time)]),
  };
}

/** A stick's dead zone is a circle, so the stick keeps its direction. Axes 4 and 5 are buttons 6 and 7, the triggers. */
function standardAxis(index: number, deadZone: number): (pad: GamepadSnapshot) => number {
  return ({ axes, buttons }) =>
    index < 4
      ? pastDeadZone(axes[index] || 0, deadZone, axes[index ^ 1] || 0)
      : pastDeadZone(buttons[index + 2]?.value || 0, deadZone);
}

/** Stretches the travel beyond the dead zone to run from 0 to 1. `across` is a stick's other axis. */
function pastDeadZone(value: number, deadZone: number, across = 0): number {
  const length = Math.hypot(value, across);
  const travel = (Math.min(length, 1) - deadZone) / (1 - deadZone);
  return travel > 0 ? (value / length) * travel : 0;
}

/** An axis of a pad without the standard mapping. Only where it rests tells a stick from a trigger or a hat switch. */
class RawAxis {
  readonly #index: number;
  readonly #deadZone: number;
  /** Where the axis rests: 0 for a stick, an end for a trigger, and beyond the range for a hat. */
  #rest: number;
  #last = NaN;
  #lastChange = 0;

  constructor(index: number, first: number, deadZone: number) {
    this.#index = index;
    this.#deadZone = deadZone;
    this.#rest = Math.abs(first) > deadZone ? first : 0;
  }

  read(pad: GamepadSnapshot, time: number): number {
    const value = pad.axes[this.#index] || 0;
    if (value !== this.#last) this.#lastChange = time;
    this.#last = value;
    if (Math.abs(value) > HAT_REST) this.#rest = value;
    if (Math.abs(this.#rest) > HAT_REST) return 0;
    // A stick that was pushed as the pad appeared shows its true rest once it is let go.
    const isTrigger = Math.abs(this.#rest) >= END;
    if (Math.abs(value) <= this.#deadZone && (!isTrigger || time - this.#lastChange >= STILL_SECONDS)) this.#rest = 0;
    // The whole travel from the rest to the far end counts as 1.
    return pastDeadZone((value - this.#rest) / (1 + Math.abs(this.#rest)), this.#deadZone);
  }

  /** Whether this is a hat that points in a direction of `HAT_BUTTONS`, or diagonally beside it. */
  hatPoints(pad: GamepadSnapshot, direction: number): boolean {
    const value = pad.axes[this.#index] ?? NaN;
    // No direction is at 0, which is what a hat reads before its first report.
    if (Math.abs(this.#rest) <= HAT_REST || Math.abs(value) > HAT_REST || value === 0) return false;
    const eighth = Math.round((value + 1) * 3.5);
    return (eighth - 2 * direction + 9) % 8 <= 2;
  }
}
