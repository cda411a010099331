import type { Intersection, Object3D } from 'three';
import { rectContains, type Point } from '../../core/geometry.js';
import type { Hit } from '../../events/event-pointer.js';
import type { PointerType } from '../../events/touch-point.js';
import { hitListenerOf, isCovering } from '../../gestures/pointer-path.js';
import type { RouteHost } from '../../listeners/route.js';
import type { Picker } from '../../picking/picker.js';
import { listTree } from '../../scene/subtree.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { OwnNodes } from '../own-nodes.js';
import { ExactTest } from './exact-test.js';
import type { NodeTree } from './node-tree.js';
import { isInside, isShown } from './objects.js';
import { RaySearch, type SearchScope } from './ray-search.js';
import { samplePoints } from './sample-points.js';
import { ThreeHit } from './three-hit.js';
import { ThreeNode } from './three-node.js';
import type { View } from './view.js';
import { WindowAreas } from './window-area.js';

/** Picks by casting a ray. It has no `version`, because three does not say when something moves. */
export class ThreePicker implements Picker {
  readonly #tree: NodeTree;
  readonly #view: View;
  readonly #exact = new ExactTest();
  readonly #areas: WindowAreas;
  readonly #ownNodes: OwnNodes;

  constructor(tree: NodeTree, view: View, host: RouteHost) {
    this.#areas = new WindowAreas(view, this.#exact);
    this.#ownNodes = new OwnNodes(host);
    this.#tree = tree;
    this.#view = view;
  }

  pick(point: Point & { pointerType?: PointerType }, accepts: (node: SceneNode) => boolean): Hit | null {
    this.#tree.flush();
    const own = this.#ownNodes.topmostAt(point, accepts);
    if (own) return { node: own };
    const search = new RaySearch(this.#view.aim(point), this.#exact, this.#listening);
    return search.nearest(this.#tree.root.object, (intersection, object) => {
      const node = this.#ownerOf(object, point.pointerType, accepts);
      return node && new ThreeHit(node, intersection, object, this.#view);
    });
  }

  include(node: SceneNode): void {
    if (!(node instanceof ThreeNode)) this.#ownNodes.include(node);
  }

  refresh(node: SceneNode | null): void {
    if (!node) this.#tree.flush();
    for (const each of node ? [node] : listTree(this.#tree.root.$tree).map(({ owner }) => owner)) {
      if (!(each instanceof ThreeNode)) continue;
      each.copyVisibility();
      if (each.isWanted) this.#measure(each);
    }
  }

  /** The nearest intersection with anything under `root`, whether or not it listens. */
  intersectionAt(point: Point, root: Object3D): Intersection | null {
    return new RaySearch(this.#view.aim(point), this.#exact).nearest(root, (found) => found);
  }

  pointsOn(node: SceneNode): Iterable<Point> | null {
    return node instanceof ThreeNode ? this.#pointsOn(node) : null;
  }

  #measure(node: ThreeNode): void {
    const { object, hitShape: old } = node;
    const rect = this.#areas.rectOf(object);
    if (old?.x === rect?.x && old?.y === rect?.y && old?.width === rect?.width && old?.height === rect?.height) return;
    // A ray finds no hidden object, and being hidden is not the area's business.
    const contains = (x: number, y: number): boolean => !isShown(object) || !!this.intersectionAt({ x, y }, object);
    node.hitShape = rect && { ...rect, contains };
  }

  /** The points at which nothing that listens is in front of the object come first. */
  *#pointsOn(node: ThreeNode): Generator<Point> {
    const { width, height } = this.#view.size;
    const covered: Point[] = [];
    let outside: Point | undefined;
    for (const point of samplePoints(this.#view, node.object)) {
      const isInWindow = rectContains({ x: 0, y: 0, width, height }, point.x, point.y);
      if ((outside && !isInWindow) || !this.intersectionAt(point, node.object)) continue;
      const front = this.pick(point, isCovering)?.intersection;
      if (!isInWindow) outside = point;
      else if (!front || isInside(front.object, node.object)) yield point;
      else covered.push(point);
    }
    yield* covered;
    if (outside) yield outside;
  }

  /** All of a listening object's descendants can be hit. Elsewhere only the objects with nodes can lead to a listener. */
  readonly #listening: SearchScope = {
    includes: (object) => this.#ownerOf(object, undefined, () => true) !== null,
    childrenOf: (parent) => {
      const mirrored = this.#tree.find(parent)?.mirroredChildren ?? new Set();
      const isMostOfThem = mirrored.size * 2 > parent.children.length;
      return isMostOfThem || this.#listening.includes(parent) ? parent.children : [...mirrored];
    },
  };

  /**
   * An object is part of its nearest ancestor that listens, itself included. If that one is refused, as a node is while it
   * is being dragged, the ray goes on: the object must not then count as a part of a further ancestor.
   */
  #ownerOf(object: Object3D, type: PointerType | undefined, accepts: (node: SceneNode) => boolean): SceneNode | null {
    for (let next: Object3D | null = object; next; next = next.parent) {
      const node = this.#tree.find(next);
      if (!node || !hitListenerOf(node, type)) continue;
      if (accepts(node)) return node;
      if (isCovering(node, type)) break;
    }
    return null;
  }
}
