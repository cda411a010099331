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
  // Key codes start with a capital and mouse buttons do not, so their names are enough, and cost no new string.
  return device === 'key' || device === 'mouse' ? name : `${device} ${name} ${pad}`;
}

/** Null for an event that is not about a key, a button or an axis. */
export function controlChangeOf(event: GameEvent): ControlChange | null {
  const { type } = event;
  if (type === 'keyPressed' || type === 'keyReleased') return change('key', event.code, Number(type === 'keyPressed'));
  if (type === 'mouseButtonPressed' || type === 'mouseButtonReleased')
    return event.button && change('mouse', event.button, Number(type === 'mouseButtonPressed'));
  if (type === 'controllerButtonPressed' || type === 'controllerButtonReleased')
    return event.button && change('padButton', event.button, Number(type === 'controllerButtonPressed'), event.pad);
  return type === 'controllerAxisMoved' ? event.axis && change('padAxis', event.axis, event.value, event.pad) : null;
}

function change(device: Device, name: string, value: number, pad = 0): ControlChange {
  return { device, name, pad, value, id: controlId(device, name, pad) };
}
