import type { Matrix } from '../core/geometry.js';
import type { ChildList } from './child-list.js';
import type { NodeAttachment } from './node-attachment.js';
import { NodeGeometry } from './node-geometry.js';
import type { SceneState } from './scene-state.js';

/** What a node inherits from its ancestors. It is a cache, good while `version` equals its scene's. */
export class WorldState<Node> implements Matrix {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  e = 0;
  f = 0;
  visible = true;
  /** The nearest ancestor that clips its children. */
  clipper: Node | null = null;
  /** The nearest ancestor that is marked `$movesAsOne`. */
  carrier: Node | null = null;
  version = -1;
}

/** A node's place in the tree. The tree's helpers are written against this class, and `SceneNode` calls them. */
export abstract class TreeNode extends NodeGeometry {
  /** @internal The fields that a move reads come first, beside the geometry, to touch fewer cache lines. */
  $scene: SceneState<this> | null = null;
  /** @internal This and the next three belong to the scene's geometry observer. */
  $moveSlot = -1;
  /** @internal */
  $grid: object | null = null;
  /** @internal */
  $box = 0;
  /** @internal */
  $movesAsOne = false;
  /** @internal */
  $followed = false;
  /** @internal */
  $parent: this | null = null;
  /** @internal */
  $children: ChildList<this> | null = null;
  /** @internal */
  $attachments: NodeAttachment | null = null;
  /** @internal */
  $paused = false;
  /** @internal */
  $index = 0;
  /** @internal */
  $localZ = 0;
  /** @internal */
  $globalZ = 0;
  /** @internal */
  $arrival = 0;
  /** @internal */
  $reorderSlot = -1;
  /** @internal This and `$jump` are good only while the node is running. */
  $depth = 0;
  /** @internal */
  $jump: this = this;
  /** @internal */
  $world: WorldState<this> | null = null;
  /** @internal The scene that `onEnter` was called for, until `onExit` is. */
  $enteredScene: SceneState<this> | null = null;

  abstract onEnter(): void;
  abstract onExit(): void;
}
