import { badValue, checkOneOf } from '../core/checks.js';
import { CONTROLLER_BUTTONS, type ControllerButton } from '../events/event-controller.js';

/** A gamepad with the standard mapping. The window polls it after each change, through its dead zone. */
export class VirtualPad {
  /** @internal */
  readonly $snapshot = {
    id: 'Virtual pad',
    mapping: 'standard',
    connected: true,
    buttons: CONTROLLER_BUTTONS.map(() => ({ pressed: false, value: 0 })),
    axes: [0, 0, 0, 0],
  };
  readonly #poll: () => void;

  /** @internal */
  constructor(poll: () => void) {
    this.#poll = poll;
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
    const names: readonly ControllerButton[] = CONTROLLER_BUTTONS;
    const index = names.indexOf(checkOneOf('The button', button, names));
    this.$snapshot.buttons[index] = { pressed: value >= 0.5, value };
    this.#poll();
  }
}

function checkTravel(name: string, value: number, least: number): number {
  if (!(value >= least && value <= 1)) throw badValue(name, value, `a number from ${least} to 1`);
  return value;
}
