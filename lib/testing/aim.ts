import type { Application } from '../app/application.js';
import type { GameWindow } from '../app/game-window.js';
import type { Layer } from '../app/layer.js';
import { rectContains, type Point } from '../core/geometry.js';
import { pointerTypeOf } from '../devices/fingers.js';
import type { GameEvent } from '../events/game-event.js';
import { covers, isHit, worldBoundsOf } from '../picking/node-area.js';
import { pickerOf } from '../picking/picker.js';
import { isDropTarget } from '../gestures/drop-targets.js';
import { coverAt, isCovering, pathTo } from '../gestures/pointer-path.js';
import { compareDrawOrder } from '../scene/draw-order.js';
import { drawOrderOf } from '../scene/running-scene.js';
import type { SceneNode } from '../scene/scene-node.js';
import { lineageOf, listenerNodeOf, listenersFor } from './hearers.js';
import { FINENESS, samplePoints } from './sample-points.js';
import { dispatcherOf, linkOf, nodesOf, routerOf } from './targets.js';

// Penalties for a point at which another node lies over the target. The driver takes the point with the lowest.
const DECORATION = 1;
/** It would hear first, and then the event would bubble to the target. */
const LISTENING_CHILD = 2;
/** A plain touch or mouse listener does its own hit test, so only trying tells. */
const MAY_TAKE_IT = 3;

interface Rival {
  node: SceneNode;
  weight: number;
}

/** The layers over the node's, top first, or null if no layer has its scene. */
export function layersAbove(app: Application | null, node: SceneNode): Layer[] | null {
  const layers = [...(app?.layers ?? [])].reverse();
  const index = layers.findIndex((layer) => dispatcherOf(layer)?.$registry.scene === node.$scene);
  return app && index < 0 ? null : layers.slice(0, index);
}

export function unreachable(node: SceneNode, reason: string): Error {
  return new Error(`${String(node)} cannot be reached: ${reason}.`);
}

/**
 * Finds a point of the window that hits a node, or throws what is in the way.
 * @param eventAt The event that is to reach the node. Without it, as for the end of a drag, the node need only show.
 */
export function aimAt(
  app: Application | null,
  window: GameWindow,
  node: SceneNode,
  eventAt?: (point: Point) => GameEvent,
): Point {
  node.$scene?.source?.refresh?.(null);
  const above = layersAbove(app, node);
  const event = eventAt?.({ x: 0, y: 0 });
  const problem =
    whyNotShown(node) ?? (above ? event && whyDeaf(node, event) : 'no layer of the application has its scene');
  if (problem) throw unreachable(node, problem);
  const layers = (eventAt && above) ?? [];
  const router = routerOf(node);
  const pickersPoints = router && pickerOf(router).pointsOn?.(node);
  // A picker that has points of its own, as in 3D, does not cover by draw order.
  const rivals = event
    ? rivalsOf(node, layers, event).filter((each) => !pickersPoints || each.node.$scene !== node.$scene)
    : [];
  const bounds = { x: 0, y: 0, width: window.width, height: window.height };
  const clippers = lineageOf(node).filter((each) => each !== node && each.clipsChildren);
  const takesDrops = pathTo(node).some((each) => each.node === node && isDropTarget(each.listener));
  const reasons = new Set<string>();
  let best: { point: Point; weight: number } | undefined;

  function weigh(point: Point): number | string {
    const clipper = clippers.find((each) => !covers(each, point));
    if (clipper) return `clipped by ${String(clipper)}`;
    if (!rectContains(bounds, point.x, point.y)) return `outside the window of ${bounds.width} by ${bounds.height}`;
    const blocker = layers.find((layer) => eventAt && linkOf(layer)?.blocks(eventAt(point)));
    if (blocker) return `blocked by ${String(blocker)}`;
    // A drop needs a part of its target that shows. What is being dragged may cover all of it.
    if (!event) return takesDrops && whatCovers(node, above ?? [], point) ? DECORATION : 0;
    const cover = whatCovers(node, layers, point, event);
    return cover ?? rivals.find((each) => isHit(each.node, point))?.weight ?? 0;
  }

  function* pointsInArea(): Generator<Point> {
    for (const count of FINENESS) {
      // The finest round is slow, and is not worth it only to avoid a label.
      if (count === FINENESS.at(-1) && best && best.weight < MAY_TAKE_IT) return;
      for (const point of samplePoints(node, window, count)) if (covers(node, point)) yield point;
    }
  }

  for (const point of pickersPoints ?? pointsInArea()) {
    const weight = weigh(point);
    if (weight === 0) return point;
    if (typeof weight === 'string') reasons.add(weight);
    else if (weight < (best?.weight ?? Infinity)) best = { point, weight };
  }
  if (best) return best.point;
  const found = [...reasons].slice(0, 5).join(', and ');
  if (found) throw unreachable(node, `it is ${found}`);
  throw unreachable(
    node,
    pickersPoints ? 'it is hidden or out of view' : 'it has no area. Give it a width and a height, or a hitShape',
  );
}

