import { badValue, checkFinite } from '../core/checks.js';
import { Ref } from '../core/ref.js';
import type { HitShape } from './hit-shape.js';

/** Where a node is in its parent, and what area it covers. */
export abstract class NodeGeometry extends Ref {
  #width = 0;
  #height = 0;
  #rotation = 0;
  #scaleX = 1;
  #scaleY = 1;
  #anchorX = 0;
  #anchorY = 0;
  #visible = true;
  #clipsChildren = false;
  #hitShape: HitShape | null = null;
  #x = 0;
  #y = 0;

  /** Where the anchor is, in the parent's space. */
  get x(): number {
    return this.#x;
  }
  set x(value: number) {
    if (value === this.#x) return;
    this.#x = checkFinite('x', value);
    this.$moved(0, value);
  }

  get y(): number {
    return this.#y;
  }
  set y(value: number) {
    if (value === this.#y) return;
    this.#y = checkFinite('y', value);
    this.$moved(1, value);
  }

  get width(): number {
    return this.#width;
  }
  set width(value: number) {
    if (value === this.#width) return;
    this.#width = checkFinite('width', value);
    this.$geometryChanged();
  }

  get height(): number {
    return this.#height;
  }
  set height(value: number) {
    if (value === this.#height) return;
    this.#height = checkFinite('height', value);
    this.$geometryChanged();
  }

  /** Radians, clockwise, about the anchor. */
  get rotation(): number {
    return this.#rotation;
  }
  set rotation(value: number) {
    if (value === this.#rotation) return;
    const wasTurned = this.#rotation !== 0;
    this.#rotation = checkFinite('rotation', value);
    // The index gives a moving node that is turned a box for every angle.
    if (wasTurned) this.$moved(0, this.#x);
    else this.$geometryChanged();
  }

  /** About the anchor. A negative scale flips. */
  get scaleX(): number {
    return this.#scaleX;
  }
  set scaleX(value: number) {
    if (value === this.#scaleX) return;
    this.#scaleX = checkFinite('scaleX', value);
    this.$geometryChanged();
  }

  get scaleY(): number {
    return this.#scaleY;
  }
  set scaleY(value: number) {
    if (value === this.#scaleY) return;
    this.#scaleY = checkFinite('scaleY', value);
    this.$geometryChanged();
  }

  /** A fraction of the width: 0 is the left edge, 0.5 the centre. The node's own space starts at its corner regardless. */
  get anchorX(): number {
    return this.#anchorX;
  }
  set anchorX(value: number) {
    if (value === this.#anchorX) return;
    this.#anchorX = checkFinite('anchorX', value);
    this.$geometryChanged();
  }

  /** A fraction of the height: 0 is the top edge. */
  get anchorY(): number {
    return this.#anchorY;
  }
  set anchorY(value: number) {
    if (value === this.#anchorY) return;
    this.#anchorY = checkFinite('anchorY', value);
    this.$geometryChanged();
  }

  /** A hidden node and its descendants cannot be hit or focused. Their other listeners still hear. */
  get visible(): boolean {
    return this.#visible;
  }
  set visible(value: boolean) {
    if (value === this.#visible) return;
    this.#visible = value;
    this.$geometryChanged();
  }

  /** Whether descendants can be hit only inside this node's area, as in a scroll view. */
  get clipsChildren(): boolean {
    return this.#clipsChildren;
  }
  set clipsChildren(value: boolean) {
    if (value === this.#clipsChildren) return;
    this.#clipsChildren = value;
    this.$geometryChanged();
  }

  /** The area that can be hit, in place of the rectangle of `width` and `height`. */
  get hitShape(): HitShape | null {
    return this.#hitShape;
  }
  set hitShape(shape: HitShape | null) {
    if (shape && !Number.isFinite(shape.x + shape.y + shape.width + shape.height)) {
      throw badValue('hitShape', shape, 'an object with finite x, y, width and height, and optionally contains(x, y)');
    }
    this.#hitShape = shape;
    this.$geometryChanged();
  }

  /** @internal Runs after a change, and runs no users' code. */
  abstract $geometryChanged(): void;

  /** @internal The same, where only the position has changed. The axis is 0 for x and 1 for y. */
  protected abstract $moved(axis: 0 | 1, value: number): void;
}
