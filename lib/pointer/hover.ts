import type { Point } from '../core/geometry.js';
import type { ListenerRegistry } from '../dispatch/listener-registry.js';
import type { Registration } from '../dispatch/registration.js';
import type { InputInit } from '../events/event-input.js';
import type { PointerType } from '../events/touch-point.js';
import type { SceneNode } from '../scene/scene-node.js';
import { targetAt } from '../picking/hit-test.js';
import { bubblePath } from '../picking/node-listeners.js';
import { emit, settingsOf } from './pointer-delivery.js';
import { indexOf } from '../picking/spatial-index.js';

/** What one pointer is over. Every listener that it enters, it leaves exactly once. */
export class Hover {
  /** Innermost first. */
  path: readonly Registration[] = [];
  readonly #registry: ListenerRegistry;
  readonly #id: number;
  readonly #pointerType: PointerType;
  /** Only the listeners that want to know. */
  #entered: Set<Registration> | null = null;
  #point: Point | null = null;
  #lastPoint: Point = { x: 0, y: 0 };
  #source: InputInit = {};
  #version = -1;
  #refreshQueued = false;
  #cursor: string | null = null;

  constructor(registry: ListenerRegistry, id: number, pointerType: PointerType) {
    this.#registry = registry;
    this.#id = id;
    this.#pointerType = pointerType;
  }

  /** Moves the pointer, or with null takes it away. `path` spares the hit test where the caller has just made one. */
  moveTo(point: Point | null, source?: InputInit, path?: readonly Registration[]): void {
    const { scene } = this.#registry;
    const version = scene.geometryVersion + scene.orderVersion;
    if (point !== this.#point || version !== this.#version) {
      this.#version = version;
      this.#point = point;
      this.#lastPoint = point ?? this.#lastPoint;
      this.#source = source ?? this.#source;
      this.#follow(path ?? bubblePath(point && targetAt(indexOf(this.#registry.scene), point)));
    }
    if (this.#pointerType === 'mouse') this.#showCursor();
  }

  /** A press moves the pointer, but does not bring back one that a higher layer has taken. */
  dragTo(point: Point, source: InputInit): void {
    if (this.#point) this.moveTo(point, source);
  }

  /** Follows the scene under a pointer that has not moved. It costs nothing if the scene has not changed. */
  refresh(): void {
    this.moveTo(this.#point);
  }

  /** A listener that stops hearing is left without waiting for a frame, so that nothing holds on to its node. */
  hearingChanged(holder: Registration): void {
    this.#version = -1;
    if (holder.hears || this.#refreshQueued || this.path.length === 0 || !this.path.includes(holder)) return;
    this.#refreshQueued = true;
    this.#registry.runner.later(() => {
      this.#refreshQueued = false;
      this.refresh();
    });
  }

  #showCursor(): void {
    const holder = this.path.find((entry) => settingsOf(entry).cursor);
    const cursor = (holder && settingsOf(holder).cursor) ?? null;
    if (cursor !== this.#cursor) this.#registry.feedback?.setHoverCursor((this.#cursor = cursor));
  }

  #follow(path: readonly Registration[]): void {
    this.path = path;
    if (this.#entered?.size) {
      const staying = new Set(path);
      for (const holder of [...this.#entered].reverse()) {
        // A callback may have moved the pointer again, and that move has done the rest.
        if (this.path !== path) return;
        if (!staying.has(holder) && this.#entered.delete(holder)) this.#emit(holder, 'pointerLeave', holder.node);
      }
    }
    const target = path[0]?.node;
    for (
      let index = path.length - 1, holder;
      target && this.path === path && index >= 0 && (holder = path[index]);
      index--
    ) {
      const listener = settingsOf(holder);
      if (!holder.hears || !(listener.onPointerEnter ?? listener.onPointerLeave) || this.#entered?.has(holder))
        continue;
      (this.#entered ??= new Set()).add(holder);
      this.#emit(holder, 'pointerEnter', target);
    }
  }

  #emit(holder: Registration, type: 'pointerEnter' | 'pointerLeave', target: SceneNode | null): void {
    if (!target) return;
    emit(holder, type, {
      id: this.#id,
      pointerType: this.#pointerType,
      target,
      point: this.#lastPoint,
      source: this.#source,
    });
  }
}
