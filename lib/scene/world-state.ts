import { WorldState, type TreeNode } from './tree-node.js';

const ORIGIN = /* @__PURE__ */ new WorldState<never>();

/**
 * Brings a node's cache up to date, and those of its stale ancestors on the way. A move only bumps the scene's version,
 * so panning a huge subtree costs nothing until a node in it is asked about.
 */
export function worldOf<Node extends TreeNode>(node: Node): WorldState<Node> {
  // Off the scene there is no version to trust, and NaN equals none.
  const version = node.$scene?.geometryVersion ?? NaN;
  if (node.$world?.version === version) return node.$world;
  let ancestor = node.$parent;
  if (ancestor && ancestor.$world?.version !== version) {
    const stale: Node[] = [];
    for (; ancestor && ancestor.$world?.version !== version; ancestor = ancestor.$parent) stale.push(ancestor);
    for (let next = stale.pop(); next; next = stale.pop()) update(next);
  }
  return update(node);
}

/** The same, written into `scratch`, for a caller that would only fill the heap with caches that nobody reads again. */
export function peekWorld<Node extends TreeNode>(node: Node, scratch: WorldState<Node>): WorldState<Node> {
  if (node.$parent) worldOf(node.$parent);
  return update(node, scratch);
}

function update<Node extends TreeNode>(node: Node, world = (node.$world ??= new WorldState<Node>())): WorldState<Node> {
  const parent = node.$parent;
  const outer = parent?.$world ?? ORIGIN;
  const { rotation, scaleX, scaleY, x, y } = node;
  const cos = rotation === 0 ? 1 : Math.cos(rotation);
  const sin = rotation === 0 ? 0 : Math.sin(rotation);
  const anchorX = node.anchorX * node.width;
  const anchorY = node.anchorY * node.height;
  world.a = (outer.a * cos + outer.c * sin) * scaleX;
  world.b = (outer.b * cos + outer.d * sin) * scaleX;
  world.c = (outer.c * cos - outer.a * sin) * scaleY;
  world.d = (outer.d * cos - outer.b * sin) * scaleY;
  world.e = outer.a * x + outer.c * y + outer.e - (world.a * anchorX + world.c * anchorY);
  world.f = outer.b * x + outer.d * y + outer.f - (world.b * anchorX + world.d * anchorY);
  world.visible = outer.visible && node.visible;
  world.clipper = parent?.clipsChildren ? parent : outer.clipper;
  world.carrier = parent?.$movesAsOne ? parent : outer.carrier;
  world.version = node.$scene?.geometryVersion ?? -1;
  return world;
}
