import { badValue } from '../core/checks.js';

/** Time that passes only when it is told to. */
export class SteppedClock {
  /** In seconds. */
  now = 0;
  readonly #requests = new Set<{ callback: (time: number) => void }>();

  readonly requestFrame = (callback: (time: number) => void): (() => void) => {
    const request = { callback };
    this.#requests.add(request);
    return () => void this.#requests.delete(request);
  };

  /** Lets time pass, and then calls those who had asked for a frame. */
  advance(seconds: number): void {
    this.now += checkSeconds(seconds);
    for (const request of [...this.#requests]) if (this.#requests.delete(request)) request.callback(this.now);
  }
}

export function checkSeconds(seconds: number): number {
  if (!(Number.isFinite(seconds) && seconds >= 0)) throw badValue('seconds', seconds, 'a number from 0 up');
  return seconds;
}
