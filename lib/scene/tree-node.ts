import type { ChildList } from './child-list.js';
import type { NodeAttachment } from './node-attachment.js';
import { NodeGeometry } from './node-geometry.js';
import type { SceneState } from './scene-state.js';
import { Transform } from './transform.js';

/** What a node inherits from its ancestors. It is a cache, good while `version` equals its scene's `worldVersion`. */
export class WorldState<Node> extends Transform {
  visible = true;
  /** The nearest ancestor that clips its children. */
  clipper: Node | null = null;
  version = -1;
}

/** A node's place in the tree. The tree's helpers are written against this class, and `SceneNode` calls them. */
export abstract class TreeNode extends NodeGeometry {
  /** @internal The fields that a move reads come first, beside the geometry, to touch fewer cache lines. */
  $scene: SceneState<this> | null = null;
  /** @internal */
  $children: ChildList<this> | null = null;
  /** @internal */
  $world: WorldState<this> | null = null;
  /** @internal While the node keeps moving, its setters write x and y straight into this array of the index's. */
  $positions: number[] | null = null;
  /** @internal The node's place in its `$store`. */
  $storeSlot = 0;
  /** @internal The scene's `searches` when the node last changed. */
  $movedAt = 0;
  /** @internal The grid or list in which the index keeps the node's box. */
  $store: unknown = null;
  /** @internal Where the index keeps the boxes of the node's children. */
  $frame: unknown = null;
  /** @internal The node's place among those whose boxes the index must measure again. */
  $staleSlot = -1;
  /** @internal Whether the index can find the node. */
  $followed = false;
  /** @internal */
  $parent: this | null = null;
  /** @internal */
  $attachments: NodeAttachment | null = null;
  /** @internal */
  $paused = false;
  /** @internal Whether the node is running, and it or an ancestor is `inert`. */
  $inert = false;
  /** @internal The node's place in its parent's `ChildList`. */
  $index = 0;
  /** @internal */
  $localZ = 0;
  /** @internal */
  $globalZ = 0;
  /** @internal Breaks ties between siblings with the same z. */
  $arrival = 0;
  /** @internal The node's place in its scene's `reordered`. */
  $reorderSlot = -1;
  /** @internal This and `$jump` are good only while the node is running. */
  $depth = 0;
  /** @internal */
  $jump: this = this;
  /** @internal The scene that `onEnter` was called for, until `onExit` is. */
  $enteredScene: SceneState<this> | null = null;

  abstract get inert(): boolean;
  abstract onEnter(): void;
  abstract onExit(): void;

  /** @internal */
  override $geometryChanged(): void {
    const scene = this.$scene;
    if (scene === null) return;
    outdateCaches(this, scene);
    scene.geometryObserver?.nodeChanged(this);
  }

  /** @internal */
  protected override $moved(axis: 0 | 1, value: number): void {
    const { $scene: scene, $positions: positions } = this;
    if (scene === null || positions === null) {
      this.$geometryChanged();
      return;
    }
    positions[this.$storeSlot * 2 + axis] = value;
    this.$movedAt = scene.searches;
    outdateCaches(this, scene);
  }
}

function outdateCaches(node: TreeNode, scene: SceneState<TreeNode>): void {
  scene.geometryVersion++;
  // Nothing inherits from a leaf, so the other nodes' caches stay good.
  if (node.$children !== null) scene.worldVersion++;
  else if (node.$world !== null) node.$world.version = -1;
}
