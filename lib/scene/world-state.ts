import { IDENTITY } from './transform.js';
import { WorldState, type NodeOwner, type TreeNode } from './tree-node.js';

/**
 * Brings a node's cache up to date, and those of its stale ancestors on the way. A move only changes a version number,
 * so panning a huge subtree costs nothing until a node in it is asked about.
 */
export function treeWorldOf<Owner>(node: TreeNode<Owner>): WorldState<Owner> {
  // Off the scene there is no version to trust, and NaN equals none.
  const version = node.scene?.worldVersion ?? NaN;
  if (node.world?.version === version) return node.world;
  let ancestor = node.parent;
  if (ancestor && ancestor.world?.version !== version) {
    const stale: TreeNode<Owner>[] = [];
    for (; ancestor && ancestor.world?.version !== version; ancestor = ancestor.parent) stale.push(ancestor);
    for (let next = stale.pop(); next; next = stale.pop()) update(next);
  }
  return update(node);
}

/** The same for a `SceneNode`. If it mirrors a renderer's object, this also brings its own area up to date. */
export function worldOf<Node extends NodeOwner>(node: Node): WorldState<Node> {
  node.$tree.scene?.source?.refresh?.(node);
  return treeWorldOf(node.$tree);
}

function update<Owner>(node: TreeNode<Owner>): WorldState<Owner> {
  const parent = node.parent;
  const outer = parent?.world;
  const world = (node.world ??= new WorldState<Owner>());
  world.place(node, outer ?? IDENTITY);
  world.visible = node.visible && (outer?.visible ?? true);
  world.clipper = parent?.clipsChildren ? parent.owner : (outer?.clipper ?? null);
  world.version = node.scene?.worldVersion ?? -1;
  return world;
}
