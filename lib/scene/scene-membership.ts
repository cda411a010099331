import { linkAncestors } from './draw-order.js';
import { refreshAttachments } from './node-attachment.js';
import type { SceneObserver, SceneState } from './scene-state.js';
import { listSubtree } from './subtree.js';
import type { TreeNode } from './tree-node.js';

/** Makes a node the root of a scene, or with null empties the scene. */
export function setRoot(scene: SceneState<TreeNode>, root: TreeNode | null): void {
  const previous = scene.root;
  if (root === previous) return;
  if (root && (root.$parent ?? root.$scene)) {
    throw new Error(
      `${String(root)} has a parent or runs in another dispatcher. Detach it, or stop that scene, first.`,
    );
  }
  scene.root = root?.retain() ?? null;
  const left = previous ? leave(scene, previous) : [];
  runHooks(root ? left.concat(enter(scene, root)) : left, scene.observer, true);
  if (previous) scene.observer.release(previous);
}

/** A subtree has got a new parent, or lost its parent, and so belongs in the scene `to`. */
export function moveToScene(root: TreeNode, to: SceneState<TreeNode> | null): void {
  const from = root.$scene;
  if (to && from === to) {
    for (const node of listSubtree(root)) linkAncestors(node);
    reorder(root);
    root.$geometryChanged();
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
  if (!node.$scene) return;
  node.$scene.reordered.add(node);
  orderChanged(node.$scene);
}

export function setPaused(root: TreeNode, paused: boolean, recursive: boolean): void {
  for (const node of recursive ? listSubtree(root) : [root]) {
    node.$paused = paused;
    refreshAttachments(node);
  }
  root.$scene?.observer.settle();
}

/** Brings `$inert` up to date in a subtree whose root has a new parent or a new `inert`. */
export function spreadInert(root: TreeNode): void {
  if (!root.$scene || root.$inert === inheritsInert(root)) return;
  for (const node of listSubtree(root, (child) => !child.inert)) {
    node.$inert = inheritsInert(node);
    refreshAttachments(node);
  }
  root.$scene.observer.settle();
}

function inheritsInert(node: TreeNode): boolean {
  return node.inert || (node.$parent?.$inert ?? false);
}

function orderChanged(scene: SceneState<TreeNode>): void {
  scene.orderVersion++;
  scene.drawOrder = null;
}

function enter(scene: SceneState<TreeNode>, root: TreeNode): TreeNode[] {
  const nodes = listSubtree(root);
  for (const node of nodes) {
    node.$scene = scene;
    node.$inert = inheritsInert(node);
    linkAncestors(node);
    scene.geometryObserver?.nodeEntered(node);
    refreshAttachments(node);
  }
  scene.size += nodes.length;
  orderChanged(scene);
  return nodes;
}

function leave(scene: SceneState<TreeNode>, root: TreeNode): TreeNode[] {
  const nodes = root.$children ? listSubtree(root).reverse() : [root];
  for (const node of nodes) {
    node.$scene = node.$world = null;
    node.$jump = node;
    node.$paused = node.$inert = false;
    scene.reordered.delete(node);
    refreshAttachments(node);
    scene.geometryObserver?.nodeLeft(node);
  }
  scene.size -= nodes.length;
  orderChanged(scene);
  return nodes;
}

/** Calls `onExit` and `onEnter`. They alternate strictly on each node, whatever earlier hooks did to the tree. */
function runHooks(nodes: readonly TreeNode[], observer: SceneObserver, enters: boolean): void {
  observer.settle();
  for (const node of nodes) {
    while (node.$enteredScene !== node.$scene && (enters || node.$enteredScene)) {
      node.$enteredScene = node.$enteredScene ? null : node.$scene;
      try {
        if (node.$enteredScene) node.onEnter();
        else node.onExit();
      } catch (error) {
        observer.report(error);
      }
    }
  }
}
