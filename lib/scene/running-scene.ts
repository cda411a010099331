import type { Ref } from '../core/ref.js';
import { DirtySet } from './dirty-set.js';
import { linkAncestors, listInDrawOrder } from './draw-order.js';
import { refreshAttachments } from './node-attachment.js';
import type { SceneNode } from './scene-node.js';
import { listSubtree } from './subtree.js';

/** What a scene needs from the dispatcher that runs it. */
export interface SceneObserver {
  /** The tree is whole again after a change, so users' code may run. */
  settle(): void;
  /** Releases a reference as soon as no dispatch is running. */
  release(ref: Ref): void;
  report(error: unknown): void;
}

/** What a spatial index hears. None of these may run users' code. */
export interface GeometryObserver {
  nodeEntered(node: SceneNode): void;
  nodeLeft(node: SceneNode): void;
  /** The node's area moved, and with it those of its descendants. */
  nodeMoved(node: SceneNode): void;
}

/** The tree that a dispatcher runs, and what has changed in it. It forgets a node the moment that the node leaves. */
export class RunningScene {
  root: SceneNode | null = null;
  size = 0;
  /** Grows whenever something that nodes inherit may have changed. */
  geometryVersion = 0;
  /** Grows whenever the draw order may have changed. */
  orderVersion = 0;
  geometryObserver: GeometryObserver | null = null;
  /** The roots of the subtrees that have changed place in the draw order. */
  readonly reordered = new DirtySet<SceneNode>(
    (node) => node.$reorderSlot,
    (node, slot) => (node.$reorderSlot = slot),
  );
  readonly observer: SceneObserver;
  #drawOrder: SceneNode[] | null = null;

  constructor(observer: SceneObserver) {
    this.observer = observer;
  }

  /** Every node, back to front. One walk serves all callers until the next change. */
  get drawOrder(): readonly SceneNode[] {
    return (this.#drawOrder ??= this.root ? listInDrawOrder(this.root, true) : []);
  }

  run(root: SceneNode | null): void {
    const previous = this.root;
    if (root === previous) return;
    if (root && (root.$parent ?? root.$scene)) {
      throw new Error(
        `${String(root)} has a parent or runs in another dispatcher. Detach it, or stop that scene, first.`,
      );
    }
    this.root = root?.retain() ?? null;
    const left = previous ? this.leave(previous) : [];
    runSceneHooks(root ? left.concat(this.enter(root)) : left, this.observer);
    if (previous) this.observer.release(previous);
  }

  reorder(node: SceneNode): void {
    this.reordered.add(node);
    this.#orderChanged();
  }

  /** Brings a subtree in, without running users' code. Pass what it returns to `runSceneHooks`. */
  enter(root: SceneNode): SceneNode[] {
    const nodes = listSubtree(root);
    for (const node of nodes) {
      node.$scene = this;
      linkAncestors(node);
      this.geometryObserver?.nodeEntered(node);
      refreshAttachments(node);
    }
    this.size += nodes.length;
    this.#orderChanged();
    return nodes;
  }

  /** Takes a subtree out, without running users' code. Pass what it returns to `runSceneHooks`. */
  leave(root: SceneNode): SceneNode[] {
    const nodes = listSubtree(root).reverse();
    for (const node of nodes) {
      node.$scene = node.$world = null;
      node.$jump = node;
      node.$paused = false;
      this.reordered.delete(node);
      refreshAttachments(node);
      this.geometryObserver?.nodeLeft(node);
    }
    this.size -= nodes.length;
    this.#orderChanged();
    return nodes;
  }

  /** A subtree got a new parent in this same scene. */
  relocate(root: SceneNode): void {
    for (const node of listSubtree(root)) linkAncestors(node);
    this.reorder(root);
    this.geometryVersion++;
    this.geometryObserver?.nodeMoved(root);
  }

  #orderChanged(): void {
    this.orderVersion++;
    this.#drawOrder = null;
  }
}

/** Calls `onExit` and `onEnter`. They alternate strictly on each node, whatever earlier hooks did to the tree. */
export function runSceneHooks(nodes: readonly SceneNode[], observer: SceneObserver, enters = true): void {
  observer.settle();
  for (const node of nodes) {
    while (node.$enteredScene !== node.$scene && (enters || node.$enteredScene)) {
      node.$enteredScene = node.$enteredScene ? null : node.$scene;
      try {
        if (node.$enteredScene) node.onEnter();
        else node.onExit();
      } catch (error) {
        observer.report(error);
      }
    }
  }
}
