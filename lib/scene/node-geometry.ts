import { badValue, checkFinite } from '../core/checks.js';
import { Ref } from '../core/ref.js';
import type { HitShape } from './hit-shape.js';

/** Where a node is in its parent, and what area it covers. */
export abstract class NodeGeometry extends Ref {
  #x = 0;
  #y = 0;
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

  /** Where the anchor is, in the parent's space. */
  get x(): number {
    return this.#x;
  }
  set x(value: number) {
    this.#x = this.#change('x', this.#x, value);
  }

  get y(): number {
    return this.#y;
  }
  set y(value: number) {
    this.#y = this.#change('y', this.#y, value);
  }

  get width(): number {
    return this.#width;
  }
  set width(value: number) {
    this.#width = this.#change('width', this.#width, value);
  }

  get height(): number {
    return this.#height;
  }
  set height(value: number) {
    this.#height = this.#change('height', this.#height, value);
  }

  /** Radians, clockwise, about the anchor. */
  get rotation(): number {
    return this.#rotation;
  }
  set rotation(value: number) {
    this.#rotation = this.#change('rotation', this.#rotation, value);
  }

  /** About the anchor. A negative scale flips. */
  get scaleX(): number {
    return this.#scaleX;
  }
  set scaleX(value: number) {
    this.#scaleX = this.#change('scaleX', this.#scaleX, value);
  }

  get scaleY(): number {
    return this.#scaleY;
  }
  set scaleY(value: number) {
    this.#scaleY = this.#change('scaleY', this.#scaleY, value);
  }

  /** A fraction of the width: 0 is the left edge, 0.5 the centre. The node's own space starts at its corner regardless. */
  get anchorX(): number {
    return this.#anchorX;
  }
  set anchorX(value: number) {
    this.#anchorX = this.#change('anchorX', this.#anchorX, value);
  }

  /** A fraction of the height: 0 is the top edge. */
  get anchorY(): number {
    return this.#anchorY;
  }
  set anchorY(value: number) {
    this.#anchorY = this.#change('anchorY', this.#anchorY, value);
  }

  /** A hidden node and its descendants cannot be hit or focused. Their other listeners still hear. */
  get visible(): boolean {
    return this.#visible;
  }
  set visible(value: boolean) {
    if (value !== this.#visible) this.$geometryChanged(false);
    this.#visible = value;
  }

  /** Whether descendants can be hit only inside this node's area, as in a scroll view. */
  get clipsChildren(): boolean {
    return this.#clipsChildren;
  }
  set clipsChildren(value: boolean) {
    if (value !== this.#clipsChildren) this.$geometryChanged(false);
    this.#clipsChildren = value;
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
    this.$geometryChanged(true);
  }

  /** @internal Only sets flags. `moved` says that the area which the node covers changed. */
  protected abstract $geometryChanged(moved: boolean): void;

  #change(name: string, old: number, value: number): number {
    if (value !== old) {
      checkFinite(name, value);
      this.$geometryChanged(true);
    }
    return value;
  }
}
