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

/** Calls back in the same order, in one pass. The action must not change the tree. */
export function walkTree(root: TreeNode, action: (node: TreeNode) => void): void {
  action(root);
  const parents = [root];
  for (const { children } of parents) {
    for (const child of children?.inOrder() ?? []) {
      action(child);
      if (child.children) parents.push(child);
    }
  }
}

/** The same list, of `SceneNode`s. */
export function listSubtree<Node extends NodeOwner>(root: Node, enters?: (child: Node) => boolean): Node[] {
  return listTree(root.$tree, enters && ((child) => enters(child.owner))).map((node) => node.owner);
}

/** Whether some subtrees hold more than `limit` nodes between them. It looks at no more than that. */
export function holdMoreThan(roots: readonly TreeNode[], limit: number): boolean {
  let count = roots.length;
  if (count > limit) return true;
  const nodes = roots.slice();
  for (const { children } of nodes) {
    if (!children) continue;
    if ((count += children.slots.length) > limit) return true;
    for (const child of children.slots) if (child?.children) nodes.push(child);
  }
  return false;
}
