import { DirtySet } from './dirty-set.js';
import type { SceneNode } from './scene-node.js';
import { SceneState } from './scene-state.js';
import type { TreeNode } from './tree-node.js';

export type { SceneObserver } from './scene-state.js';

/** The data behind a `SceneNode`. */
export type NodeData = TreeNode<SceneNode>;

/** The tree of `SceneNode`s that a dispatcher runs. */
export class RunningScene extends SceneState<SceneNode, NodeData> {
  readonly reordered = new DirtySet<NodeData>(
    (node) => node.reorderSlot,
    (node, slot) => (node.reorderSlot = slot),
  );
}

/** Every node of a scene, back to front. One walk serves all who ask until the next change. */
export function dataInDrawOrder(scene: RunningScene): readonly NodeData[] {
  return (scene.drawOrder ??= scene.root?.$listInDrawOrder() ?? []);
}

export function drawOrderOf(scene: RunningScene): readonly SceneNode[] {
  return dataInDrawOrder(scene).map((node) => node.owner);
}
