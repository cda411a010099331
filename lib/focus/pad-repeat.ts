import { controlChangeOf } from '../devices/control-change.js';
import type { EventController } from '../events/event-controller.js';
import type { FocusDirection } from './focus-keys.js';

// In seconds, and close to what keyboards do.
const FIRST_DELAY = 0.4;
const INTERVAL = 0.1;
/** A held stick lets go below this. It is under the press point, so that a trembling thumb does not step again. */
const STICK_RELEASE_POINT = 0.35;

export interface HeldDirection {
  readonly direction: FocusDirection;
  /** The press that started it. */
  readonly source: EventController;
}

/** Repeats the direction that a D-pad or a stick holds. Browsers do that only for keys. */
export class PadRepeat {
  #held: HeldDirection | null = null;
  #wait = 0;
  /** Where each axis was last. */
  readonly #axes = new Map<string, number>();
  #isPushedFurther = false;

  /** Sees every event of a pad, before any listener can stop it. */
  follow(event: EventController): void {
    const change = controlChangeOf(event);
    const source = this.#held?.source;
    if (change && event.axis) {
      const before = this.#axes.get(change.id) ?? 0;
      this.#isPushedFurther = before * event.value <= 0 || Math.abs(event.value) > Math.abs(before);
      this.#axes.set(change.id, event.value);
    }
    if (source?.pad !== event.pad) return;
    const isSameControl = event.axis === source.axis && event.button === source.button;
    const isLetGo = isSameControl && (change?.value ?? 0) * Math.sign(source.value) < STICK_RELEASE_POINT;
    if (isLetGo || event.type === 'controllerDisconnected') this.stop();
  }

  /** Whether this event moves a stick that already holds a direction. */
  continuesHold({ axis, pad }: EventController): boolean {
    const source = this.#held?.source;
    return !!axis && !!source?.axis && source.pad === pad;
  }

  /** Whether the event that was just followed is a press. A stick on its way back from a diagonal presses nothing. */
  isPress({ axis }: EventController): boolean {
    return !axis || this.#isPushedFurther;
  }

  start(held: HeldDirection): void {
    this.#held = held;
    this.#wait = FIRST_DELAY;
  }

  stop(): void {
    this.#held = null;
  }

  /** @returns The direction if it is due again. Even a long frame gives only one step. */
  tick(seconds: number): HeldDirection | null {
    if (!this.#held || (this.#wait -= seconds) > 1e-9) return null;
    this.#wait = Math.max(this.#wait + INTERVAL, INTERVAL / 2);
    return this.#held;
  }
}
