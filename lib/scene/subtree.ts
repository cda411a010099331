import type { TreeNode } from './tree-node.js';

/** A node and its descendants, parents first, siblings back to front. It leaves out the children that `enters` refuses. */
export function listSubtree<Node extends TreeNode>(root: Node, enters?: (child: Node) => boolean): Node[] {
  const nodes = [root];
  for (const { $children: children } of nodes) {
    if (!children) continue;
    for (const child of children.inOrder()) if (!enters || enters(child)) nodes.push(child);
  }
  return nodes;
}
