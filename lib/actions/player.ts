import type { UsedDevice } from './device-use.js';
import type { Source } from './held-controls.js';

/** One of `LocalPlayers`. Pass it as the `player` of an `ActionMap`, in any dispatcher, or of `captureControl`. */
export interface Player {
  /** The lowest number from 0 that was free when the player joined. */
  readonly index: number;
  /** Of the keyboard's players, the one with the earliest of the `joinKeys` also has the mouse. A player by touch has the on-screen controls. */
  readonly device: 'keyboard' | 'pad' | 'touch';
  /** For a player on the keyboard, the index of the join key. Otherwise null. */
  readonly keyboard: number | null;
  /** The slot of the player's pad. Null for other devices, and while the pad is unplugged. */
  readonly pad: number | null;
  /** False while the player's pad is unplugged, and after the player has left. */
  readonly isConnected: boolean;
  /** Gives up the place and the device. The player's maps hear nothing more. */
  leave(): void;
  /** @internal The device as it was when the player joined or last reconnected. */
  readonly $device: UsedDevice;
  /** @internal */
  $owns(source: Source): boolean;
}
