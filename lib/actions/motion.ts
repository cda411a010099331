import type { EventMouse } from '../events/event-mouse.js';
import type { Direction } from './bindings.js';
import type { HeldControl, HeldControls } from './held-controls.js';

/** A trackpad scrolls a few pixels at a time. After the first event of a turn, this many count as one more notch. */
const NOTCH_PIXELS = 50;
/** A wheel that has rested for this many seconds starts a new turn. */
const TURN_GAP = 0.15;

/** @internal Turns the wheel and the moving mouse into controls that are held for one moment. */
export class Motion {
  #turn = { direction: '', time: 0, pixels: 0 };

  controlsOf(event: EventMouse, held: HeldControls): HeldControl[] {
    const isWheel = event.type === 'mouseScrolled';
    const name = isWheel ? 'wheel' : 'mouseMove';
    const [x, y] = isWheel ? [event.deltaX, event.deltaY] : [event.movementX, event.movementY];
    const notch = isWheel && this.#isNotch(event) && mainDirectionOf(event);
    return [along(x, 'left', 'right'), along(y, 'up', 'down')].flatMap(([direction, pixels]) => {
      if (!pixels) return [];
      const id = `${name} ${direction}`;
      const control = held.create({ id, name, aliases: [id], device: 'mouse', pad: 0 }, event);
      return { ...control, pixels, isPressed: true, isFresh: direction === notch };
    });
  }

  #isNotch(event: EventMouse): boolean {
    const direction = mainDirectionOf(event);
    const pixels = this.#turn.pixels + Math.hypot(event.deltaX, event.deltaY);
    const isNotch =
      direction !== this.#turn.direction || event.time - this.#turn.time > TURN_GAP || pixels >= NOTCH_PIXELS;
    this.#turn = { direction, time: event.time, pixels: isNotch ? 0 : pixels };
    return isNotch;
  }
}

/** @internal The way that a wheel event mostly goes. */
export function mainDirectionOf({ deltaX, deltaY }: EventMouse): Direction {
  return (Math.abs(deltaX) > Math.abs(deltaY) ? along(deltaX, 'left', 'right') : along(deltaY, 'up', 'down'))[0];
}

function along(pixels: number, negative: Direction, positive: Direction): [Direction, number] {
  return [pixels < 0 ? negative : positive, Math.abs(pixels)];
}
