import type { Matrix, Rect } from '../core/geometry.js';

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The rectangle that holds the node's area, in its own space. */
export function areaOf(node: { hitShape: Rect | null; width: number; height: number }): Rect {
  return node.hitShape ?? { x: 0, y: 0, width: node.width, height: node.height };
}

/** The upright box round a transformed rectangle. Pass `bounds` to reuse one. */
export function measure(area: Rect, m: Matrix, bounds: Bounds = { left: 0, top: 0, right: 0, bottom: 0 }): Bounds {
  const { x, y, width, height } = area;
  const cornerX = m.a * x + m.c * y + m.e;
  const cornerY = m.b * x + m.d * y + m.f;
  bounds.left = cornerX + Math.min(m.a * width, 0) + Math.min(m.c * height, 0);
  bounds.top = cornerY + Math.min(m.b * width, 0) + Math.min(m.d * height, 0);
  bounds.right = cornerX + Math.max(m.a * width, 0) + Math.max(m.c * height, 0);
  bounds.bottom = cornerY + Math.max(m.b * width, 0) + Math.max(m.d * height, 0);
  return bounds;
}

export function rectOf({ left, top, right, bottom }: Bounds): Rect {
  return { x: left, y: top, width: right - left, height: bottom - top };
}
