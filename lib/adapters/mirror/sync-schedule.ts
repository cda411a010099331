import { EventInput } from '../../events/event-input.js';
import type { GameEvent } from '../../events/game-event.js';

/** A frame at 60 Hz, with room for jitter. */
const MAX_LAG_SECONDS = 0.02;

/**
 * A renderer does not say when an object moves, so a mirror assumes a change once in each frame. A dispatcher may get no
 * frames, or a layer above may block them. So the mirror also assumes one before input that the frames have not kept up with.
 */
export class SyncSchedule {
  #hasFrames = false;
  #rendered = false;
  #lastInputTime = 0;
  /** The seconds that input says have passed, less those that frames have covered. */
  #lag = 0;

  isDue(event: GameEvent): boolean {
    if (event.type === 'appRender') return (this.#hasFrames = this.#rendered = true);
    if (event.type === 'appTick') {
      // After the updates is the better moment, so a tick only stands in for a render that did not come.
      const due = !this.#rendered;
      this.#hasFrames = true;
      this.#rendered = false;
      this.#lag -= event.seconds;
      return due;
    }
    if (!(event instanceof EventInput)) return false;
    this.#lag = Math.max(this.#lag + event.time - this.#lastInputTime, 0);
    this.#lastInputTime = event.time;
    if (this.#hasFrames && this.#lag <= MAX_LAG_SECONDS) return false;
    this.#lag = 0;
    return true;
  }
}
