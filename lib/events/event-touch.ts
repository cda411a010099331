import { checkOneOf } from '../core/checks.js';
import { HANDLED } from './event-base.js';
import { EventCategory } from './event-category.js';
import { EventInput, type InputInit } from './event-input.js';
import type { TouchPoint } from './touch-point.js';

const TYPES = ['touchBegan', 'touchMoved', 'touchEnded', 'touchCancelled'] as const;
export type TouchEventType = (typeof TYPES)[number];

export interface TouchInit extends InputInit {
  locked?: boolean;
}

/** One phase of one or more fingers. It is `handled` once it is stopped, or once every finger is consumed. */
export class EventTouch extends EventInput {
  readonly type: TouchEventType;
  /** The fingers that changed. */
  readonly touches: readonly TouchPoint[];
  /** True for the left button of a mouse under pointer lock, which points at nothing. */
  readonly locked: boolean;
  /** @internal The fingers down, as seen by whoever tracked this event. */
  $down: ReadonlyMap<number, TouchPoint> | null = null;
  /** @internal The ids of the consumed fingers. It stays null in a one-finger event, where `handled` says it all. */
  $consumed: number[] | null = null;
  /** @internal The finger that is being offered now. */
  $touch: TouchPoint;
  /** Where the dispatches stood that are waiting for a callback which passed this event on. */
  #suspended: [TouchPoint, number[] | null][] | undefined;

  constructor(type: TouchEventType, touches: readonly TouchPoint[], init?: TouchInit) {
    super(init);
    this.type = checkOneOf('The touch event type', type, TYPES);
    const first = touches[0];
    if (!first) throw new TypeError('An EventTouch has no touches. Pass an array of at least one TouchPoint.');
    this.touches = touches;
    this.$touch = first;
    this.locked = init?.locked ?? false;
  }

  get categories(): number {
    return EventCategory.Input | EventCategory.Touch;
  }

  /** Every finger that is down now, changed or not. */
  get allTouches(): TouchPoint[] {
    return [...(this.$down?.values() ?? [])];
  }

  /** Hides one finger from later layers and leaves them the others. */
  consume(touch: TouchPoint): void {
    if (this.touches.length > 1) {
      this.$consumed ??= [];
      if (!this.$consumed.includes(touch.id)) this.$consumed.push(touch.id);
      if (this.$consumed.length < this.touches.length) return;
    }
    this.stopPropagation();
  }

  isConsumed(touch: TouchPoint): boolean {
    return this.handled || (this.$consumed?.includes(touch.id) ?? false);
  }

  override toString(): string {
    return `${this.type} ${this.touches.join(', ')}`;
  }

  /** @internal */
  override $start(bits: number): number {
    const outer = super.$start(bits);
    if (outer) (this.#suspended ??= []).push([this.$touch, this.$consumed]);
    this.$consumed = null;
    return outer;
  }

  /** @internal */
  override $finish(outer: number): void {
    super.$finish(outer);
    const suspended = outer && this.#suspended?.pop();
    if (!suspended) return;
    const consumed = this.$consumed;
    [this.$touch, this.$consumed] = suspended;
    for (const touch of this.touches) if (consumed?.includes(touch.id)) this.consume(touch);
  }

  /** @internal A stop while one finger is being offered concerns that finger only. */
  $confineStop(touch: TouchPoint): void {
    if (!this.handled) return;
    this.$state &= ~HANDLED;
    this.consume(touch);
  }

  /** @internal */
  get $lifts(): boolean {
    return this.type === 'touchEnded' || this.type === 'touchCancelled';
  }
}
