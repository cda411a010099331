import { watchRejection } from '../core/errors.js';
import { distance, type Point } from '../core/geometry.js';
import type { Hold, Pairing } from '../devices/pairing.js';
import type { EventMouse, MouseButton } from '../events/event-mouse.js';
import type { Hit } from '../events/event-pointer.js';
import type { EventTouch } from '../events/event-touch.js';
import type { PointerType, TouchPoint } from '../events/touch-point.js';
import { Arena, type Press, type Recognizer } from '../gestures/arena.js';
import type { ClickCounter } from '../gestures/click-counter.js';
import { recognizeClick } from '../gestures/click.js';
import { recognizeDrag } from '../gestures/drag.js';
import { pointerOver } from '../gestures/drop-targets.js';
import { emit } from '../gestures/emit.js';
import { recognizeLongPress } from '../gestures/long-press.js';
import { secondsBetween, type Moment } from '../gestures/moment.js';
import { recognizePinch } from '../gestures/pinch.js';
import type { PointerRegistration } from '../gestures/pointer-callbacks.js';
import type { Reach } from '../gestures/pointer-path.js';
import { settingsOf, type GestureSettings } from '../gestures/settings.js';
import type { RouteHost } from '../listeners/route.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Hover } from './hover.js';
import { isOnTarget } from './on-target.js';

const RECOGNIZERS: readonly Recognizer[] = [recognizePinch, recognizeDrag, recognizeLongPress, recognizeClick];

function recognizersOf({ listener }: PointerRegistration): readonly Recognizer[] {
  const { recognizers } = listener as { recognizers?: readonly Recognizer[] };
  return recognizers ? [...recognizers, ...RECOGNIZERS] : RECOGNIZERS;
}

/** What the presses of one dispatcher share. */
export interface PressContext {
  readonly host: RouteHost;
  readonly pairing: Pairing<PointerPress, PointerRegistration>;
  readonly clicks: ClickCounter;
  /** The seconds that frames have covered. */
  readonly frameTime: number;
  /** How many times a finger or a mouse button has gone down. */
  readonly pressCount: number;
  pressesDown(test: (press: PointerPress) => boolean): PointerPress[];
}

/** One finger or mouse button, from its press on a node until every listener that heard it has had its end. */
export class PointerPress implements Press {
  readonly id: number;
  readonly pointerType: PointerType;
  readonly button: MouseButton;
  readonly hit: Hit;
  readonly start: Point;
  readonly began: Moment;
  readonly serial: number;
  readonly settings: GestureSettings;
  /** False for a press on a node that lets it through. */
  readonly covers: boolean;
  readonly hover: Hover;
  readonly hold: Hold<PointerPress, PointerRegistration>;
  readonly arena: Arena = new Arena(this, recognizersOf);
  readonly $host: RouteHost;
  $innermost: SceneNode | undefined;
  point: Point;
  source: EventTouch | EventMouse;
  clickCount: number;
  hasMoved = false;
  /** The dispatcher was disabled, or its layer popped, perhaps half way through the release. */
  isInterrupted = false;
  readonly #context: PressContext;
  readonly #startedAlone: boolean;
  /** At the release, the listeners that have heard `onPointerUp`. */
  #released: PointerRegistration[] | null = null;

  constructor(
    context: PressContext,
    touch: TouchPoint,
    { hit, covers }: Reach,
    source: EventTouch | EventMouse,
    hover: Hover,
  ) {
    this.#context = context;
    this.$host = context.host;
    this.id = touch.id;
    this.pointerType = touch.pointerType;
    this.button = ('button' in source && source.button) || 'left';
    this.hit = hit;
    this.covers = covers;
    this.settings = settingsOf(context.host);
    this.start = this.point = touch;
    this.source = source;
    this.began = this.#now;
    this.serial = context.pressCount;
    this.hover = hover;
    this.#startedAlone = !('$down' in source && (source.$down?.size ?? 0) > 1);
    this.clickCount = this.#startedAlone ? context.clicks.countOf(this) : 1;
    this.hold = context.pairing.begin(this, this);
  }

