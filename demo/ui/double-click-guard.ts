import { Layer, type GameEvent, type Point } from 'praline-events';

const SECONDS = 0.5;
const DISTANCE = 24;

/** When the first half of a double click changes the screen, this layer keeps the second half from the new screen. */
export class DoubleClickGuard extends Layer {
  #press: (Point & { time: number }) | null = null;
  #hasScreenChanged = false;

  constructor() {
    super('double-click guard');
  }

  screenChanged(): void {
    this.#hasScreenChanged = true;
  }

  override onEvent(event: GameEvent): void {
    const point = event.type === 'touchBegan' ? event.touches[0] : event.type === 'mouseButtonPressed' ? event : null;
    if (!point || !('time' in event)) return;
    const { x, y } = point;
    const last = this.#press;
    const isSecond = last && event.time - last.time < SECONDS && Math.hypot(x - last.x, y - last.y) < DISTANCE;
    if (isSecond && this.#hasScreenChanged) event.stopPropagation();
    this.#press = { x, y, time: event.time };
    this.#hasScreenChanged = false;
  }
}
