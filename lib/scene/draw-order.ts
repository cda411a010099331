import { compareSiblings } from './child-list.js';
import type { NodeOwner, TreeNode } from './tree-node.js';

/** A subtree from back to front. `compareDrawOrder` gives the same order, a pair at a time. */
export function listInDrawOrder<Owner>(root: TreeNode<Owner>, includeHidden: boolean): TreeNode<Owner>[] {
  const order: TreeNode<Owner>[] = [];
  // A null on the stack says that the node beneath it has had its children pushed.
  const stack: (TreeNode<Owner> | null)[] = [root];
  let layered = false;
  for (let top = stack.pop(); top !== undefined; top = stack.pop()) {
    const node = top ?? stack.pop();
    if (!node || !(includeHidden || node.visible)) continue;
    if (top === null || !node.children) {
      order.push(node);
      layered ||= node.globalZ !== 0;
      continue;
    }
    const children = node.children.inOrder();
    let index = children.length - 1;
    for (let child; index >= 0 && (child = children[index]) && child.localZ >= 0; index--) stack.push(child);
    stack.push(node, null);
    for (let child; index >= 0 && (child = children[index]); index--) stack.push(child);
  }
  return layered ? order.sort((a, b) => a.globalZ - b.globalZ || 0) : order;
}

/** Negative when `a` is drawn before `b`. Both must be in one running scene. Takes O(log depth). */
export function compareDrawOrder(a: NodeOwner, b: NodeOwner): number {
  return compareInTree(a.$tree, b.$tree);
}

/** The same for the nodes' data. */
export function compareInTree(a: TreeNode, b: TreeNode): number {
  if (a === b) return 0;
  if (a.globalZ !== b.globalZ) return a.globalZ - b.globalZ;
  if (a.depth > b.depth) {
    a = ancestorAt(a, b.depth + 1);
    if (a.parent === b) return a.localZ < 0 ? -1 : 1;
    a = ancestorAt(a, b.depth);
  } else if (b.depth > a.depth) {
    return -compareInTree(b, a);
  }
  while (a.parent !== b.parent && a.parent && b.parent) {
    const leap = a.jump !== b.jump;
    a = leap ? a.jump : a.parent;
    b = leap ? b.jump : b.parent;
  }
  return compareSiblings(a, b);
}

function ancestorAt(node: TreeNode, depth: number): TreeNode {
  while (node.depth > depth && node.parent) node = node.jump.depth >= depth ? node.jump : node.parent;
  return node;
}

/** Whether `node` is `root` or lies beneath it. Both must be in one running scene. */
export function isWithin({ $tree: node }: NodeOwner, { $tree: root }: NodeOwner): boolean {
  return ancestorAt(node, root.depth) === root;
}

/** Sets a node's depth and its skew-binary jump pointer, which reaches any ancestor in O(log depth) steps. */
export function linkAncestors(node: TreeNode): void {
  const parent = node.parent;
  node.depth = parent ? parent.depth + 1 : 0;
  if (!parent) {
    node.jump = node;
    return;
  }
  const { jump } = parent;
  node.jump = parent.depth - jump.depth === jump.depth - jump.jump.depth ? jump.jump : parent;
}
