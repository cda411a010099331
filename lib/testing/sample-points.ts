import type { Point, Rect } from '../core/geometry.js';
import { areaOf, clippedBoundsOf } from '../picking/node-area.js';
import type { SceneNode } from '../scene/scene-node.js';

/** How many points a side each round of the search has. */
export const FINENESS = [1, 3, 9, 27, 243];

/**
 * World points spread over a node, from its centre outwards. One grid is the node's own, which suits a thin or rotated
 * one. The other covers the part that can show, which suits one that is mostly clipped or outside the window.
 */
export function samplePoints(node: SceneNode, size: { width: number; height: number }, count: number): Point[] {
  const shown = clippedBoundsOf(node);
  const [left, top] = [Math.max(shown.left, 0), Math.max(shown.top, 0)];
  const [right, bottom] = [Math.min(shown.right, size.width), Math.min(shown.bottom, size.height)];
  return [
    ...grid(areaOf(node), count).map((point) => node.convertToWorldSpace(point)),
    ...grid({ x: left, y: top, width: right - left, height: bottom - top }, count),
  ];
}

function grid({ x, y, width, height }: Rect, count: number): Point[] {
  const shares = Array.from({ length: count }, (_, index) => (index + 0.5) / count);
  // What shows of a covered node is most often a strip along an edge.
  if (count === FINENESS.at(-1)) shares.push(1e-4, 1 - 1e-4);
  shares.sort((a, b) => Math.abs(a - 0.5) - Math.abs(b - 0.5));
  return shares.flatMap((down) => shares.map((across) => ({ x: x + across * width, y: y + down * height })));
}