  get seconds(): number {
    return secondsBetween(this.began, this.#now);
  }

  others(): PointerPress[] {
    return this.#context.pressesDown((press) => press !== this);
  }

  /** Tells the listeners on the path that the press went down, and then opens the arena to their gestures. */
  begin(path: readonly PointerRegistration[]): void {
    for (const registration of path) {
      if (this.hold.isOver) return;
      if (!registration.hears || registration.isSpent) continue;
      this.hold.owed.add(registration);
      if (registration.node.$depth > (this.$innermost?.$depth ?? -1)) this.$innermost = registration.node;
      for (const observer of this.$host.observers) observer.claimed?.(registration, this.source);
      if (emit(registration, 'pointerDown', this)?.handled) break;
    }
    this.arena.$open();
  }

  moveTo(point: Point, source: EventTouch | EventMouse): void {
    this.point = point;
    this.source = source;
    this.hasMoved ||= distance(this.start, point) > this.settings.slop;
  }

  /** The player let go. Gestures end first, then the listeners hear `onPointerUp`, and last comes the click. */
  release(): void {
    const { owed } = this.hold;
    const released = [];
    this.hold.isOver = true;
    this.arena.$tell('released');
    for (const registration of owed) {
      owed.delete(registration);
      released.push(registration);
      const event = emit(registration, 'pointerUp', this);
      if (registration.isSpent) registration.spend();
      if (event?.handled) break;
    }
    this.#released = released;
    try {
      if (!this.isInterrupted) watchRejection(this.arena.$firstLeft(released)?.unopposed(this), this.$host.report);
    } catch (error) {
      this.$host.report(error);
    }
    this.arena.$cancel(
      (entry) => entry !== this.arena.winner && entry.gesture?.cancelled !== undefined && !entry.gesture.released,
    );
  }

  /** Ends the press for a listener that has just been taken out of `hold.owed`. */
  cancelFor(registration: PointerRegistration, source?: EventTouch | EventMouse): void {
    this.arena.$cancel(({ owner }) => owner === registration);
    const cause = source ?? { time: this.source.time, synthetic: true };
    emit(registration, 'pointerCancel', { ...pointerOver(this, this.hit), source: cause });
    if (registration.isSpent) registration.spend();
  }

  $listeners(): PointerRegistration[] {
    if (this.#released) return this.#released;
    // A loop is several times faster than spreading a set.
    const listeners = [];
    for (const registration of this.hold.owed) listeners.push(registration);
    return listeners;
  }

  $takeOver(owner: PointerRegistration): void {
    // This press is no second click, and the first should come before the gesture.
    this.#context.clicks.deliverDue(this.#context.pressCount, this.#context.pairing.holds);
    for (const registration of this.hold.owed) {
      if (registration.node.$depth > owner.node.$depth && this.hold.owed.delete(registration))
        this.cancelFor(registration);
    }
  }

  $isOnTarget(): boolean {
    // What passes through cannot tell a tap from a drag or a pinch of the node beneath.
    if (!this.covers && (this.hasMoved || !this.#stayedAlone)) return false;
    return !this.source.locked && !this.$isBlocked() && isOnTarget(this.$host, this, this.hover);
  }

  $isBlocked(): boolean {
    return this.$host.layer?.isBlocked(this.source) ?? false;
  }

  $countClick(): ClickCounter {
    const stayedAlone = this.#stayedAlone;
    if (!stayedAlone) this.clickCount = 1;
    this.#context.clicks.count(this, stayedAlone && !this.hasMoved);
    return this.#context.clicks;
  }

  get #stayedAlone(): boolean {
    return this.#startedAlone && this.serial === this.#context.pressCount;
  }

  get #now(): Moment {
    return { frames: this.#context.frameTime, events: this.source.time };
  }
}
