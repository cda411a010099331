/** A moment on both clocks. Either may stand still: events need not have times, and a dispatcher need not get frames. */
export interface Moment {
  readonly frames: number;
  readonly events: number;
}

/** With a hair to spare, because thirty frames of 1/60 add up to just under a half. */
export function secondsBetween(from: Moment, to: Moment): number {
  return Math.max(to.frames - from.frames, to.events - from.events) + 1e-9;
}
