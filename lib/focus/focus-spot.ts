import { worldBoundsOf, type Bounds } from '../picking/node-area.js';
import { isWithin } from '../scene/draw-order.js';
import type { SceneNode } from '../scene/scene-node.js';
import { worldOf } from '../scene/world-state.js';
import { centreOf, sizeOf, visibleBoundsOf } from './boxes.js';
import type { FocusStops } from './focus-stops.js';
import { nearestStop } from './nearest-stop.js';

/** Where the focus is or was. It outlives the node, so that the focus can go on to a neighbour. */
export class FocusSpot {
  readonly node: WeakRef<SceneNode>;
  readonly cameFromPress: boolean;
  /** The node's parent and its list, in which a neighbour is sought first. */
  readonly #containers: WeakRef<SceneNode>[];
  #box: Bounds;

  constructor(node: SceneNode, cameFromPress: boolean) {
    this.cameFromPress = cameFromPress;
    this.node = new WeakRef(node);
    this.#containers = [node.$parent, worldOf(node).clipper].flatMap((each) => (each ? new WeakRef(each) : []));
    this.#box = worldBoundsOf(node);
  }

  /** Notes where the node is now, since nothing says so once it has left the scene. */
  follow(): void {
    const node = this.node.deref();
    if (node?.isRunning) this.#box = worldBoundsOf(node);
  }

  /** The nearest stop. Of two that are as near, the one below or to the right. */
  neighbour(stops: FocusStops, root: SceneNode): SceneNode | null {
    this.follow();
    const { left, top, right, bottom } = this.#box;
    const centre = centreOf(this.#box);
    for (const scope of [...this.#containers.map((container) => container.deref()), root]) {
      if (scope?.$scene !== root.$scene || !isWithin(scope, root)) continue;
      const found = nearestStop(stops, scope, {
        firstReach: sizeOf(this.#box),
        region: (reach) => ({ left: left - reach, top: top - reach, right: right + reach, bottom: bottom + reach }),
        cost(node) {
          const box = visibleBoundsOf(node, scope);
          if (!box) return Infinity;
          const { x, y } = centreOf(box);
          const gap = Math.max(box.left - right, left - box.right, box.top - bottom, top - box.bottom, 0);
          const comesBefore = (y - centre.y || x - centre.x) < 0;
          return gap + Math.hypot(x - centre.x, y - centre.y) / 16 + (comesBefore ? 0.01 : 0);
        },
      });
      if (found) return found.node;
    }
    return null;
  }
}