/** Asks the dispatchers' own hit tests whether a press at this point would go to another node. */
function whatCovers(node: SceneNode, layers: Layer[], point: Point, event?: GameEvent): string | undefined {
  const type = event && pointerTypeOf(event);
  for (const layer of layers) {
    const router = dispatcherOf(layer)?.$router;
    const hit = router?.enabled && coverAt(router, point, type);
    if (hit) return `covered by ${String(hit.node)} in ${String(layer)}`;
  }
  const router = routerOf(node);
  const top = router && coverAt(router, point, type)?.node;
  if (!top || (event && top === listenerNodeOf(event, node)) || lineageOf(top).includes(node)) return undefined;
  return isCovering(node, type) || compareDrawOrder(top, node) > 0 ? `covered by ${String(top)}` : undefined;
}

function whyNotShown(node: SceneNode): string | undefined {
  if (!node.isRunning) return node.isDisposed ? 'it is disposed' : 'it is not in a running scene';
  const hidden = lineageOf(node).find((each) => !each.visible);
  return hidden && `${hidden === node ? 'it' : `its ancestor ${String(hidden)}`} is hidden`;
}

function whyDeaf(node: SceneNode, event: GameEvent): string | undefined {
  const owner = listenerNodeOf(event, node);
  const inert = lineageOf(node).find((each) => each.inert);
  if (inert) return `${inert === node ? 'it' : `its ancestor ${String(inert)}`} is inert`;
  if (node.isPaused) return 'it is paused';
  if (owner?.isPaused) return `its ancestor ${String(owner)} is paused`;
  if (owner) {
    const subject = `the listeners of ${owner === node ? 'the node' : `its ancestor ${String(owner)}`}`;
    const hearing = listenersFor(event, owner).filter(({ hears }) => hears);
    if (hearing.length === 0) return `${subject} are disabled`;
    const type = pointerTypeOf(event);
    const path: unknown[] = pathTo(owner, type);
    if (hearing.every((each) => each.listener.type === 'pointer' && !path.includes(each)))
      return `${subject} leave "${String(type)}" out of their pointerTypes`;
  }
  return routerOf(node)?.enabled === false ? 'its dispatcher is disabled' : undefined;
}

/** The nodes that lie over this one, which are best avoided: the weightiest first, and then the topmost. */
function rivalsOf(target: SceneNode, layers: Layer[], event: GameEvent): Rival[] {
  const router = routerOf(target);
  const order = router ? drawOrderOf(router.scene) : [];
  const owner = listenerNodeOf(event, target);
  const box = worldBoundsOf(target);
  const overlaps = (node: SceneNode): boolean => {
    const { left, top, right, bottom } = worldBoundsOf(node);
    return left <= box.right && right >= box.left && top <= box.bottom && bottom >= box.top;
  };
  const rivalsAmong = (nodes: readonly SceneNode[]): Rival[] =>
    nodes
      .filter(overlaps)
      .reverse()
      .map((node) => ({ node, weight: node === owner ? 0 : weightOf(node, target, event) }));
  return [
    ...layers.flatMap((layer) => (dispatcherOf(layer)?.enabled ? rivalsAmong(nodesOf(layer)) : [])),
    ...rivalsAmong(order.slice(order.indexOf(target) + 1)),
  ].sort((a, b) => b.weight - a.weight);
}

function weightOf(node: SceneNode, target: SceneNode, event: GameEvent): number {
  if (isCovering(node) && lineageOf(node).includes(target)) return LISTENING_CHILD;
  return listenersFor(event, node).some(({ hears }) => hears) ? MAY_TAKE_IT : DECORATION;
}
