import { distance, type Point } from '../core/geometry.js';
import type { Registration } from '../dispatch/registration.js';
import { emit, settingsOf } from './pointer-delivery.js';
import type { Press } from './press.js';

/** How far a press may wobble and still count as staying put. */
export const SLOP = 8;

/** A drag or a pinch. It has one owner, and ends exactly once. */
export interface Gesture {
  readonly owner: Registration;
  move(press: Press): void;
  end(press: Press, cancelled: boolean): void;
}

export class Drag implements Gesture {
  readonly owner: Registration;

  /** Starts a drag if the press has moved far enough for a listener that wants one. */
  static attempt(press: Press): void {
    const dx = Math.abs(press.point.x - press.origin.x);
    const dy = Math.abs(press.point.y - press.origin.y);
    const owner = press.holders.find((holder) => {
      const { onDragStart, onDrag, onDragEnd, dragAxis } = settingsOf(holder);
      const wrongAxis = dragAxis === (dx > dy ? 'y' : 'x');
      return (onDragStart ?? onDrag ?? onDragEnd) && !wrongAxis && holder.hears && press.isFor(holder);
    });
    if (!owner || distance(press.origin, press.point) <= (settingsOf(owner).dragThreshold ?? SLOP)) return;
    press.giveTo(owner);
    if (!press.isFreeFor(owner)) return;
    const drag = (press.gesture = new Drag(owner));
    emit(owner, 'dragStart', press);
    if (press.gesture === drag) drag.move(press);
  }

  constructor(owner: Registration) {
    this.owner = owner;
  }

  move(press: Press): void {
    const { origin, point } = press;
    // Fingers that drag one node together share the movement, so that it follows their middle.
    let fingers = 0;
    for (const other of press.all.values()) if (other.gesture?.owner === this.owner) fingers++;
    const from =
      fingers < 2
        ? origin
        : { x: point.x + (origin.x - point.x) / fingers, y: point.y + (origin.y - point.y) / fingers };
    press.origin = press.point;
    if (this.owner.hears) emit(this.owner, 'drag', press, { from });
  }

  end(press: Press, cancelled: boolean): void {
    // A release can be somewhere that no move reported.
    if (!cancelled && distance(press.origin, press.point) > 0) this.move(press);
    if (press.gesture !== this) return;
    press.gesture = null;
    emit(this.owner, 'dragEnd', press, { cancelled });
  }
}

export class Pinch implements Gesture {
  readonly owner: Registration;
  readonly #a: Press;
  readonly #b: Press;
  readonly #firstSpan: number;
  #angle: number;
  #centre: Point;
  #scale = 1;
  #rotation = 0;

  /** The innermost listener that may pinch with both presses. A finger that is dragging something else is not free. */
  static ownerFor(a: Press, b: Press): Registration | undefined {
    if (a === b || a.id < 0 || b.id < 0) return undefined;
    return a.holders.find((holder) => {
      const { onPinchStart, onPinch, onPinchEnd } = settingsOf(holder);
      const isFree = ({ gesture }: Press): boolean =>
        !gesture || (gesture instanceof Drag && gesture.owner.node === holder.node);
      return (
        (onPinchStart ?? onPinch ?? onPinchEnd) && holder.hears && b.holders.includes(holder) && isFree(a) && isFree(b)
      );
    });
  }

  /** Starts the pinch once either finger has moved. */
  static attempt(owner: Registration, a: Press, b: Press): void {
    if (distance(a.origin, a.point) <= SLOP && distance(b.origin, b.point) <= SLOP) return;
    const pinch = new Pinch(owner, a, b);
    for (const press of [a, b]) {
      press.gesture?.end(press, true);
      press.giveTo(owner);
    }
    if (!a.isFreeFor(owner) || !b.isFreeFor(owner)) return;
    a.gesture = b.gesture = pinch;
    emit(owner, 'pinchStart', a, { point: pinch.#centre });
    if (a.gesture === pinch) pinch.move(a);
  }

  constructor(owner: Registration, a: Press, b: Press) {
    this.owner = owner;
    this.#a = a;
    this.#b = b;
    this.#firstSpan = spanOf(a.origin, b.origin);
    this.#angle = angleOf(a.origin, b.origin);
    this.#centre = centreOf(a.origin, b.origin);
  }

  move(press: Press): void {
    const [a, b, from] = [this.#a.point, this.#b.point, this.#centre];
    const scale = spanOf(a, b) / this.#firstSpan;
    const deltaScale = scale / this.#scale;
    const turn = angleOf(a, b) - this.#angle;
    this.#scale = scale;
    this.#angle += turn;
    this.#rotation += turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
    const point = (this.#centre = centreOf(a, b));
    if (this.owner.hears)
      emit(this.owner, 'pinch', press, { point, from, scale, deltaScale, rotation: this.#rotation });
  }

  end(press: Press, cancelled: boolean): void {
    this.#a.gesture = this.#b.gesture = null;
    // The fingers that stay may go on as a drag or a new pinch, from where they are now.
    for (const finger of press.all.values()) finger.origin = finger.point;
    emit(this.owner, 'pinchEnd', press, {
      point: this.#centre,
      scale: this.#scale,
      rotation: this.#rotation,
      cancelled,
    });
  }
}

/** Never 0, so that scales stay finite when two fingers meet. */
function spanOf(a: Point, b: Point): number {
  return Math.max(distance(a, b), 1);
}

function angleOf(a: Point, b: Point): number {
  return Math.atan2(b.y - a.y, b.x - a.x);
}

function centreOf(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
