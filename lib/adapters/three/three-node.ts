import type { Object3D } from 'three';
import type { Point } from '../../core/geometry.js';
import { SceneNode } from '../../scene/scene-node.js';

/** Stands for an object. Its space is the window's, and its area is where the object shows there. */
export class ThreeNode extends SceneNode {
  readonly object: Object3D;
  /** The object's children that have nodes. */
  readonly mirroredChildren = new Set<Object3D>();
  /** The user has asked for it. Otherwise it is there only as an ancestor, and has no area. */
  isWanted = false;

  constructor(object: Object3D) {
    super();
    this.object = object;
    this.name = object.name;
  }

  override get visible(): boolean {
    return this.object.visible;
  }
  override set visible(value: boolean) {
    super.visible = value;
  }

  // Every pointer event converts points. The inherited methods would measure the node's area each time.

  override convertToNodeSpace({ x, y }: Point): Point {
    return { x, y };
  }

  override convertToWorldSpace({ x, y }: Point): Point {
    return { x, y };
  }

  /** Copies the visibility of the object and its ancestors to where the scene reads it. */
  copyVisibility(): void {
    if (this.$tree.visible !== this.object.visible) this.visible = this.object.visible;
    if (this.$parent instanceof ThreeNode) this.$parent.copyVisibility();
  }
}
