import type { Point } from '../core/geometry.js';
import { EventCategory } from './event-category.js';
import { EventInput, type InputInit } from './event-input.js';
import type { MouseButton } from './event-mouse.js';
import type { PointerType, TouchPoint } from './touch-point.js';
import type { SceneNode } from '../scene/scene-node.js';

// prettier-ignore
export type PointerEventType =
  | 'pointerDown' | 'pointerUp' | 'pointerCancel' | 'pointerEnter' | 'pointerLeave' | 'click' | 'longPress'
  | 'dragStart' | 'drag' | 'dragEnd' | 'pinchStart' | 'pinch' | 'pinchEnd' | 'wheel'
  | 'pointerMove' | 'doubleClick' | 'dragEnter' | 'dragOver' | 'dragLeave' | 'drop';

/** What a picker found under a point. A renderer's picker may add to it, as three.js's adds the intersection. */
export interface Hit {
  readonly node: SceneNode;
  /**
   * For a picker whose nodes have no transforms: where the spot that was hit is in the window now, or null while it is
   * hidden. When the spot moves under a resting pointer, a drag gets another `onDrag`.
   */
  locate?(): Point | null;
}

/** What is known of one pointer at one moment. */
export interface Pointer {
  readonly id: number;
  readonly pointerType: EventPointer['pointerType'];
  /** For a press, what it hit as it went down. */
  readonly hit: Hit;
  /** Where it is, in the world. */
  readonly point: Point;
  /** The input event that caused this. */
  readonly source: InputInit;
  readonly start?: Point;
  readonly button?: MouseButton;
  readonly clickCount?: number;
}

/** @internal What a gesture adds. */
export interface GestureDetail {
  readonly point?: Point;
  /** Where the previous event of the gesture was. */
  readonly from?: Point;
  readonly deltaX?: number;
  readonly deltaY?: number;
  readonly scale?: number;
  readonly deltaScale?: number;
  readonly rotation?: number;
  readonly cancelled?: boolean;
  /** In the world, per second. */
  readonly velocity?: Point;
  readonly dragged?: SceneNode;
  readonly dropTarget?: SceneNode | null;
}

/** What a pointer listener hears. Each listener gets its own, in its own node's space. */
export class EventPointer extends EventInput {
  readonly type: PointerEventType;
  /** The node that was hit. `currentTarget` is the listener's own node, which may be an ancestor of it. */
  readonly target: SceneNode;
  /** What the picker found. During a press, it is what the press hit as it went down. */
  readonly hit: Hit;
  /** The finger's id. It is negative for the mouse. */
  readonly pointerId: number;
  /** A click on the focused node comes from `'keyboard'` or `'controller'`, and is at the node's centre. */
  readonly pointerType: PointerType | 'keyboard' | 'controller';
  /** In the world. For a pinch, half way between the fingers. */
  readonly x: number;
  readonly y: number;
  /** In the space of the listener's node. */
  readonly localX: number;
  readonly localY: number;
  /** Where the press began, in the world. */
  readonly startX: number;
  readonly startY: number;
  /** A finger or a pen counts as `'left'`. Null for hover and the wheel. */
  readonly button: MouseButton | null;
  /** 1 for a single press, 2 for the second of a quick pair on the same node, and so on. 0 for hover and the wheel. */
  readonly clickCount: number;
  /**
   * In `onDrag` and `onPinch`, the movement since the last call, in the space of the node's parent: add it to the node's
   * `x` and `y` and the node follows, under any zoom. In `onWheel`, the pixels scrolled.
   */
  readonly deltaX: number;
  readonly deltaY: number;
  /** In a drag, how fast the pointer is going, in the units of `deltaX` per second. It is 0 after a rest. */
  readonly velocityX: number;
  readonly velocityY: number;
  /** In a drag and in a drop target's events, the node that is being dragged. Otherwise null. */
  readonly dragged: SceneNode | null;
  /** In `onDragEnd`, the node that took the drop. Otherwise null. */
  readonly dropTarget: SceneNode | null;
  /** From 0 to 1. Without a sensor it is 0.5 while the pointer is down, and 0 while it hovers. */
  readonly pressure: number;
  /** How far a pen leans to the right and towards the player, in degrees. */
  readonly tiltX: number;
  readonly tiltY: number;
  /** The distance between a pinch's fingers over what it was at first. */
  readonly scale: number;
  /** The factor by which `scale` changed since the last `onPinch`. */
  readonly deltaScale: number;
  /** How far a pinch's fingers have turned, in radians. */
  readonly rotation: number;
  /** True in `onDragEnd` and `onPinchEnd` when the gesture was cut short rather than let go. */
  readonly cancelled: boolean;

  /** @internal */
  constructor(type: PointerEventType, pointer: Pointer, node: SceneNode, detail: GestureDetail | undefined) {
    super(pointer.source);
    const point = detail?.point ?? pointer.point;
    const local = node.convertToNodeSpace(point);
    const delta = detail?.from ? stepInParent(node, detail.from, point) : { x: detail?.deltaX, y: detail?.deltaY };
    const speed = detail?.velocity;
    const velocity = speed && stepInParent(node, point, { x: point.x + speed.x, y: point.y + speed.y });
    const sample: Partial<TouchPoint> = pointer.point;
    this.type = type;
    this.hit = pointer.hit;
    this.target = pointer.hit.node;
    this.pointerId = pointer.id;
    this.pointerType = pointer.pointerType;
    this.x = point.x;
    this.y = point.y;
    this.localX = finite(local.x);
    this.localY = finite(local.y);
    this.startX = (pointer.start ?? point).x;
    this.startY = (pointer.start ?? point).y;
    this.button = pointer.button ?? null;
    this.clickCount = pointer.clickCount ?? 0;
    this.deltaX = delta.x ?? 0;
    this.deltaY = delta.y ?? 0;
    this.velocityX = velocity?.x ?? 0;
    this.velocityY = velocity?.y ?? 0;
    this.dragged = detail?.dragged ?? null;
    this.dropTarget = detail?.dropTarget ?? null;
    this.pressure = sample.pressure ?? (pointer.button ? 0.5 : 0);
    this.tiltX = sample.tiltX ?? 0;
    this.tiltY = sample.tiltY ?? 0;
    this.scale = detail?.scale ?? 1;
    this.deltaScale = detail?.deltaScale ?? 1;
    this.rotation = detail?.rotation ?? 0;
    this.cancelled = detail?.cancelled ?? false;
  }

  get categories(): number {
    return EventCategory.Input;
  }

  override toString(): string {
    return `${this.type} (${this.x}, ${this.y}) on ${String(this.target)}`;
  }
}

/** The step between two world points, in the space of a node's parent. */
function stepInParent({ $parent: parent }: SceneNode, from: Point, to: Point): Point {
  const start = parent?.convertToNodeSpace(from) ?? from;
  const end = parent?.convertToNodeSpace(to) ?? to;
  return { x: finite(end.x - start.x), y: finite(end.y - start.y) };
}

/** A node that is scaled to nothing in the middle of a press has no space of its own. */
function finite(value: number): number {
  return Number.isFinite(value) ? value : 0;
}
