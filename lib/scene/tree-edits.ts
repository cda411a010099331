import { reportUncaught } from '../core/errors.js';
import { checkAlive, letGo } from '../core/ref.js';
import { ChildList } from './child-list.js';
import { runSceneHooks, type RunningScene } from './running-scene.js';
import type { SceneNode } from './scene-node.js';
import { listSubtree } from './subtree.js';

// Each edit first makes the tree whole, and only then runs users' code, which may edit it again.

export function checkAdoption(parent: SceneNode, child: SceneNode): void {
  checkAlive(parent);
  checkAlive(child);
  // A childless node is nobody's ancestor, which keeps building a deep chain linear.
  for (let node: SceneNode | null = parent; node; node = child.$children && node.$parent) {
    if (node === child) {
      throw new Error(`Adding ${String(child)} to ${String(parent)} would make a cycle. Detach the inner node first.`);
    }
  }
  if (child.$scene?.root === child) {
    throw new Error(`${String(child)} is the root of a running scene. Call runScene(null) before giving it a parent.`);
  }
}

export function attach(parent: SceneNode, child: SceneNode): void {
  const from = child.$scene;
  const to = parent.$scene;
  if (child.$parent) child.$parent.$children?.remove(child);
  else child.retain();
  child.$parent = parent;
  (parent.$children ??= new ChildList()).add(child);
  if (from === to) to?.relocate(child);
  else changeScene(child, from, to);
}

function changeScene(child: SceneNode, from: RunningScene | null, to: RunningScene | null): void {
  const left = from?.leave(child);
  const entered = to?.enter(child);
  if (from && left) runSceneHooks(left, from.observer, false);
  if (to && entered) runSceneHooks(entered, to.observer);
}

export function detach(child: SceneNode): void {
  const { $parent: parent, $scene: scene } = child;
  if (!parent) {
    scene?.run(null);
    return;
  }
  parent.$children?.remove(child);
  child.$parent = null;
  if (!scene) {
    letGo(child);
    return;
  }
  changeScene(child, scene, null);
  scene.observer.release(child);
}

export function disposeSubtree(root: SceneNode): void {
  detach(root);
  // Children go first, so that no dispose() finds a subtree to recurse into.
  for (const node of listSubtree(root).reverse()) {
    try {
      if (node !== root) node.dispose();
    } catch (error) {
      reportUncaught(error);
    }
  }
  while (root.$attachments) root.$attachments.remove();
}
