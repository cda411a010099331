import type { Point } from '../core/geometry.js';
import type { Bounds } from '../scene/bounds.js';
import { compareDrawOrder } from '../scene/draw-order.js';
import type { NodeData, RunningScene } from '../scene/running-scene.js';
import type { SceneNode } from '../scene/scene-node.js';
import { listTree } from '../scene/subtree.js';
import { IDENTITY } from '../scene/transform.js';
import { treeWorldOf } from '../scene/world-state.js';
import { BoxKeeper } from './box-keeper.js';
import { spaceOf } from './frame.js';
import { isHit } from './node-area.js';
import { Probe } from './probe.js';
import type { Space } from './space.js';

/** Finds the nodes at a point or in a box, among those that it was asked to include. */
export class SpatialIndex extends BoxKeeper {
  readonly #probe = new Probe();

  /** Follows a node of this scene until it leaves. */
  include(node: SceneNode): void {
    if (node.$scene === this.scene) this.follow(node.$tree);
  }

  /** Follows every node of the scene from now on. */
  includeEveryNode(): void {
    if (this.followsEveryNode) return;
    this.followsEveryNode = true;
    if (this.scene.root) for (const node of listTree(this.scene.root.$tree)) this.follow(node);
  }

  /** The topmost included node that a world point hits, among those that `accepts` agrees to. */
  topmostAt(point: Point, accepts: (node: SceneNode) => boolean): SceneNode | null {
    let top: SceneNode | null = null;
    for (const node of this.candidatesAt(point)) {
      if ((!top || compareDrawOrder(node, top) > 0) && accepts(node) && isHit(node, point)) top = node;
    }
    return top;
  }

  candidatesAt({ x, y }: Point): SceneNode[] {
    return this.candidatesIn({ left: x, top: y, right: x, bottom: y });
  }

  /**
   * Every included node whose area touches a finite world box, and some that only come near it, each once and in no
   * particular order. Clipped nodes are among them. Those that are hidden, scaled to nothing or without an area are not.
   */
  candidatesIn(box: Bounds): SceneNode[] {
    return this.search(box).map((node) => node.owner);
  }

  /** The same, as the nodes' data. */
  search(box: Bounds): NodeData[] {
    this.catchUp();
    const found: NodeData[] = [];
    const restingMovers: NodeData[] = [];
    const restingCarriers: NodeData[] = [];
    this.#searchSpace(this.world.space, box, found);
    for (const movers of this.moverLists) {
      if (this.#aim(box, movers.parent)) movers.search(this.#probe, found);
      movers.sweep(this.scene.searches, restingMovers);
    }
    // The list grows as the carriers in it are opened.
    const candidates: NodeData[] = [];
    for (const node of found) {
      const space = spaceOf(node);
      if (space) this.#searchSpace(space, box, found);
      if (space?.visit(node.movedAt)) restingCarriers.push(node);
      if (node.followed) candidates.push(node);
    }
    for (const node of restingMovers) this.rest(node);
    if (restingCarriers.length > 1) restingCarriers.sort((a, b) => a.depth - b.depth);
    for (const node of restingCarriers) this.stopCarrying(node);
    this.scene.searches++;
    return candidates;
  }

  #searchSpace(space: Space, box: Bounds, found: NodeData[]): void {
    if (this.#aim(box, space.carrier)) for (const grid of space.grids) grid.search(this.#probe, found);
  }

  /** Takes the probe into a node's space, or the world's. Returns false if nothing there can be hit. */
  #aim(box: Bounds, node: NodeData | null): boolean {
    const world = node && treeWorldOf(node);
    return (world?.visible ?? true) && this.#probe.aim(box, world ?? IDENTITY);
  }
}

/** A scene's index, which is made on first use. */
export function indexOf(scene: RunningScene): SpatialIndex {
  const known = scene.geometryObserver;
  return known instanceof SpatialIndex ? known : (scene.geometryObserver = new SpatialIndex(scene));
}
