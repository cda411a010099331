import { badValue, checkKeys } from '../core/checks.js';

export interface RumbleOptions {
  /** Up to 5. Default 0.2. A rumble replaces the one before it, so 0 stops the motors. */
  seconds?: number;
  /** The heavy, slow motor, from 0 to 1. Default 1. */
  strong?: number;
  /** The light, fast motor, from 0 to 1. By default it is the same as `strong`. */
  weak?: number;
}

/** The part of a `GamepadHapticActuator` that is used. */
export interface Motors {
  playEffect(
    type: 'dual-rumble',
    effect: { duration: number; strongMagnitude: number; weakMagnitude: number },
  ): Promise<unknown>;
}

/** Browsers refuse a longer effect. */
const MAX_SECONDS = 5;

/** @internal Checks the options even if there are no motors. Returns whether there are. */
export function rumble(motors: Motors | null | undefined, options: RumbleOptions = {}): boolean {
  checkKeys('A rumble', options, ['seconds', 'strong', 'weak']);
  const { seconds = 0.2, strong = 1, weak = strong } = options;
  const effect = {
    duration: checkUpTo('seconds', seconds, MAX_SECONDS) * 1000,
    strongMagnitude: checkUpTo('strong', strong, 1),
    weakMagnitude: checkUpTo('weak', weak, 1),
  };
  // The browser rejects the effect on a hidden page, which is no fault of the game.
  motors?.playEffect('dual-rumble', effect).catch(() => undefined);
  return !!motors;
}

function checkUpTo(name: string, value: number, most: number): number {
  if (!(Number.isFinite(value) && value >= 0 && value <= most))
    throw badValue(name, value, `a number from 0 to ${most}`);
  return value;
}
