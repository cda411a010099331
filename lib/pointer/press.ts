import { distance, type Point } from '../core/geometry.js';
import type { Registration } from '../dispatch/registration.js';
import type { EventMouse, MouseButton } from '../events/event-mouse.js';
import type { EventTouch } from '../events/event-touch.js';
import type { PointerType, TouchPoint } from '../events/touch-point.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Pointer } from './event-pointer.js';
import { Drag, Pinch, SLOP, type Gesture } from './gestures.js';
import type { Hover } from './hover.js';
import type { LayerContext } from './layer-context.js';
import { isHit } from '../picking/node-area.js';
import { bubble, emit, settingsOf } from './pointer-delivery.js';

// Thirty frames of 1/60 add up to a hair under a half.
const LONG_PRESS_SECONDS = 0.5 - 1e-6;

/** A moment on both clocks. Either may stand still: events need not have times, and a dispatcher need not get frames. */
export interface Moment {
  readonly frames: number;
  readonly events: number;
}

export function secondsBetween(from: Moment, to: Moment): number {
  return Math.max(to.frames - from.frames, to.events - from.events);
}

/** One finger or mouse button, from its press on a node until the last listener that heard it has had its end. */
export class Press implements Pointer {
  readonly id: number;
  readonly pointerType: PointerType;
  readonly target: SceneNode;
  readonly button: MouseButton;
  readonly start: Point;
  readonly began: Moment;
  readonly hover: Hover;
  clickCount = 1;
  point: Point;
  source: EventTouch | EventMouse;
  /** What the next step of a drag, or a pinch that starts now, measures from. */
  origin: Point;
  /** Those who hold a claim on the finger, innermost first. */
  holders: Registration[] = [];
  gesture: Gesture | null = null;
  /** Every press in the dispatcher, this one included. */
  readonly all: ReadonlyMap<number, Press>;
  readonly #layer: LayerContext;
  readonly #released: Registration[] = [];
  #mayClick = true;
  #mayLongPress = true;

  constructor(
    touch: TouchPoint,
    button: MouseButton,
    target: SceneNode,
    source: EventTouch | EventMouse,
    began: Moment,
    hover: Hover,
    all: ReadonlyMap<number, Press>,
    layer: LayerContext,
  ) {
    this.#layer = layer;
    this.id = touch.id;
    this.pointerType = touch.pointerType;
    this.target = target;
    this.button = button;
    this.start = this.point = this.origin = touch;
    this.source = source;
    this.began = began;
    this.hover = hover;
    this.all = all;
  }

  /** Whether this press can be a click or a gesture of that listener's. */
  isFor(holder: Registration): boolean {
    return settingsOf(holder).buttons?.includes(this.button) ?? this.button === 'left';
  }

  /** A second finger has landed, and a pinch would measure from now. */
  meet(newcomer: Press): void {
    if (!Pinch.ownerFor(this, newcomer)) return;
    this.origin = this.point;
    this.#mayLongPress = newcomer.#mayLongPress = false;
  }

  /** Cancels the claims of the owner's descendants. Their callbacks may do anything, so ask `isFreeFor` afterwards. */
  giveTo(owner: Registration): void {
    const { claims } = owner.registry;
    this.#mayClick = this.#mayLongPress = false;
    for (const holder of this.holders) {
      if (holder.node === owner.node) break;
      claims.cancelHeldBy(holder, this.id);
    }
    claims.sendCancels();
  }

  /** Whether a gesture of that listener's can start now. */
  isFreeFor(owner: Registration): boolean {
    return !this.gesture && owner.hears && this.holders.includes(owner);
  }

  move(event: EventTouch): void {
    // Every holder is told of the move, and the first does the work.
    if (this.point === event.$touch) return;
    this.#moveTo(event.$touch, event);
    for (const other of this.all.values()) {
      const owner = Pinch.ownerFor(this, other);
      const paired = other !== this && other.gesture !== null && other.gesture === this.gesture;
      if (!owner && !paired) continue;
      // Both fingers may have moved in this one event.
      const touch = event.touches.find(({ id }) => id === other.id);
      if (touch) other.#moveTo(touch, event);
      if (!owner) break;
      Pinch.attempt(owner, this, other);
      return;
    }
    if (this.gesture) this.gesture.move(this);
    else Drag.attempt(this);
  }

  checkLongPress(now: Moment): void {
    if (!this.#mayLongPress || secondsBetween(this.began, now) < LONG_PRESS_SECONDS) return;
    this.#mayLongPress = false;
    if (this.#isInside() && this.#bubble(this.holders, 'longPress')) this.#mayClick = false;
  }

  /** One holder's claim has ended. Returns whether the event should go no further. */
  end(holder: Registration, event: EventTouch, now: Moment): boolean {
    const cancelled = event.type === 'touchCancelled';
    const { source } = this;
    this.#moveTo(cancelled ? this.point : event.$touch, event);
    if (!cancelled) this.checkLongPress(now);
    this.holders = this.holders.filter((other) => other !== holder);
    if (this.gesture?.owner === holder) this.gesture.end(this, cancelled || this.#isBlocked());
    const stopped = emit(holder, cancelled ? 'pointerCancel' : 'pointerUp', this)?.handled ?? false;
    const last = stopped || !this.holders.some((other) => other.hears);
    // One holder's cancel says nothing of the press to the others.
    if (cancelled) this.source = source;
    else this.#released.push(holder);
    if (holder.node === this.target) this.#mayLongPress = false;
    // A press that was cancelled for the node that it hit is no click for the ancestors either.
    if (last && this.#mayClick && this.#released[0]?.node === this.target) {
      this.#mayClick = false;
      if (this.#isInside()) this.#bubble(this.#released, 'click');
    }
    return last;
  }

  /** Whether the next press may count on from this one. */
  get stayedPut(): boolean {
    return distance(this.start, this.point) <= SLOP;
  }

  #moveTo(point: Point, event: EventTouch): void {
    this.point = point;
    this.source = event;
    if (!this.stayedPut) this.#mayLongPress = false;
  }

  #isInside(): boolean {
    return this.target.isRunning && isHit(this.target, this.point) && !this.#isBlocked();
  }

  /** A press still ends beneath a modal that opened meanwhile, but must not act there. */
  #isBlocked(): boolean {
    return this.#layer.isBlocked(this.source);
  }

  #bubble(holders: readonly Registration[], type: 'click' | 'longPress'): boolean {
    return bubble(
      holders.filter((holder) => this.isFor(holder)),
      type,
      this,
    );
  }
}
