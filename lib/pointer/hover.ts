import type { Hit, Pointer } from '../events/event-pointer.js';
import { emit } from '../gestures/emit.js';
import type { PointerRegistration } from '../gestures/pointer-callbacks.js';
import { coverAt, pathTo } from '../gestures/pointer-path.js';
import type { RouteHost } from '../listeners/route.js';
import { pickerOf } from '../picking/picker.js';

/** A pointer whose hit is not known yet. */
export type Position = Pick<Pointer, 'id' | 'pointerType' | 'point' | 'source'>;

/** What one pointer is over. Every listener that it enters, it leaves exactly once. */
export class Hover {
  /** Null while the pointer is away. */
  position: Position | null = null;
  hit: Hit | null = null;
  path: readonly PointerRegistration[] = [];
  readonly #host: RouteHost;
  /** Only the listeners that want to know. */
  #entered: Set<PointerRegistration> | null = null;
  #lastPosition: Position | null = null;
  /** The picker's version when `hit` was found. NaN equals none. */
  #version = NaN;
  #refreshQueued = false;

  constructor(host: RouteHost) {
    this.#host = host;
  }

  /** Moves the pointer, or with null takes it away. `hit` spares the hit test where the caller has just made one. */
  moveTo(position: Position | null, hit?: Hit): void {
    const version = position ? (pickerOf(this.#host).version ?? NaN) : 0;
    if (position?.point === this.position?.point && version === this.#version) return;
    this.#version = version;
    this.position = position;
    this.#lastPosition = position ?? this.#lastPosition;
    this.hit = hit ?? (position && coverAt(this.#host, position.point));
    this.#follow(pathTo(this.hit?.node));
  }

  /** Follows the scene under a pointer that has not moved. It costs nothing if the scene has not changed. */
  refresh(): void {
    this.moveTo(this.position);
  }

  /** A listener that stops hearing is left without waiting for a frame, so that nothing holds on to its node. */
  listenerChanged(registration: PointerRegistration): void {
    this.#version = NaN;
    if (registration.hears || this.#refreshQueued || !this.hit) return;
    if (registration.node !== this.hit.node && !this.path.includes(registration)) return;
    this.#refreshQueued = true;
    this.#host.later(() => {
      this.#refreshQueued = false;
      this.refresh();
    });
  }

  #follow(path: readonly PointerRegistration[]): void {
    const { hit } = this;
    this.path = path;
    // A callback may move the pointer again, and then that move does the rest.
    if (this.#entered?.size) {
      const staying = new Set(path);
      for (const registration of [...this.#entered].reverse()) {
        if (this.path === path && !staying.has(registration) && this.#entered.delete(registration))
          this.#emit(registration, 'pointerLeave', { node: registration.node });
      }
    }
    for (let index = path.length - 1, registration; index >= 0 && (registration = path[index]); index--) {
      const { onPointerEnter, onPointerLeave } = registration.listener;
      if (!hit || this.path !== path) return;
      if (!registration.hears || !(onPointerEnter ?? onPointerLeave) || this.#entered?.has(registration)) continue;
      (this.#entered ??= new Set()).add(registration);
      this.#emit(registration, 'pointerEnter', hit);
    }
  }

  #emit(registration: PointerRegistration, type: 'pointerEnter' | 'pointerLeave', hit: Hit): void {
    if (this.#lastPosition) emit(registration, type, { ...this.#lastPosition, hit });
  }
}
