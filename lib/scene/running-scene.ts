import { DirtySet } from './dirty-set.js';
import type { SceneNode } from './scene-node.js';
import { SceneState } from './scene-state.js';

export type { SceneObserver } from './scene-state.js';

/** The tree of `SceneNode`s that a dispatcher runs. */
export class RunningScene extends SceneState<SceneNode> {
  readonly reordered = new DirtySet<SceneNode>(
    (node) => node.$reorderSlot,
    (node, slot) => (node.$reorderSlot = slot),
  );
}

/** Every node of a scene, back to front. One walk serves all who ask until the next change. */
export function drawOrderOf(scene: RunningScene): readonly SceneNode[] {
  return (scene.drawOrder ??= scene.root?.$listInDrawOrder() ?? []);
}
