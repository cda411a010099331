import type { Ref } from '../core/ref.js';
import type { ChildList } from './child-list.js';
import type { HitShape } from './hit-shape.js';
import type { NodeAttachment } from './node-attachment.js';
import type { SceneState } from './scene-state.js';
import { Transform } from './transform.js';

/** What the tree knows of a `SceneNode`. */
export interface NodeOwner extends Ref {
  /** @internal */
  readonly $tree: TreeNode<this>;
  onEnter(): unknown;
  onExit(): unknown;
}

/** What a node inherits from its ancestors. It is a cache, good while `version` equals its scene's `worldVersion`. */
export class WorldState<Owner> extends Transform {
  visible = true;
  /** The nearest ancestor that clips its children. */
  clipper: Owner | null = null;
  version = -1;
}

/**
 * The data behind a `SceneNode`, which is its owner. Users subclass and may freeze the owner, but never see this. So the
 * tree's loops meet one class, which keeps them fast, and nothing that a user does to one node can break them.
 */
export class TreeNode<Owner = NodeOwner> {
  // The fields that a move touches come first, to share cache lines.
  x = 0;
  y = 0;
  scene: SceneState<Owner, TreeNode<Owner>> | null = null;
  children: ChildList<TreeNode<Owner>> | null = null;
  world: WorldState<Owner> | null = null;

  /** While the node keeps moving, `move` writes x and y straight into this array of the spatial index's. */
  positions: number[] | null = null;
  /** The node's place in its `store`. */
  storeSlot = 0;
  /** The scene's `searches` when the node last changed. */
  movedAt = 0;
  /** The grid or list in which the index keeps the node's box. */
  store: unknown = null;
  /** Where the index keeps the boxes of the node's children. */
  frame: unknown = null;
  /** The node's place among those whose boxes the index must measure again. */
  staleSlot = -1;
  /** Whether the index can find the node. */
  followed = false;

  width = 0;
  height = 0;
  rotation = 0;
  scaleX = 1;
  scaleY = 1;
  anchorX = 0;
  anchorY = 0;
  visible = true;
  clipsChildren = false;
  hitShape: HitShape | null = null;

  readonly owner: Owner;
  parent: TreeNode<Owner> | null = null;
  attachments: NodeAttachment | null = null;
  paused = false;
  inert = false;
  /** Whether the node is running, and it or an ancestor is `inert`. */
  withinInert = false;
  localZ = 0;
  globalZ = 0;
  /** Breaks ties between siblings with the same z. */
  arrival = 0;
  /** The node's place in its parent's `children`. */
  index = 0;
  /** The node's place in its scene's `reordered`. */
  reorderSlot = -1;
  /** This and `jump` are good only while the node is running. */
  depth = 0;
  jump: TreeNode<Owner> = this;
  /** The scene that `onEnter` was called for, until `onExit` is. */
  enteredScene: object | null = null;

  constructor(owner: Owner) {
    this.owner = owner;
  }

  /** Follows any change of geometry or parent. It runs no users' code. */
  changed(): void {
    const { scene } = this;
    if (scene === null) return;
    this.outdateCaches(scene);
    scene.geometryObserver?.nodeChanged(this);
  }

  /** The same, where only the position has changed. The axis is 0 for x and 1 for y. */
  moved(axis: 0 | 1, value: number): void {
    const { scene, positions } = this;
    if (scene === null || positions === null) {
      this.changed();
      return;
    }
    positions[this.storeSlot * 2 + axis] = value;
    this.movedAt = scene.searches;
    this.outdateCaches(scene);
  }

  refreshAttachments(): void {
    for (let attachment = this.attachments; attachment; attachment = attachment.next) attachment.refresh();
  }

  // Not a # method, which would add a field to every node.
  private outdateCaches(scene: SceneState<Owner, TreeNode<Owner>>): void {
    scene.geometryVersion++;
    // Nothing inherits from a leaf, so the other nodes' caches stay good.
    if (this.children !== null) scene.worldVersion++;
    else if (this.world !== null) this.world.version = -1;
  }
}

/** The scene that such nodes run in. */
export type SceneOf<Owner = NodeOwner> = SceneState<Owner, TreeNode<Owner>>;
