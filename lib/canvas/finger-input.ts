import type { InputInit } from '../events/event-input.js';
import { EventTouch, type TouchEventType } from '../events/event-touch.js';
import { TouchPoint, type PointerType } from '../events/touch-point.js';
import { inputOf, samplesOf, type Page } from './page.js';
import type { Surface } from './surface.js';

/** Reports fingers, and pens while they touch. */
export class FingerInput {
  $consumedLastPress = false;
  readonly #page: Page;
  readonly #surface: Surface;
  readonly #grab: (event: PointerEvent) => void;
  /** The fingers that are down, by `pointerId`. */
  readonly #fingers = new Map<number, { touch: TouchPoint; consumed: boolean }>();

  /** @param grab Called just before a press is reported. */
  constructor(page: Page, surface: Surface, grab: (event: PointerEvent) => void) {
    this.#page = page;
    this.#surface = surface;
    this.#grab = grab;
  }

  get $isTouching(): boolean {
    return this.#fingers.size > 0;
  }

  $has(id: number): boolean {
    return this.#fingers.has(id);
  }

  /** Whether the game consumed the press of a finger that is down. */
  $wasConsumed(id: number): boolean {
    return !!this.#fingers.get(id)?.consumed;
  }

  /** @returns Whether the game consumed the event. */
  $read(event: PointerEvent): boolean {
    const { type, pointerId: id } = event;
    const init = inputOf(event);
    if (type === 'pointerdown' || type === 'pointercancel') this.#cancel(id, init);
    if (type === 'pointerdown') {
      const finger = { touch: this.#touchOf(event, event), consumed: false };
      this.#grab(event);
      this.#fingers.set(id, finger);
      return (this.$consumedLastPress = finger.consumed = this.#send('touchBegan', finger.touch, init));
    }
    let consumed = false;
    for (const sample of samplesOf(event)) {
      // A callback may have ended the press since the last sample.
      const finger = this.#fingers.get(id);
      if (!finger) break;
      finger.touch = this.#touchOf(event, sample);
      if (type === 'pointerup') this.#fingers.delete(id);
      consumed =
        this.#send(type === 'pointerup' ? 'touchEnded' : 'touchMoved', finger.touch, inputOf(sample)) || consumed;
    }
    return consumed;
  }

  $releaseAll(init: InputInit): void {
    for (const id of this.#fingers.keys()) this.#cancel(id, init);
  }

  #touchOf(event: PointerEvent, sample: PointerEvent): TouchPoint {
    const { pressure, tiltX, tiltY } = sample;
    const last = this.#fingers.get(event.pointerId)?.touch ?? { x: 0, y: 0 };
    const { x, y } = this.#surface.$locate(event, last, sample);
    const pointerType = event.pointerType as PointerType;
    return new TouchPoint(Math.abs(event.pointerId), x, y, { pointerType, pressure, tiltX, tiltY });
  }

  #cancel(id: number, init: InputInit): void {
    const finger = this.#fingers.get(id);
    this.#fingers.delete(id);
    if (finger) this.#send('touchCancelled', finger.touch, { ...init, synthetic: true });
  }

  #send(type: TouchEventType, touch: TouchPoint, init: InputInit): boolean {
    return this.#page.$send(new EventTouch(type, [touch], init));
  }
}
