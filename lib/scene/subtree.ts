import type { TreeNode } from './tree-node.js';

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

/** How many nodes a subtree has. It stops counting once it is past `limit`. */
export function countUpTo(root: TreeNode, limit: number): number {
  let count = 1;
  const parents = [root];
  for (const { children } of parents) {
    if (!children) continue;
    if ((count += children.slots.length) > limit) break;
    for (const child of children.slots) if (child?.children) parents.push(child);
  }
  return count;
}
