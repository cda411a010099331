import type { Application } from '../app/application.js';
import type { GameWindow } from '../app/game-window.js';
import type { Layer } from '../app/layer.js';
import { rectContains, type Point } from '../core/geometry.js';
import type { GameEvent } from '../events/game-event.js';
import { covers, isHit, worldBoundsOf } from '../picking/node-area.js';
import { firstHearing } from '../picking/node-listeners.js';
import { drawOrderOf } from '../scene/running-scene.js';
import type { SceneNode } from '../scene/scene-node.js';
import { lineageOf, listenerNodeOf, listenersFor } from './hearers.js';
import { FINENESS, samplePoints } from './sample-points.js';
import { contextOf, dispatcherOf, nodesOf } from './targets.js';

// How much a node that lies over the target speaks against a point.
const DECORATION = 1;
/** It would hear first, and then the event would bubble to the target. */
const LISTENING_CHILD = 2;
/** A plain touch or mouse listener does its own hit test, so only trying tells. */
const MAY_TAKE_IT = 3;
const TAKES_IT = 4;

interface Rival {
  node: SceneNode;
  weight: number;
  /** Its layer, if that is not the target's. */
  layer?: Layer;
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
  const above = layersAbove(app, node);
  const event = eventAt?.({ x: 0, y: 0 });
  const problem =
    whyNotShown(node) ?? (above ? event && whyDeaf(app, node, event) : 'no layer of the application has its scene');
  if (problem) throw unreachable(node, problem);
  const layers = (eventAt && above) ?? [];
  const rivals = event ? rivalsOf(node, layers, event) : [];
  const bounds = { x: 0, y: 0, width: window.width, height: window.height };
  const clippers = lineageOf(node).filter((each) => each !== node && each.clipsChildren);
  const reasons = new Set<string>();
  let best: { point: Point; weight: number } | undefined;

  function weigh(point: Point): number | string {
    const clipper = clippers.find((each) => !covers(each, point));
    if (clipper) return `clipped by ${String(clipper)}`;
    if (!rectContains(bounds, point.x, point.y)) return `outside the window of ${bounds.width} by ${bounds.height}`;
    const blocker = layers.find((layer) => eventAt && contextOf(layer)?.blocks?.(eventAt(point)));
    if (blocker) return `blocked by ${String(blocker)}`;
    const rival = rivals.find((each) => isHit(each.node, point));
    if (rival?.weight !== TAKES_IT) return rival?.weight ?? 0;
    return `covered by ${String(rival.node)}${rival.layer ? ` in ${String(rival.layer)}` : ''}`;
  }

  for (const count of FINENESS) {
    // The finest round is slow, and is not worth it only to avoid a label.
    if (count === FINENESS.at(-1) && best && best.weight < MAY_TAKE_IT) break;
    for (const point of samplePoints(node, window, count)) {
      if (!covers(node, point)) continue;
      const weight = weigh(point);
      if (weight === 0) return point;
      if (typeof weight === 'string') reasons.add(weight);
      else if (weight < (best?.weight ?? Infinity)) best = { point, weight };
    }
  }
  if (best) return best.point;
  const found = [...reasons].slice(0, 5).join(', and ');
  throw unreachable(node, found ? `it is ${found}` : 'it has no area. Give it a width and a height, or a hitShape');
}

function whyNotShown(node: SceneNode): string | undefined {
  if (!node.isRunning) return node.isDisposed ? 'it is disposed' : 'it is not in a running scene';
  const hidden = lineageOf(node).find((each) => !each.visible);
  return hidden && `${hidden === node ? 'it' : `its ancestor ${String(hidden)}`} is hidden`;
}

function whyDeaf(app: Application | null, node: SceneNode, event: GameEvent): string | undefined {
  const owner = listenerNodeOf(event, node);
  if (node.isPaused) return 'it is paused';
  if (owner?.isPaused) return `its ancestor ${String(owner)} is paused`;
  if (owner && !listenersFor(event, owner).some(({ hears }) => hears))
    return `the listeners of ${owner === node ? 'the node' : `its ancestor ${String(owner)}`} are disabled`;
  const dispatcher = [...(app?.layers ?? [])].map(dispatcherOf).find((each) => each?.$registry.scene === node.$scene);
  return dispatcher?.enabled === false ? 'its dispatcher is disabled' : undefined;
}

/** The nodes that lie over this one: the weightiest first, and then the topmost. */
function rivalsOf(target: SceneNode, layers: Layer[], event: GameEvent): Rival[] {
  const order = target.$scene ? drawOrderOf(target.$scene) : [];
  const owner = listenerNodeOf(event, target);
  const box = worldBoundsOf(target);
  const overlaps = (node: SceneNode): boolean => {
    const { left, top, right, bottom } = worldBoundsOf(node);
    return left <= box.right && right >= box.left && top <= box.bottom && bottom >= box.top;
  };
  const rivalsAmong = (nodes: readonly SceneNode[], layer?: Layer): Rival[] =>
    nodes
      .filter(overlaps)
      .reverse()
      .map((node) => ({ node, layer, weight: node === owner ? 0 : weightOf(node, target, event) }));
  return [
    ...layers.flatMap((layer) => (dispatcherOf(layer)?.enabled ? rivalsAmong(nodesOf(layer), layer) : [])),
    ...rivalsAmong(order.slice(order.indexOf(target) + 1)),
  ].sort((a, b) => b.weight - a.weight);
}

function weightOf(node: SceneNode, target: SceneNode, event: GameEvent): number {
  if (firstHearing(node, 'pointer')) return lineageOf(node).includes(target) ? LISTENING_CHILD : TAKES_IT;
  return listenersFor(event, node).some(({ hears }) => hears) ? MAY_TAKE_IT : DECORATION;
}
