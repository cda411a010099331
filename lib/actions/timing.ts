import type { Timing } from './bindings.js';

/** What a button's controls have been doing. The functions here turn it into presses, and change nothing. */
export interface ButtonHistory {
  readonly isDown: boolean;
  /** When `isDown` last changed. */
  readonly changedAt: number;
  /** The presses in the current run of quick ones. */
  readonly taps: number;
}

export const UNTOUCHED: ButtonHistory = { isDown: false, changedAt: 0, taps: 0 };

const TAP_TIME = 0.3;
const REPEAT_DELAY = 0.4;
const REPEAT_INTERVAL = 0.1;
/** Thirty frames of a sixtieth of a second add up to slightly less than a half. */
const ROUNDING = 1e-9;

/** The history after the controls go down or up. A slow press or a long pause starts the taps again. */
export function afterChange({ taps = 1, tapTime = TAP_TIME }: Timing, old: ButtonHistory, now: number): ButtonHistory {
  const isQuick = isWithin(now - old.changedAt, tapTime);
  if (old.isDown) return { isDown: false, changedAt: now, taps: isQuick ? old.taps : 0 };
  return { isDown: true, changedAt: now, taps: isQuick && old.taps < taps ? old.taps + 1 : 1 };
}

/** Whether a single tap has just ended. It counts on release, so that it can share its control with a hold. */
export function endsSingleTap(timing: Timing, history: ButtonHistory): boolean {
  return isSingleTap(timing) && !history.isDown && history.taps === 1;
}

/** From 0 to 1, how far the controls are on their way to pressing the action. */
export function progressOf(timing: Timing, history: ButtonHistory, now: number): number {
  if (!history.isDown || history.taps < (timing.taps ?? 1) || isSingleTap(timing)) return 0;
  const held = now - history.changedAt;
  return timing.hold && held + ROUNDING < timing.hold ? held / timing.hold : 1;
}

/** How many times a pressed action is due to have repeated. */
export function repeatsOf({ repeat, hold = 0 }: Timing, history: ButtonHistory, now: number): number {
  if (!repeat) return 0;
  const { delay = REPEAT_DELAY, interval = REPEAT_INTERVAL } = repeat === true ? {} : repeat;
  return Math.max(0, 1 + Math.floor((now - history.changedAt - hold - delay + ROUNDING) / interval));
}

export function isWithin(seconds: number, limit: number): boolean {
  return seconds <= limit + ROUNDING;
}

function isSingleTap({ taps, hold }: Timing): boolean {
  return taps === 1 && !hold;
}
