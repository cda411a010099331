import type { Matrix } from '../core/geometry.js';

type Placement = Record<
  'x' | 'y' | 'width' | 'height' | 'rotation' | 'scaleX' | 'scaleY' | 'anchorX' | 'anchorY',
  number
>;

/** A matrix that is written in place. It starts as the identity. */
export class Transform implements Matrix {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  e = 0;
  f = 0;

  /** Becomes the transform from a node's space to wherever `outer` takes its parent's space. */
  place(node: Placement, outer: Matrix): this {
    const { rotation, scaleX, scaleY, x, y } = node;
    const cos = rotation === 0 ? 1 : Math.cos(rotation);
    const sin = rotation === 0 ? 0 : Math.sin(rotation);
    const anchorX = node.anchorX * node.width;
    const anchorY = node.anchorY * node.height;
    this.a = (outer.a * cos + outer.c * sin) * scaleX;
    this.b = (outer.b * cos + outer.d * sin) * scaleX;
    this.c = (outer.c * cos - outer.a * sin) * scaleY;
    this.d = (outer.d * cos - outer.b * sin) * scaleY;
    this.e = outer.a * x + outer.c * y + outer.e - (this.a * anchorX + this.c * anchorY);
    this.f = outer.b * x + outer.d * y + outer.f - (this.b * anchorX + this.d * anchorY);
    return this;
  }
}

export const IDENTITY: Matrix = /* @__PURE__ */ new Transform();
