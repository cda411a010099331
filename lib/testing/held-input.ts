import { releaseOf } from '../devices/synthetic-release.js';
import type { Point } from '../core/geometry.js';
import { EventKeyboard } from '../events/event-keyboard.js';
import { EventMouse } from '../events/event-mouse.js';
import { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import { TouchPoint } from '../events/touch-point.js';
import { controlChangeOf } from '../devices/control-change.js';

/** The keys, mouse buttons and fingers that a window has reported as down. */
export class HeldInput {
  readonly #controls = new Map<string, GameEvent>();
  readonly #fingers = new Map<number, TouchPoint>();
  #mouse: Point = { x: 0, y: 0 };

  /** The latest press of each key that is down. */
  get keys(): EventKeyboard[] {
    return [...this.#controls.values()].filter((event) => event instanceof EventKeyboard);
  }

  /** @returns False for the rest of a press that is not held, which a window does not report. */
  track(event: GameEvent): boolean {
    if (event instanceof EventTouch) {
      const known = event.touches.filter(({ id }) => event.type === 'touchBegan' || this.#fingers.has(id));
      for (const touch of known) {
        if (event.$lifts) this.#fingers.delete(touch.id);
        else this.#fingers.set(touch.id, touch);
      }
      return known.length > 0;
    }
    if (event instanceof EventMouse) this.#mouse = event;
    const change = controlChangeOf(event);
    if (change?.device !== 'key' && change?.device !== 'mouse') return true;
    if (change.value === 0) return this.#controls.delete(change.id);
    this.#controls.set(change.id, event);
    return true;
  }

  /** The events that would end every press: keys, then buttons, then fingers. */
  releases(time: number): GameEvent[] {
    return [
      ...this.keys,
      ...[...this.#controls.values()].filter((event) => event instanceof EventMouse),
      ...[...this.#fingers.values()].map((touch) => new TouchPoint(touch.id, touch.x, touch.y, touch)),
    ].map((pressed) => releaseOf(pressed, this.#mouse, time));
  }
}
