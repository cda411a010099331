import { reportUncaught } from '../core/errors.js';
import { checkAlive, letGo } from '../core/ref.js';
import { ChildList } from './child-list.js';
import { moveToScene, reorder, setRoot } from './scene-membership.js';
import { listTree } from './subtree.js';
import type { TreeNode } from './tree-node.js';

// Each edit first makes the tree whole, and only then runs users' code, which may edit it again.

export function checkAdoption(parent: TreeNode, child: TreeNode): void {
  checkAlive(parent.owner);
  checkAlive(child.owner);
  // Ruling out most ancestors at a glance keeps building a deep chain linear.
  const mayBeAncestor = child.children !== null && child.scene === parent.scene;
  for (let node: TreeNode | null = parent; node; node = mayBeAncestor ? node.parent : null) {
    if (node === child) {
      throw new Error(
        `Adding ${String(child.owner)} to ${String(parent.owner)} would make a cycle. Detach the inner node first.`,
      );
    }
  }
  if (child.scene?.root === child.owner) {
    throw new Error(
      `${String(child.owner)} is the root of a running scene. Call runScene(null) before giving it a parent.`,
    );
  }
}

export function attach(parent: TreeNode, child: TreeNode): void {
  if (child.parent === parent) {
    parent.children?.reorder(child);
    reorder(child);
    return;
  }
  if (child.parent) child.parent.children?.remove(child);
  else child.owner.$retain();
  child.parent = parent;
  (parent.children ??= new ChildList()).add(child);
  moveToScene(child, parent.scene);
}

export function detach(child: TreeNode): void {
  const { parent, scene } = child;
  if (!parent) {
    if (scene) setRoot(scene, null);
    return;
  }
  parent.children?.remove(child);
  child.parent = null;
  moveToScene(child, null);
  if (scene) scene.observer.release(child.owner);
  else letGo(child.owner);
}

/** Off the scene, a child's `onDispose` runs at once. What it throws waits until every child has gone. */
export function removeEach<Child>(children: readonly Child[], remove: (child: Child) => void): void {
  const errors: unknown[] = [];
  for (const child of [...children]) {
    try {
      remove(child);
    } catch (error) {
      errors.push(error);
    }
  }
  errors.slice(1).forEach(reportUncaught);
  if (errors.length > 0) throw errors[0];
}

export function disposeSubtree(root: TreeNode): void {
  // Listeners go before the exit, which would otherwise give each a weak reference for nothing.
  if (root.children)
    root.scene?.observer.batch(() => {
      listTree(root).forEach(removeAttachments);
    });
  removeAttachments(root);
  detach(root);
  if (!root.children) return;
  // Children go first, so that no dispose() finds a subtree to recurse into.
  for (const node of listTree(root).reverse()) {
    try {
      if (node !== root) node.owner.dispose();
    } catch (error) {
      reportUncaught(error);
    }
  }
}

function removeAttachments(node: TreeNode): void {
  while (node.attachments) node.attachments.remove();
}
