import type { Rect } from '../core/geometry.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import { firstOn, type Registration } from '../listeners/registration.js';
import { areaOf, clippedBoundsOf } from '../picking/node-area.js';
import { drawOrderOf } from '../scene/running-scene.js';
import type { SceneNode } from '../scene/scene-node.js';
import { worldOf } from '../scene/world-state.js';
import { COLOURS, drawTag, type Context, type Size } from './paint.js';

/** More than this cannot be read, and would cost the game its frame rate. */
const MAX_AREAS = 400;
const MAX_STIPPLED = 40;
const STIPPLES = 12;

export interface Area {
  readonly node: SceneNode;
  /** Its place in the order of hearing, from 1. Null if it hears nothing now. */
  readonly rank: number | null;
  readonly colour: string;
}

/** The nodes in view that have pointer or one-by-one touch listeners, topmost first. */
export function listAreas(dispatchers: readonly AnyDispatcher[], view: Size): { areas: Area[]; complete: boolean } {
  const areas: Area[] = [];
  let rank = 0;
  for (const { $registry: registry, enabled } of dispatchers) {
    registry.scene.source?.refresh?.(null);
    const nodes = drawOrderOf(registry.scene);
    for (let index = nodes.length - 1, node; index >= 0 && (node = nodes[index]); index--) {
      const listener = touchListenerOf(node);
      if (!listener || !isInView(node, view)) continue;
      if (areas.length === MAX_AREAS) return { areas, complete: false };
      const isPointer = listener.listener.type === 'pointer';
      const hears = enabled && listener.hears;
      // Visibility matters only to hit-testing, so a hidden node's plain listener still takes touches.
      if (isPointer && !worldOf(node).visible) continue;
      const colour = !hears ? COLOURS.silent : isPointer ? COLOURS.pointer : COLOURS.touch;
      areas.push({ node, rank: hears ? ++rank : null, colour });
    }
  }
  return { areas, complete: true };
}

export function drawAreas(context: Context, areas: readonly Area[]): void {
  for (const [index, area] of [...areas.entries()].reverse()) drawArea(context, area, index < MAX_STIPPLED);
  const tags: Rect[] = [];
  for (const { node, rank, colour } of areas) {
    const { left, top, right, bottom } = clippedBoundsOf(node);
    const hasRoom = right - left >= 48;
    const text = [rank, hasRoom && node.name, hasRoom && rank === null && '(silent)'].filter(Boolean).join(' ');
    const isSpeck = right > left && right - left < 16;
    if (text && !isSpeck && right >= left && bottom >= top)
      drawTag(context, text, { x: Math.max(left, 0), y: Math.max(top, 0) }, colour, tags);
  }
}

function touchListenerOf(node: SceneNode): Registration | null {
  let found = null;
  for (let entry = firstOn(node); entry && !found?.hears; entry = entry.next)
    if (entry.listener.type === 'pointer' || entry.listener.type === 'touchOneByOne') found = entry;
  return found;
}

function isInView(node: SceneNode, view: Size): boolean {
  const { left, top, right, bottom } = clippedBoundsOf(node);
  return left <= right && top <= bottom && right >= 0 && bottom >= 0 && left <= view.width && top <= view.height;
}

function drawArea(context: Context, { node, rank, colour }: Area, stipple: boolean): void {
  context.save();
  for (let clipper = worldOf(node).clipper; clipper; clipper = worldOf(clipper).clipper) {
    trace(context, clipper, [areaOf(clipper)]);
    context.clip();
  }
  context.strokeStyle = context.fillStyle = colour;
  context.setLineDash(rank === null ? [4, 3] : []);
  trace(context, node, [areaOf(node)]);
  context.stroke();
  const dots = stipple ? stipplesOf(node) : null;
  if (dots) trace(context, node, dots);
  context.globalAlpha = dots ? 0.7 : 0.1;
  context.fill();
  context.restore();
}

/** A custom shape can only be asked about points. Null if it fills its rectangle. */
function stipplesOf({ hitShape: shape }: SceneNode): Rect[] | null {
  if (!shape?.contains) return null;
  const [width, height] = [shape.width / STIPPLES, shape.height / STIPPLES];
  const dots = [];
  for (let index = 0; index < STIPPLES ** 2; index++) {
    const x = shape.x + ((index % STIPPLES) + 0.5) * width;
    const y = shape.y + (Math.floor(index / STIPPLES) + 0.5) * height;
    if (shape.contains(x, y)) dots.push({ x: x - 1, y: y - 1, width: 2, height: 2 });
  }
  return dots.length < STIPPLES ** 2 ? dots : null;
}

/** Makes the path in the node's space, and leaves that space so that lines keep their width. */
function trace(context: Context, node: SceneNode, rects: readonly Rect[]): void {
  const { a, b, c, d, e, f } = worldOf(node);
  context.beginPath();
  context.save();
  context.transform(a, b, c, d, e, f);
  for (const { x, y, width, height } of rects) context.rect(x, y, width, height);
  context.restore();
}
