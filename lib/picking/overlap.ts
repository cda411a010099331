import { transformPoint, type Point } from '../core/geometry.js';
import { areaOf, measure, type Bounds } from '../scene/bounds.js';
import type { NodeData } from '../scene/running-scene.js';
import type { SceneNode } from '../scene/scene-node.js';
import { Transform } from '../scene/transform.js';
import { treeWorldOf, worldOf } from '../scene/world-state.js';
import { isHit } from './node-area.js';

/** A shape's `contains` answers only for points, so it is asked on this many rings, at this many points on each side. */
const SAMPLES = 16;

const scratch = /* @__PURE__ */ new Transform();

/**
 * Keeps the nodes that some point of a world box hits. Pass only nodes that are shown. As with a node's area, the box's right
 * and bottom edges are outside it.
 */
export function hitsWithin(nodes: readonly NodeData[], box: Bounds): NodeData[] {
  preloadPositions(nodes);
  return nodes.filter((node) => plainlyOverlaps(node, box) || overlaps(node.owner, box));
}

/**
 * V8 keeps a fraction outside its object, so in a huge scene each test would wait for the node's and the parent's
 * positions to come from memory. In a loop this short the waits overlap. Storing the sum only keeps the reads from being
 * optimised away.
 */
function preloadPositions(nodes: readonly NodeData[]): void {
  for (const { x, y, parent } of nodes) scratch.e = x + y + (parent?.world?.e ?? 0);
}

function overlaps(node: SceneNode, box: Bounds): boolean {
  const { left, top, right, bottom } = box;
  const hits = (point: Point): boolean =>
    (point.x < right || left === right) && (point.y < bottom || top === bottom) && isHit(node, point);
  let corners = cornersOf(node);
  let shaped = !!node.hitShape?.contains;
  corners = cut(corners, ({ x }) => x - left);
  corners = cut(corners, ({ x }) => right - x);
  corners = cut(corners, ({ y }) => y - top);
  corners = cut(corners, ({ y }) => bottom - y);
  for (let clipper = worldOf(node).clipper; clipper; clipper = worldOf(clipper).clipper) {
    corners = clip(corners, clipper);
    shaped ||= !!clipper.hitShape?.contains;
  }
  const [first] = corners;
  if (!first) return false;
  const mean = corners.reduce((sum, corner, index) => between(sum, corner, 1 / (index + 1)), first);
  // Rounding may have left the mean just outside a box that has no width or height.
  const centre = { x: Math.min(Math.max(mean.x, left), right), y: Math.min(Math.max(mean.y, top), bottom) };
  return hits(centre) || (shaped && someSample(corners, centre, hits));
}

/** Settles the usual case, an upright rectangle that nothing clips, without giving the node a world cache. */
function plainlyOverlaps(node: NodeData, box: Bounds): boolean {
  const { parent } = node;
  if (!parent || parent.clipsChildren || node.hitShape?.contains) return false;
  const outer = treeWorldOf(parent);
  const world = scratch.place(node, outer);
  if (outer.clipper || world.b !== 0 || world.c !== 0) return false;
  const area = areaOf(node);
  const { left, top, right, bottom } = measure(area, world);
  const hasArea = area.width > 0 && area.height > 0;
  return hasArea && left < box.right && right > box.left && top < box.bottom && bottom > box.top;
}

function cornersOf(node: SceneNode): Point[] {
  const world = worldOf(node);
  const { x, y, width, height } = areaOf(node);
  return [
    transformPoint(world, x, y),
    transformPoint(world, x + width, y),
    transformPoint(world, x + width, y + height),
    transformPoint(world, x, y + height),
  ];
}

/** The part of a convex polygon that lies within a node's rectangle. */
function clip(corners: Point[], clipper: SceneNode): Point[] {
  const { a, b, c, d } = worldOf(clipper);
  const winding = Math.sign(a * d - b * c);
  for (const [from, to] of sidesOf(cornersOf(clipper))) {
    corners = cut(corners, ({ x, y }) => winding * ((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x)));
  }
  return corners;
}

/** The part of a convex polygon in which a linear function is not negative. */
function cut(corners: Point[], depthAt: (point: Point) => number): Point[] {
  if (corners.every((corner) => depthAt(corner) >= 0)) return corners;
  const kept: Point[] = [];
  for (const [from, to] of sidesOf(corners)) {
    const start = depthAt(from);
    const end = depthAt(to);
    if (start >= 0) kept.push(from);
    if (start * end < 0) kept.push(between(from, to, start / (start - end)));
  }
  return kept;
}

/** Tries points all over a convex polygon, from just inside its outline inwards. */
function someSample(corners: Point[], centre: Point, test: (point: Point) => boolean): boolean {
  for (let ring = 0; ring < SAMPLES; ring++) {
    for (const [from, to] of sidesOf(corners)) {
      for (let step = 0; step < SAMPLES; step++) {
        if (test(between(between(from, to, step / SAMPLES), centre, ring / SAMPLES + 1e-9))) return true;
      }
    }
  }
  return false;
}

function sidesOf(corners: Point[]): [Point, Point][] {
  return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length] ?? corner]);
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
