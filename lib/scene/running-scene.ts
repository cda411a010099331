import type { Ref } from '../core/ref.js';
import { DirtySet } from './dirty-set.js';
import type { SceneNode } from './scene-node.js';

/** What a scene needs from the dispatcher that runs it. */
export interface SceneObserver {
  /** The tree is whole again after a change, so users' code may run. */
  settle(): void;
  /** Makes several changes, and then settles. */
  batch(changes: () => void): void;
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
  /** What `drawOrderOf` last found, until the next change. */
  drawOrder: SceneNode[] | null = null;

  constructor(observer: SceneObserver) {
    this.observer = observer;
  }
}

/** Every node of a scene, back to front. One walk serves all who ask until the next change. */
export function drawOrderOf(scene: RunningScene): readonly SceneNode[] {
  return (scene.drawOrder ??= scene.root?.$listInDrawOrder() ?? []);
}
