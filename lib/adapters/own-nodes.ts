import type { Point } from '../core/geometry.js';
import type { RouteHost } from '../listeners/route.js';
import { indexOf } from '../picking/spatial-index.js';
import type { SceneNode } from '../scene/scene-node.js';

/** The listening nodes that a game has added to a mirror's scene itself. The renderer has no objects for them. */
export class OwnNodes {
  readonly #host: RouteHost;
  #nodes: WeakSet<SceneNode> | null = null;

  constructor(host: RouteHost) {
    this.#host = host;
  }

  get hasAny(): boolean {
    return this.#nodes !== null;
  }

  include(node: SceneNode): void {
    (this.#nodes ??= new WeakSet()).add(node);
    indexOf(this.#host.scene).include(node);
  }

  topmostAt(point: Point, accepts: (node: SceneNode) => boolean): SceneNode | null {
    const nodes = this.#nodes;
    return nodes && indexOf(this.#host.scene).topmostAt(point, (node) => nodes.has(node) && accepts(node));
  }
}
