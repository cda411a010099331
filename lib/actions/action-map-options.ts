import { badValue, checkFinite } from '../core/checks.js';
import type { AxisBinding, ButtonBinding, VectorBinding } from './bindings.js';
import type { InputDevice, Source } from './held-controls.js';
import type { Player } from './player.js';

/** Limits input to some devices. By default any will do. */
export interface DeviceOptions {
  /** Only the devices of one of `LocalPlayers`. */
  player?: Player;
  /** Of the pads, only the one in this slot. */
  pad?: number;
}

export interface ActionMapOptions extends DeviceOptions {
  /** Default true. */
  enabled?: boolean;
  /** Default 0. */
  priority?: number;
  /** The `lastDevice` until there has been any input. Default `'keyboard'`. */
  initialDevice?: InputDevice;
  onDeviceChanged?: (device: InputDevice) => unknown;
}

/** The names of the actions of one kind. */
export type NamesOf<Actions, Kind extends string> = {
  [Name in keyof Actions & string]: [Extract<Actions[Name], Record<Kind, unknown>>] extends [never] ? never : Name;
}[keyof Actions & string];

export type BindingOf<Definition> = Definition extends { button: unknown }
  ? ButtonBinding
  : Definition extends { axis: unknown }
    ? AxisBinding
    : VectorBinding;

/** @internal Checks the options, and returns the test of a device. */
export function ownerOf({ player, pad }: DeviceOptions): (source: Source) => boolean {
  if (pad !== undefined) checkFinite('pad', pad);
  if (player !== undefined && typeof (player as Partial<Player> | null)?.$owns !== 'function')
    throw badValue('player', player, 'a player of LocalPlayers');
  return (source) =>
    (player?.$owns(source) ?? true) && (pad === undefined || source.device !== 'pad' || source.pad === pad);
}

/** @internal */
export function checkCallbacks(callbacks: Record<string, unknown>): void {
  for (const [name, callback] of Object.entries(callbacks))
    if (callback !== undefined && typeof callback !== 'function') throw badValue(name, callback, 'a function');
}
