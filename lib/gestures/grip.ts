import type { Point } from '../core/geometry.js';
import type { SceneNode } from '../scene/scene-node.js';

/** The dragged node or one of its ancestors, as it was after the latest `onDrag`. */
interface Level {
  readonly node: SceneNode;
  readonly x: number;
  readonly y: number;
  /** The spot that the pointer holds, in the space of this node's parent. */
  readonly spot: Point;
}

/**
 * Works out where each step of a drag starts, so that what the drag moves stays under the pointer. The spot that is held
 * travels with everything above the node that the drag moves, such as a camera. What the drag's own callback does to those
 * ancestors is left out, or it would come back as the next delta.
 */
export class Grip {
  readonly #node: SceneNode;
  #last: Point;
  #levels: Level[];
  /** The node that follows the drag. It is unknown until it has moved. */
  follower: SceneNode | null = null;

  constructor(node: SceneNode, point: Point) {
    this.#node = node;
    this.#last = point;
    this.#levels = this.#measure(() => point);
  }

  /** Where the held spot is now, in the world. */
  get spot(): Point {
    const [own] = this.#levels;
    // A game may apply the deltas later, in its update.
    if (own && hasMoved(own)) this.follower = own.node;
    const level = this.#levels.find(({ node }) => node === this.follower);
    return (level && this.#isIntact() && spotInWorld(level)) || this.#last;
  }

  /** Runs the callback that reports the step from `spot` to `to`, and watches which node it moves. */
  step(to: Point, report: (from: Point) => void): void {
    const from = this.spot;
    const intact = this.#isIntact();
    // Until the follower is known, each level keeps the movement that it would be owed if it were the one.
    const owed = new Map(this.#levels.map((level) => [level.node, (intact && spotInWorld(level)) || from]));
    const before = this.#measure(() => to);
    report(from);
    this.follower ??= before.find(hasMoved)?.node ?? null;
    this.#last = to;
    this.#levels = this.#measure((node) => {
      const { x, y } = owed.get(node) ?? from;
      return { x: to.x + x - from.x, y: to.y + y - from.y };
    });
  }

  /** False once any of the nodes has got another parent, in whose space its spot means nothing. */
  #isIntact(): boolean {
    return this.#levels.every(({ node }, index) => node.$parent === (this.#levels[index + 1]?.node ?? null));
  }

  #measure(spotOf: (node: SceneNode) => Point): Level[] {
    const levels = [];
    for (let node: SceneNode | null = this.#node; node; node = node.$parent) {
      const spot = spotOf(node);
      levels.push({ node, x: node.x, y: node.y, spot: node.$parent?.convertToNodeSpace(spot) ?? spot });
    }
    return levels;
  }
}

function hasMoved({ node, x, y }: Level): boolean {
  return node.x !== x || node.y !== y;
}

/** Null where an ancestor was scaled to nothing. */
function spotInWorld({ node, spot }: Level): Point | null {
  const world = node.$parent?.convertToWorldSpace(spot) ?? spot;
  return Number.isFinite(world.x + world.y) ? world : null;
}
