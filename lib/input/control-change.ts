import type { GameEvent } from '../events/game-event.js';

export type Device = 'key' | 'mouse' | 'padButton' | 'padAxis';

/** A key, a button or an axis took a new value. 0 is released or at rest. */
export interface ControlChange {
  readonly device: Device;
  readonly name: string;
  /** 0 for the keyboard and the mouse. */
  readonly pad: number;
  readonly value: number;
  /** Tells this control from every other, on any pad. */
  readonly id: string;
}

export function controlId(device: Device, name: string, pad = 0): string {
  return `${device} ${name} ${pad}`;
}

export function controlChangeOf(event: GameEvent): ControlChange | null {
  switch (event.type) {
    case 'keyPressed':
    case 'keyReleased':
      return change('key', event.code, 0, event.type === 'keyPressed' ? 1 : 0);
    case 'mouseButtonPressed':
    case 'mouseButtonReleased':
      return change('mouse', event.button, 0, event.type === 'mouseButtonPressed' ? 1 : 0);
    case 'controllerButtonPressed':
    case 'controllerButtonReleased':
      return change('padButton', event.button, event.pad, event.type === 'controllerButtonPressed' ? 1 : 0);
    case 'controllerAxisMoved':
      return change('padAxis', event.axis, event.pad, event.value);
    default:
      return null;
  }
}

function change(device: Device, name: string | null, pad: number, value: number): ControlChange | null {
  return name === null ? null : { device, name, pad, value, id: controlId(device, name, pad) };
}
