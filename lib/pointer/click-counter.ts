import { distance, type Point } from '../core/geometry.js';
import { secondsBetween, type Moment, type Press } from './press.js';

const MAX_SECONDS = 0.5;
// Wider than a wobble, since a finger does not land twice on the same spot.
const MAX_DISTANCE = 24;

/** Counts quick presses in a row. It remembers no node, which may be forgotten meanwhile. */
export class ClickCounter {
  #last: { key: number; button: string; start: Point; began: Moment; count: number } | null = null;

  /** `key` stands for the node that was hit. */
  count(press: Press, key: number): number {
    const { button, start, began } = press;
    const last = this.#last;
    const follows =
      last?.key === key &&
      last.button === button &&
      secondsBetween(last.began, began) <= MAX_SECONDS &&
      distance(last.start, start) <= MAX_DISTANCE;
    const count = follows ? last.count + 1 : 1;
    this.#last = { key, button, start, began, count };
    return count;
  }

  reset(): void {
    this.#last = null;
  }
}
