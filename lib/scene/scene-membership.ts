import { guard } from '../core/errors.js';
import { linkAncestors } from './draw-order.js';
import type { SceneObserver } from './scene-state.js';
import { listTree, walkTree } from './subtree.js';
import type { SceneOf, TreeNode } from './tree-node.js';

/** Makes a node the root of a scene, or with null empties the scene. */
export function setRoot(scene: SceneOf, root: TreeNode | null): void {
  const previous = scene.root?.$tree ?? null;
  if (root === previous) return;
  if (root && (root.parent ?? root.scene)) {
    throw new Error(
      `${String(root.owner)} has a parent or runs in another dispatcher. Detach it, or stop that scene, first.`,
    );
  }
  scene.root = root?.owner.$retain() ?? null;
  const left = previous ? leave(scene, previous) : [];
  runHooks(root ? left.concat(enter(scene, root)) : left, scene.observer, true);
  if (previous) scene.observer.release(previous.owner);
}

/** A subtree has got a new parent, or lost its parent, and so belongs in the scene `to`. */
export function moveToScene(root: TreeNode, to: SceneOf | null): void {
  const from = root.scene;
  if (to && from === to) {
    walkTree(root, linkAncestors);
    reorder(root);
    root.changed();
    spreadInert(root);
    return;
  }
  const left = from && leave(from, root);
  const entered = to && enter(to, root);
  if (left) runHooks(left, from.observer, false);
  if (entered) runHooks(entered, to.observer, true);
}

/** A node has changed place in the draw order, along with its descendants. */
export function reorder(node: TreeNode): void {
  if (!node.scene) return;
  node.scene.reordered.add(node);
  orderChanged(node.scene);
}

export function setPaused(root: TreeNode, paused: boolean, recursive: boolean): void {
  const set = (node: TreeNode): void => {
    node.paused = paused;
    node.refreshAttachments();
  };
  if (recursive) walkTree(root, set);
  else set(root);
  root.scene?.observer.settle();
}

/** Brings `withinInert` up to date in a subtree whose root has a new parent or a new `inert`. */
export function spreadInert(root: TreeNode): void {
  if (!root.scene || root.withinInert === inheritsInert(root)) return;
  for (const node of listTree(root, (child) => !child.inert)) {
    node.withinInert = inheritsInert(node);
    node.refreshAttachments();
  }
  root.scene.observer.settle();
}

function inheritsInert(node: TreeNode): boolean {
  return node.inert || (node.parent?.withinInert ?? false);
}

function orderChanged(scene: SceneOf): void {
  scene.orderVersion++;
  scene.drawOrder = null;
}

function enter(scene: SceneOf, root: TreeNode): TreeNode[] {
  const nodes = listTree(root);
  for (const node of nodes) {
    node.scene = scene;
    node.withinInert = inheritsInert(node);
    linkAncestors(node);
    scene.geometryObserver?.nodeEntered(node);
    node.refreshAttachments();
  }
  scene.size += nodes.length;
  orderChanged(scene);
  return nodes;
}

function leave(scene: SceneOf, root: TreeNode): TreeNode[] {
  const nodes = root.children ? listTree(root).reverse() : [root];
  for (const node of nodes) {
    node.scene = node.world = null;
    node.jump = node;
    node.paused = node.withinInert = false;
    scene.reordered.delete(node);
    node.refreshAttachments();
    scene.geometryObserver?.nodeLeft(node);
  }
  scene.size -= nodes.length;
  orderChanged(scene);
  return nodes;
}

/** Calls `onExit` and `onEnter`. They alternate strictly on each node, whatever earlier hooks did to the tree. */
function runHooks(nodes: readonly TreeNode[], observer: SceneObserver, enters: boolean): void {
  const report = (error: unknown): void => {
    observer.report(error);
  };
  observer.settle();
  for (const node of nodes) {
    while (node.enteredScene !== node.scene && (enters || node.enteredScene)) {
      node.enteredScene = node.enteredScene ? null : node.scene;
      guard(() => (node.enteredScene ? node.owner.onEnter() : node.owner.onExit()), report);
    }
  }
}
