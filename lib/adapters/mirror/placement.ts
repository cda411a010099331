import type { Matrix, Point } from '../../core/geometry.js';
import { SceneNode } from '../../scene/scene-node.js';

/** Sits between a skewed node and its parent. A node only turns and scales, but turn, scale, turn makes any matrix. */
export class SkewFrame extends SceneNode {
  /** Puts a new frame in a node's place, with the node inside it. */
  static around(node: SceneNode): SkewFrame {
    const frame = new SkewFrame({ localZOrder: node.localZOrder });
    node.parent?.addChild(frame);
    frame.addChild(node, 0);
    return frame;
  }

  /** A drag's delta is measured in the space of the node's parent, and to the renderer this frame is not that. */
  override convertToNodeSpace(point: Point): Point {
    return this.parent?.convertToNodeSpace(point) ?? point;
  }

  override convertToWorldSpace(point: Point): Point {
    return this.parent?.convertToWorldSpace(point) ?? point;
  }
}

export function isFiniteMatrix(m: Matrix): boolean {
  return Number.isFinite(m.a + m.b + m.c + m.d + m.e + m.f);
}

export function isSkewed({ a, b, c, d }: Matrix): boolean {
  return Math.abs(a * c + b * d) > 1e-12 * Math.abs(a * d - b * c);
}

/** Gives a node the transform of a matrix that is not skewed. */
export function place(node: SceneNode, { a, b, c, d, e, f }: Matrix): void {
  if (b === 0 && c === 0) {
    set(node, e, f, 0, a, d);
    return;
  }
  const scaleX = Math.hypot(a, b);
  if (scaleX === 0) set(node, e, f, Math.atan2(-c, d), 0, Math.hypot(c, d));
  else set(node, e, f, Math.atan2(b, a), scaleX, (a * d - b * c) / scaleX);
}

/** Splits a matrix into the part that keeps handedness and the part that flips it, which gives its singular values. */
export function placeSkewed(frame: SkewFrame, node: SceneNode, { a, b, c, d, e, f }: Matrix): void {
  const keep = Math.hypot(a + d, b - c) / 2;
  const flip = Math.hypot(a - d, b + c) / 2;
  const keepAngle = Math.atan2(b - c, a + d);
  const flipAngle = Math.atan2(b + c, a - d);
  set(frame, e, f, (keepAngle + flipAngle) / 2, keep + flip, keep - flip);
  set(node, 0, 0, (keepAngle - flipAngle) / 2, 1, 1);
}

function set(node: SceneNode, x: number, y: number, rotation: number, scaleX: number, scaleY: number): void {
  node.x = x;
  node.y = y;
  node.rotation = rotation;
  node.scaleX = scaleX;
  node.scaleY = scaleY;
}
