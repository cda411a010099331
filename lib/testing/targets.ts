import type { Application } from '../app/application.js';
import { DispatcherLayer } from '../app/dispatcher-layer.js';
import type { Layer } from '../app/layer.js';
import { badValue } from '../core/checks.js';
import type { Point } from '../core/geometry.js';
import { checkInstance } from '../core/usable.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import type { EventRouter } from '../dispatch/event-router.js';
import { EventMouse } from '../events/event-mouse.js';
import type { LayerLink } from '../listeners/route.js';
import { drawOrderOf } from '../scene/running-scene.js';
import { SceneNode } from '../scene/scene-node.js';
import { worldOf } from '../scene/world-state.js';

/** Where to act: a node, the name of a node in one of the application's scenes, or a point of the window. */
export type Target = SceneNode | string | Point;

const WANTED = "a SceneNode, a node's name, or a point { x, y }";

export function dispatcherOf(layer: Layer): AnyDispatcher | null {
  return layer instanceof DispatcherLayer ? (layer.dispatcher as AnyDispatcher) : null;
}

export function linkOf(layer: Layer): LayerLink | null | undefined {
  return dispatcherOf(layer)?.$router.layer;
}

/** @internal The router of the dispatcher that runs a node. */
export function routerOf(node: SceneNode): EventRouter | undefined {
  return node.$scene?.observer as EventRouter | undefined;
}

/** A layer's nodes, back to front. */
export function nodesOf(layer: Layer): readonly SceneNode[] {
  const dispatcher = dispatcherOf(layer);
  return dispatcher ? drawOrderOf(dispatcher.$registry.scene) : [];
}

/** The one node of this name. Namesakes that are hidden or beneath a modal count only if there is no other. */
export function findNode(app: Application | null, name: string): SceneNode {
  const layers = [...(app?.layers ?? [])];
  const nodes = [...new Set(layers.flatMap(nodesOf))];
  const named = nodes.filter((node) => node.name === name);
  const press = new EventMouse('mouseButtonPressed');
  const open = layers.filter((layer) => !linkOf(layer)?.isBlocked(press));
  const shown = named.filter(
    (node) => worldOf(node).visible && open.some((layer) => dispatcherOf(layer)?.$registry.scene === node.$scene),
  );
  const [found, another] = shown.length > 0 ? shown : named;
  if (found && !another) return found;
  if (found) throw new Error(`${named.length} nodes are named "${name}". Pass the node itself, or rename the others.`);
  const names = [...new Set(nodes.map((node) => node.name))].filter(Boolean);
  const list = `${names.slice(0, 30).join(', ') || 'none'}${names.length > 30 ? ', …' : ''}`;
  throw new Error(`No node in the application's scenes is named "${name}". The names there: ${list}.`);
}

export function resolveTarget(app: Application | null, target: Target): SceneNode | Point {
  if (typeof target === 'string') return findNode(app, target);
  // A node from a second copy of the package would otherwise pass for the point at its x and y.
  if ('localZOrder' in Object(target)) return checkInstance('The target', target, SceneNode, WANTED);
  const { x = NaN, y = NaN } = Object(target) as Partial<Point>;
  if (!Number.isFinite(x + y)) throw badValue('The target', target, WANTED);
  return { x, y };
}
