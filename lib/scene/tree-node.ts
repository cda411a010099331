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
  /** @internal This and the next five belong to the spatial index, which explains them. */
  $store: unknown = null;
  /** @internal */
  $storeSlot = 0;
  /** @internal */
  $frame: unknown = null;
  /** @internal */
  $movedAt = 0;
  /** @internal */
  $staleSlot = -1;
  /** @internal */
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
  override $geometryChanged(onlyMoved: boolean): void {
    const scene = this.$scene;
    if (scene === null) return;
    scene.geometryVersion++;
    // Nothing inherits from a leaf, so the other nodes' caches stay good.
    if (this.$children !== null) scene.worldVersion++;
    else if (this.$world !== null) this.$world.version = -1;
    if (onlyMoved) scene.geometryObserver?.nodeMoved(this);
    else scene.geometryObserver?.nodeChanged(this);
  }
}
