import type { EventPointer, Point } from 'praline-events';

/** The share of its speed that is left after a second, as on iOS. */
const FRICTION = 0.135;
/** In pixels a second. Anything slower has stopped. */
const SLOWEST = 30;

/** The movement that goes on after a drag is let go. */
export class Fling {
  #velocity: Point = { x: 0, y: 0 };

  get isMoving(): boolean {
    return Math.hypot(this.#velocity.x, this.#velocity.y) > SLOWEST;
  }

  readonly start = ({ velocityX, velocityY }: EventPointer): void => {
    this.#velocity = { x: velocityX, y: velocityY };
  };

  readonly stop = (): void => {
    this.#velocity = { x: 0, y: 0 };
  };

  /** Returns how far it goes in this time. */
  step(seconds: number): Point {
    if (!this.isMoving) this.stop();
    const { x, y } = this.#velocity;
    const kept = FRICTION ** seconds;
    this.#velocity = { x: x * kept, y: y * kept };
    return { x: x * seconds, y: y * seconds };
  }
}
