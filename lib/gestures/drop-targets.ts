import { guard } from '../core/errors.js';
import { EventPointer, type GestureDetail, type Hit, type Pointer } from '../events/event-pointer.js';
import type { RouteHost } from '../listeners/route.js';
import { isWithin } from '../scene/draw-order.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Press } from './arena.js';
import { emit } from './emit.js';
import type { PointerCallbacks, PointerRegistration } from './pointer-callbacks.js';
import { pathTo, reachesAt } from './pointer-path.js';

export function isDropTarget({ onDragEnter, onDragOver, onDragLeave, onDrop }: Partial<PointerCallbacks>): boolean {
  return (onDragEnter ?? onDragOver ?? onDragLeave ?? onDrop) !== undefined;
}

/** Whether a drop target wants a node. `pointer.hit` is what the pointer is over. */
export function acceptsDrop(
  host: RouteHost,
  { listener, node }: PointerRegistration,
  pointer: Pointer,
  dragged: SceneNode,
): boolean {
  const ask = (): unknown => listener.accepts?.(new EventPointer('dragOver', pointer, node, { dragged }));
  return !listener.accepts || !!guard(ask, host.report);
}

/** What a drag is over. `target` is null if nothing there takes it. */
export interface DropSearch {
  target: PointerRegistration | null;
  hit: Hit | null;
  readonly refusers: PointerRegistration[];
}

/**
 * Looks under a press, from the top layer down, for a target that accepts the dragged node.
 * @param moved - The node that the drag moves. It and its descendants hide nothing from the search.
 */
export function findDropTarget(press: Press, dragged: SceneNode, moved: SceneNode): DropSearch {
  const search: DropSearch = { target: null, hit: null, refusers: [] };
  const isMoved = (node: SceneNode): boolean =>
    (node.$scene === moved.$scene && isWithin(node, moved)) || isCarried(node);
  let isBelow = false;
  for (const host of press.source.locked ? [] : (press.$host.layer?.dispatchers() ?? [press.$host])) {
    for (const { hit, path, covers } of host.enabled ? reachesAt(host, press.point, press.pointerType, isMoved) : []) {
      search.hit = hit;
      for (const candidate of path) {
        if (!isDropTarget(candidate.listener)) continue;
        if (acceptsDrop(host, candidate, pointerOver(press, hit), dragged)) return { ...search, target: candidate };
        search.refusers.push(candidate);
      }
      if (covers) return search;
    }
    // No layer above the drag's own blocks, or the drag would not be searching.
    isBelow ||= host === press.$host;
    if (isBelow && host.layer?.blocks(press.source)) break;
  }
  return search;
}

/** Whether another pointer is dragging the node. A drop target inside something dragged, such as a list, still counts. */
function isCarried(node: SceneNode): boolean {
  const first = pathTo(node).find(({ listener }) => isDropTarget(listener) || listener.$drags.size);
  return !!first && !isDropTarget(first.listener);
}

/** A pointer as it is now, but over another hit. */
export function pointerOver({ id, pointerType, point, source, start, button, clickCount }: Pointer, hit: Hit): Pointer {
  return { id, pointerType, point, source, start, button, clickCount, hit };
}

/** Tells drop targets of one drag. Each target that the drag enters, it leaves exactly once. */
export class DropTracker {
  /** The target that the drag is over. */
  target: PointerRegistration | null = null;
  readonly #detail: { readonly dragged: SceneNode };
  #isOver = false;

  constructor(dragged: SceneNode) {
    this.#detail = { dragged };
  }

  /** `hasMoved` is false where only the scene may have changed, which is no reason for another `onDragOver`. */
  moveTo(target: PointerRegistration | null, pointer: Pointer, hasMoved: boolean): void {
    const isNew = target !== this.target;
    if (isNew) this.#leave(pointer);
    // Each callback may end the drag or silence the target.
    const isOpen = (): boolean => !this.#isOver && !!target?.hears;
    if (target && isNew && isOpen()) emit((this.target = target), 'dragEnter', pointer, this.#detail);
    if (target && (isNew || hasMoved) && isOpen()) emit(target, 'dragOver', pointer, this.#detail);
  }

  /** Ends the drag: the drop unless it is cancelled, the owner's `onDragEnd`, and the leave. `over` has the target's hit. */
  end(owner: PointerRegistration, pointer: Pointer, over: Pointer, detail: GestureDetail): void {
    const target = !detail.cancelled && this.target?.hears ? this.target : null;
    this.#isOver = true;
    if (target) emit(target, 'drop', over, this.#detail);
    emit(owner, 'dragEnd', pointer, { ...detail, ...this.#detail, dropTarget: target?.node });
    this.#leave(over);
  }

  #leave(pointer: Pointer): void {
    const { target } = this;
    this.target = null;
    if (target) emit(target, 'dragLeave', pointerOver(pointer, { node: target.node }), this.#detail);
  }
}
