import type { NodeOwner, TreeNode } from './tree-node.js';

/** A node and its descendants, parents first, siblings back to front. It leaves out the children that `enters` refuses. */
export function listTree<Owner>(
  root: TreeNode<Owner>,
  enters?: (child: TreeNode<Owner>) => boolean,
): TreeNode<Owner>[] {
  const nodes = [root];
  for (const { children } of nodes) {
    if (!children) continue;
    for (const child of children.inOrder()) if (!enters || enters(child)) nodes.push(child);
  }
  return nodes;
}

/** The same for `SceneNode`s. */
export function listSubtree<Node extends NodeOwner>(root: Node, enters?: (child: Node) => boolean): Node[] {
  return listTree(root.$tree, enters && ((child) => enters(child.owner))).map((node) => node.owner);
}
