import { badValue, checkFinite, checkKeys, checkOneOf } from '../core/checks.js';
import { fields, finite, listOf, numberWhere, optional, text } from '../core/schema.js';
import type { Motors, RumbleOptions } from '../devices/rumble.js';
import { CONTROLLER_BUTTONS, type ControllerButton } from '../events/event-controller.js';

export interface VirtualPadOptions {
  /** What the browser calls it, which decides its lettering. */
  name?: string;
  /** Makes a pad without the standard mapping: how many buttons it has, and where each of its axes rests. */
  raw?: { buttons: number; axes: readonly number[] };
}

const MAX_CONTROLS = 256;

/** A gamepad. The window polls it after each change, through its dead zone. */
export class VirtualPad {
  /** The rumbles that the game asked of it, oldest first. */
  readonly rumbles: Required<RumbleOptions>[] = [];
  /** @internal */
  readonly $snapshot: {
    id: string;
    mapping: string;
    connected: boolean;
    buttons: { pressed: boolean; value: number }[];
    axes: number[];
    vibrationActuator: Motors;
  };
  readonly #buttons: readonly ControllerButton[];
  readonly #poll: () => void;

  /** @internal */
  constructor(poll: () => void, options: VirtualPadOptions = {}) {
    checkKeys('A pad', options, ['name', 'raw']);
    const { name = 'Virtual pad', raw } = options;
    const count = numberWhere(
      (value) => Number.isInteger(value) && value >= 0 && value <= MAX_CONTROLS,
      `a whole number from 0 to ${MAX_CONTROLS}`,
    );
    text(name, 'name');
    optional(fields({ buttons: count, axes: listOf(finite, MAX_CONTROLS) }))(raw, 'raw');
    this.#poll = poll;
    this.#buttons = raw
      ? Array.from({ length: raw.buttons }, (_, index) => `button${index}` as const)
      : CONTROLLER_BUTTONS;
    this.$snapshot = {
      id: name,
      mapping: raw ? '' : 'standard',
      connected: true,
      buttons: this.#buttons.map(() => ({ pressed: false, value: 0 })),
      axes: [...(raw?.axes ?? [0, 0, 0, 0])],
      vibrationActuator: {
        playEffect: (_, { duration, strongMagnitude: strong, weakMagnitude: weak }) => {
          this.rumbles.push({ seconds: duration / 1000, strong, weak });
          return Promise.resolve('complete');
        },
      },
    };
  }

  /** Presses a button and lets it go. */
  press(button: ControllerButton): void {
    try {
      this.buttonDown(button);
    } finally {
      this.buttonUp(button);
    }
  }

  buttonDown(button: ControllerButton): void {
    this.#setButton(button, 1);
  }

  buttonUp(button: ControllerButton): void {
    this.#setButton(button, 0);
  }

  /** Moves a stick, from -1 to 1, and leaves it there. */
  tilt(stick: 'left' | 'right', x: number, y: number): void {
    const index = checkOneOf('The stick', stick, ['left', 'right']) === 'left' ? 0 : 2;
    this.$snapshot.axes.splice(index, 2, checkTravel('x', x, -1), checkTravel('y', y, -1));
    this.#poll();
  }

  /** Moves one axis by its index, as a pad without the standard mapping reports it, and leaves it there. */
  moveAxis(index: number, value: number): void {
    const { axes } = this.$snapshot;
    axes[checkOneOf('The axis', index, [...axes.keys()])] = checkFinite('value', value);
    this.#poll();
  }

  /** Pulls a trigger, from 0 to 1, and leaves it there. From half way it is also a pressed button. */
  pull(trigger: 'leftTrigger' | 'rightTrigger', value: number): void {
    checkOneOf('The trigger', trigger, ['leftTrigger', 'rightTrigger']);
    this.#setButton(trigger, checkTravel('value', value, 0));
  }

  /** Pulls the plug, with whatever is held. */
  unplug(): void {
    this.$snapshot.connected = false;
    this.#poll();
  }

  #setButton(button: ControllerButton, value: number): void {
    const index = this.#buttons.indexOf(checkOneOf('The button', button, this.#buttons));
    this.$snapshot.buttons[index] = { pressed: value >= 0.5, value };
    this.#poll();
  }
}

function checkTravel(name: string, value: number, least: number): number {
  if (!(value >= least && value <= 1)) throw badValue(name, value, `a number from ${least} to 1`);
  return value;
}
