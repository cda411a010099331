import type { Ref } from '../core/ref.js';
import type { DirtySet } from './dirty-set.js';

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
export interface GeometryObserver<Node> {
  nodeEntered(node: Node): void;
  nodeLeft(node: Node): void;
  /** The node has a new geometry or a new parent. A move that it could write into its `positions` is not told. */
  nodeChanged(node: Node): void;
}

/** Copies a renderer's objects onto their nodes, when those are about to be read. The dispatcher's `Picker` is one. */
export interface NodeSource<Node> {
  refresh?(node: Node | null): void;
  /** @internal */
  $refreshOrder?(listeners: object): void;
}

/**
 * The tree that a dispatcher runs, and what has changed in it. It forgets a node the moment that the node leaves.
 * `Node` is `SceneNode`, and `Tree` is the `TreeNode` behind one.
 */
export abstract class SceneState<Node, Tree> {
  root: Node | null = null;
  size = 0;
  /** Grows whenever a node's place, area, visibility or clipping has changed. */
  geometryVersion = 0;
  /** Grows whenever something that nodes inherit may have changed. */
  worldVersion = 0;
  /** Grows whenever the draw order may have changed. */
  orderVersion = 0;
  /** Counts the searches of the index, which measures time in them. */
  searches = 0;
  geometryObserver: GeometryObserver<Tree> | null = null;
  source: NodeSource<Node> | null = null;
  /** The roots of the subtrees that have changed place in the draw order. */
  abstract readonly reordered: DirtySet<Tree>;
  readonly observer: SceneObserver;
  /** What `dataInDrawOrder` last found, until the next change. */
  drawOrder: Tree[] | null = null;

  constructor(observer: SceneObserver) {
    this.observer = observer;
  }
}
