import type { Point } from '../core/geometry.js';

/** Older samples than this say nothing about how fast the pointer is going now. */
const WINDOW_SECONDS = 0.1;
/** A sample counts e times less for each of these seconds of age, so that a late turn or stop shows. */
const FADE_SECONDS = 0.03;

/** Estimates a pointer's velocity by fitting a line to its latest positions. */
export class VelocityTracker {
  #samples: { readonly point: Point; readonly time: number }[] = [];
  readonly #restSeconds: number;

  constructor(restSeconds: number) {
    this.#restSeconds = restSeconds;
  }

  add(point: Point, time: number): void {
    const recent = this.#isResting(time) ? [] : this.#samples.filter((sample) => time - sample.time <= WINDOW_SECONDS);
    this.#samples = [...recent, { point, time }];
  }

  /** In pixels per second. */
  velocityAt(now: number): Point {
    let [weights, times, squares, x, y, timesX, timesY] = [0, 0, 0, 0, 0, 0, 0];
    for (const { point, time } of this.#isResting(now) ? [] : this.#samples) {
      const age = time - now;
      const weight = Math.exp(age / FADE_SECONDS);
      weights += weight;
      times += weight * age;
      squares += weight * age * age;
      x += weight * point.x;
      y += weight * point.y;
      timesX += weight * age * point.x;
      timesY += weight * age * point.y;
    }
    const spread = weights * squares - times * times;
    // Samples that all have nearly one time give no slope.
    if (!(spread > 1e-7 * weights * weights)) return { x: 0, y: 0 };
    return { x: (weights * timesX - times * x) / spread, y: (weights * timesY - times * y) / spread };
  }

  #isResting(now: number): boolean {
    return now - (this.#samples.at(-1)?.time ?? now) > this.#restSeconds;
  }
}
