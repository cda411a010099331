import { untransformPoint, type Matrix, type Point } from '../core/geometry.js';
import { DirtySet } from '../scene/dirty-set.js';
import { compareDrawOrder } from '../scene/draw-order.js';
import type { RunningScene } from '../scene/running-scene.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { GeometryObserver } from '../scene/scene-state.js';
import { listSubtree } from '../scene/subtree.js';
import { WorldState } from '../scene/tree-node.js';
import { peekWorld, worldOf } from '../scene/world-state.js';
import { BoxGrid } from './box-grid.js';
import { areaOf, isHit, measure, type Bounds } from './node-area.js';

/** A node that takes this many others along when it moves gets a grid of its own, so that it next moves for free. */
const CARRIER_SIZE = 256;

/**
 * Finds the nodes that may be at a point. A move only flags its node; the boxes catch up at the next search. It holds the
 * nodes that it was asked to include, and from `includeEveryNode` on the others too.
 */
export class SpatialIndex implements GeometryObserver<SceneNode> {
  readonly #scene: RunningScene;
  readonly #grids = new Map<SceneNode | null, BoxGrid>();
  readonly #moved = new DirtySet<SceneNode>(
    (node) => node.$moveSlot,
    (node, slot) => (node.$moveSlot = slot),
  );
  readonly #world = new WorldState<SceneNode>();
  readonly #bounds: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };
  #everyNode = false;

  constructor(scene: RunningScene) {
    this.#scene = scene;
  }

  includeEveryNode(): void {
    if (this.#everyNode) return;
    this.#everyNode = true;
    if (this.#scene.root) for (const node of listSubtree(this.#scene.root)) this.include(node);
  }

  /** Follows a node of this scene until it leaves. */
  include(node: SceneNode): void {
    node.$followed = true;
    if (!node.$grid) this.#moved.add(node);
  }

  nodeEntered(node: SceneNode): void {
    if (this.#everyNode) this.include(node);
  }

  nodeMoved(node: SceneNode): void {
    if (node.$moveSlot >= 0) return;
    if (node.$followed || node.$children) this.#moved.add(node);
  }

  nodeLeft(node: SceneNode): void {
    this.#moved.delete(node);
    this.#drop(node);
    node.$movesAsOne = node.$followed = false;
  }

  /** The topmost included node that a world point hits, among those that `accepts` agrees to. */
  topmostAt(point: Point, accepts: (node: SceneNode) => boolean): SceneNode | null {
    let top: SceneNode | null = null;
    for (const node of this.candidatesAt(point)) {
      if ((!top || compareDrawOrder(node, top) > 0) && accepts(node) && isHit(node, point)) top = node;
    }
    return top;
  }

  /** The nodes whose bounding boxes hold a world point, in no particular order. */
  candidatesAt(point: Point): SceneNode[] {
    if (this.#moved.items.length > 0) this.#catchUp();
    const found: SceneNode[] = [];
    for (const grid of this.#grids.values()) {
      const { x, y } = grid.carrier ? untransformPoint(worldOf(grid.carrier), point.x, point.y) : point;
      grid.search(x, y, found);
    }
    return found;
  }

  #catchUp(): void {
    for (const root of this.#moved.items) {
      if (!root.$children || root.$movesAsOne) {
        this.#update(root);
        continue;
      }
      // Flagged descendants get their own turn, so no node is walked twice.
      let nodes = listSubtree(root, (child) => child.$moveSlot < 0 && !child.$parent?.$movesAsOne);
      if (nodes.length > CARRIER_SIZE && isInvertible(worldOf(root))) {
        nodes = listSubtree(root, (child) => !child.$parent?.$movesAsOne);
        root.$movesAsOne = true;
        this.#scene.geometryVersion++;
      }
      for (const node of nodes) this.#update(node);
    }
    this.#moved.take();
  }

  #update(node: SceneNode): void {
    const area = areaOf(node);
    if (!(node.$followed && area.width > 0 && area.height > 0)) {
      this.#drop(node);
      return;
    }
    const world = peekWorld(node, this.#world);
    const { carrier } = world;
    const bounds = measure(area, carrier ? relativeTo(worldOf(carrier), world) : world, this.#bounds);
    pad(bounds);
    const current = node.$grid as BoxGrid | null;
    if (current?.carrier === carrier) {
      current.move(node.$box, bounds);
      return;
    }
    this.#drop(node);
    const grid = (node.$grid = this.#grids.get(carrier) ?? new BoxGrid(carrier));
    this.#grids.set(carrier, grid);
    node.$box = grid.add(node, bounds);
  }

  #drop(node: SceneNode): void {
    const grid = node.$grid as BoxGrid | null;
    if (!grid) return;
    grid.remove(node.$box);
    node.$grid = null;
    if (grid.size === 0) this.#grids.delete(grid.carrier);
  }
}

/** A scene's index, which is made on first use. */
export function indexOf(scene: RunningScene): SpatialIndex {
  const known = scene.geometryObserver;
  return known instanceof SpatialIndex ? known : (scene.geometryObserver = new SpatialIndex(scene));
}

/** With room to spare: undoing a matrix that is nearly flat loses too many digits. */
function isInvertible(m: Matrix): boolean {
  const largest = Math.abs(m.a) + Math.abs(m.b) + Math.abs(m.c) + Math.abs(m.d);
  return Math.abs(m.a * m.d - m.b * m.c) > 1e-9 * largest * (largest + Math.abs(m.e) + Math.abs(m.f));
}

/** A world matrix in a carrier's space. It is NaN where that cannot be told, which `pad` makes an endless box. */
function relativeTo(carrier: Matrix, m: Matrix): Matrix {
  const { a, b, c, d } = carrier;
  const scale = isInvertible(carrier) ? 1 / (a * d - b * c) : NaN;
  const origin = untransformPoint(carrier, m.e, m.f);
  return {
    a: (d * m.a - c * m.b) * scale,
    b: (a * m.b - b * m.a) * scale,
    c: (d * m.c - c * m.d) * scale,
    d: (a * m.d - b * m.c) * scale,
    e: origin.x,
    f: origin.y,
  };
}

/** Rounding must never cost a hit. A box that is too large only costs an exact test. */
function pad(box: Bounds): void {
  const margin = 1e-4 + 1e-7 * (Math.abs(box.left) + Math.abs(box.right) + Math.abs(box.top) + Math.abs(box.bottom));
  const known = margin < Infinity;
  box.left = known ? box.left - margin : -Infinity;
  box.top = known ? box.top - margin : -Infinity;
  box.right = known ? box.right + margin : Infinity;
  box.bottom = known ? box.bottom + margin : Infinity;
}
