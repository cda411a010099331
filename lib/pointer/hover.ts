import type { Point } from '../core/geometry.js';
import type { Hit, Pointer } from '../events/event-pointer.js';
import type { PointerType } from '../events/touch-point.js';
import type { Press } from '../gestures/arena.js';
import { bubble, emit } from '../gestures/emit.js';
import type { PointerRegistration } from '../gestures/pointer-callbacks.js';
import { reachesAt, type Reach } from '../gestures/pointer-path.js';
import type { RouteHost } from '../listeners/route.js';
import { pickerOf } from '../picking/picker.js';
import type { SceneNode } from '../scene/scene-node.js';

/** A pointer whose hit is not known yet. */
export type Position = Pick<Pointer, 'id' | 'point' | 'source'> & { readonly pointerType: PointerType };

/** What one pointer is over. Every listener that it enters, it leaves exactly once. */
export class Hover {
  /** Null while the pointer is away. */
  position: Position | null = null;
  reaches: readonly Reach[] = [];
  /** The listeners of all the `reaches`. */
  path: readonly PointerRegistration[] = [];
  readonly #host: RouteHost;
  /** The listeners that have been entered and are owed a leave. */
  #entered: Set<PointerRegistration> | null = null;
  #lastPosition: Position | null = null;
  /** The picker's version when `reaches` were found. NaN equals none. */
  #version = NaN;
  #refreshQueued = false;

  constructor(host: RouteHost) {
    this.#host = host;
  }

  /** Moves the pointer, or with null takes it away. `known` spares the hit test where the caller has just made one. */
  moveTo(position: Position | null, known?: Reach[]): void {
    const version = position ? (pickerOf(this.#host).version ?? NaN) : 0;
    if (position?.point === this.position?.point && version === this.#version) return;
    this.#version = version;
    this.position = position;
    this.#lastPosition = position ?? this.#lastPosition;
    this.reaches = position ? (known ?? reachesAt(this.#host, position.point, position.pointerType)) : [];
    this.#follow(this.reaches);
  }

  /** Follows the scene under a pointer that has not moved. It costs nothing if the scene has not changed. */
  refresh(): void {
    this.moveTo(this.position);
  }

  /** Whether the latest hit test was at this point, found this node, and still holds. That spares the caller another. */
  isKnownOver(node: SceneNode, { x, y }: Point): boolean {
    const point = this.position?.point;
    if (point?.x !== x || point.y !== y || pickerOf(this.#host).version !== this.#version) return false;
    return this.reaches.some(({ hit }) => hit.node === node);
  }

  /** Calls `onPointerMove` once on each listener that the pointer is pressed on or is over. */
  reportMove(presses: readonly Press[]): void {
    const isTold = (registration: PointerRegistration): boolean =>
      presses.some((press) => press.$listeners().includes(registration));
    for (const press of presses) bubble(press.$listeners(), 'pointerMove', press);
    for (const { hit, path } of this.reaches) {
      const listening = path.filter((registration) => registration.listener.onPointerMove && !isTold(registration));
      if (this.position && listening.length > 0) bubble(listening, 'pointerMove', over(this.position, hit));
    }
  }

  /** A listener that stops hearing is left without waiting for a frame, so that nothing holds on to its node. */
  listenerChanged(registration: PointerRegistration): void {
    this.#version = NaN;
    if (registration.hears || this.#refreshQueued) return;
    if (!this.reaches.some(({ hit, path }) => hit.node === registration.node || path.includes(registration))) return;
    this.#refreshQueued = true;
    this.#host.later(() => {
      this.#refreshQueued = false;
      this.refresh();
    });
  }

  #follow(reaches: readonly Reach[]): void {
    const path = (this.path = reaches.length === 1 ? (reaches[0]?.path ?? []) : reaches.flatMap((reach) => reach.path));
    // A callback may move the pointer again, and then that move does the rest.
    if (this.#entered?.size) {
      const staying = new Set(path);
      for (const registration of [...this.#entered].reverse()) {
        if (this.path === path && !staying.has(registration) && this.#entered.delete(registration))
          this.#emit(registration, 'pointerLeave', { node: registration.node });
      }
    }
    for (const { hit, path: listeners } of reaches) {
      const listening = listeners.filter(wantsHover);
      if (listening.length > 1) listening.reverse().sort((a, b) => a.node.$depth - b.node.$depth);
      for (const registration of listening) {
        if (this.path !== path || !registration.hears || this.#entered?.has(registration)) continue;
        (this.#entered ??= new Set()).add(registration);
        this.#emit(registration, 'pointerEnter', hit);
      }
    }
  }

  #emit(registration: PointerRegistration, type: 'pointerEnter' | 'pointerLeave', hit: Hit): void {
    if (this.#lastPosition) emit(registration, type, over(this.#lastPosition, hit));
  }
}

/** Spreading the position would cost more than the rest of the event. */
function over({ id, pointerType, point, source }: Position, hit: Hit): Pointer {
  return { id, pointerType, point, source, hit };
}

function wantsHover({ listener }: PointerRegistration): boolean {
  return (listener.onPointerEnter ?? listener.onPointerLeave) !== undefined;
}
