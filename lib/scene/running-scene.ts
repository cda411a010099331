import { DirtySet } from './dirty-set.js';
import type { SceneNode } from './scene-node.js';
import { SceneState } from './scene-state.js';
import type { TreeNode } from './tree-node.js';

export type { SceneObserver } from './scene-state.js';

/** The data behind a `SceneNode`. */
export type NodeData = TreeNode<SceneNode>;

/** The tree of `SceneNode`s that a dispatcher runs. */
export class RunningScene extends SceneState<SceneNode, NodeData> {
  readonly reordered = new DirtySet<SceneNode>(
    (node) => node.$tree.reorderSlot,
    (node, slot) => (node.$tree.reorderSlot = slot),
  );
}

/** Every node of a scene, back to front. One walk serves all who ask until the next change. */
export function drawOrderOf(scene: RunningScene): readonly SceneNode[] {
  return (scene.drawOrder ??= scene.root?.$listInDrawOrder() ?? []);
}
