import { badValue, checkFinite } from '../core/checks.js';
import { Ref } from '../core/ref.js';
import type { HitShape } from './hit-shape.js';
import { TreeNode } from './tree-node.js';

/** Where a node is in its parent, and what area it covers. */
export abstract class NodeGeometry extends Ref {
  readonly #tree = new TreeNode<this>(this);

  /** @internal */
  get $tree(): TreeNode<this> {
    return this.#tree;
  }

  /** Where the anchor is, in the parent's space. */
  get x(): number {
    return this.#tree.x;
  }
  set x(value: number) {
    const tree = this.#tree;
    if (value === tree.x) return;
    tree.x = checkFinite('x', value);
    tree.moved(0, value);
  }

  get y(): number {
    return this.#tree.y;
  }
  set y(value: number) {
    const tree = this.#tree;
    if (value === tree.y) return;
    tree.y = checkFinite('y', value);
    tree.moved(1, value);
  }

  get width(): number {
    return this.#tree.width;
  }
  set width(value: number) {
    const tree = this.#tree;
    if (value === tree.width) return;
    tree.width = checkFinite('width', value);
    tree.changed();
  }

  get height(): number {
    return this.#tree.height;
  }
  set height(value: number) {
    const tree = this.#tree;
    if (value === tree.height) return;
    tree.height = checkFinite('height', value);
    tree.changed();
  }

  /** Radians, clockwise, about the anchor. */
  get rotation(): number {
    return this.#tree.rotation;
  }
  set rotation(value: number) {
    const tree = this.#tree;
    if (value === tree.rotation) return;
    const wasTurned = tree.rotation !== 0;
    tree.rotation = checkFinite('rotation', value);
    // The index gives a moving node that is turned a box for every angle.
    if (wasTurned) tree.moved(0, tree.x);
    else tree.changed();
  }

  /** About the anchor. A negative scale flips. */
  get scaleX(): number {
    return this.#tree.scaleX;
  }
  set scaleX(value: number) {
    const tree = this.#tree;
    if (value === tree.scaleX) return;
    tree.scaleX = checkFinite('scaleX', value);
    tree.changed();
  }

  get scaleY(): number {
    return this.#tree.scaleY;
  }
  set scaleY(value: number) {
    const tree = this.#tree;
    if (value === tree.scaleY) return;
    tree.scaleY = checkFinite('scaleY', value);
    tree.changed();
  }

  /** A fraction of the width: 0 is the left edge, 0.5 the centre. The node's own space starts at its corner regardless. */
  get anchorX(): number {
    return this.#tree.anchorX;
  }
  set anchorX(value: number) {
    const tree = this.#tree;
    if (value === tree.anchorX) return;
    tree.anchorX = checkFinite('anchorX', value);
    tree.changed();
  }

  /** A fraction of the height: 0 is the top edge. */
  get anchorY(): number {
    return this.#tree.anchorY;
  }
  set anchorY(value: number) {
    const tree = this.#tree;
    if (value === tree.anchorY) return;
    tree.anchorY = checkFinite('anchorY', value);
    tree.changed();
  }

  /** A hidden node and its descendants cannot be hit or focused. Their other listeners still hear. */
  get visible(): boolean {
    return this.#tree.visible;
  }
  set visible(value: boolean) {
    const tree = this.#tree;
    if (value === tree.visible) return;
    tree.visible = value;
    tree.changed();
  }

  /** Whether descendants can be hit only inside this node's area, as in a scroll view. */
  get clipsChildren(): boolean {
    return this.#tree.clipsChildren;
  }
  set clipsChildren(value: boolean) {
    const tree = this.#tree;
    if (value === tree.clipsChildren) return;
    tree.clipsChildren = value;
    tree.changed();
  }

  /** The area that can be hit, in place of the rectangle of `width` and `height`. */
  get hitShape(): HitShape | null {
    return this.#tree.hitShape;
  }
  set hitShape(shape: HitShape | null) {
    const tree = this.#tree;
    if (shape && !Number.isFinite(shape.x + shape.y + shape.width + shape.height)) {
      throw badValue('hitShape', shape, 'an object with finite x, y, width and height, and optionally contains(x, y)');
    }
    tree.hitShape = shape;
    tree.changed();
  }
}
