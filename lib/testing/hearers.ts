import { audienceOf } from '../dispatch/event-router.js';
import { firstOn, type Registration } from '../listeners/registration.js';
import type { GameEvent } from '../events/game-event.js';
import type { SceneNode } from '../scene/scene-node.js';
import { routerOf } from './targets.js';

/** The node and its ancestors, innermost first. */
export function lineageOf(node: SceneNode): SceneNode[] {
  const lineage = [];
  for (let next: SceneNode | null = node; next; next = next.parent) lineage.push(next);
  return lineage;
}

/** A node's listeners of the kinds that a touch or a mouse event goes to, whether or not they hear now. */
export function listenersFor(event: GameEvent, node: SceneNode): Registration[] {
  const router = routerOf(node);
  const audience = router ? audienceOf(router, event) : [];
  const found = [];
  for (let entry = firstOn(node); entry; entry = entry.next) {
    if (entry.listener.type === 'pointer' || audience.includes(entry.listener.listenerID)) found.push(entry);
  }
  return found;
}

/** The node whose listeners are to hear an event that is meant for this one: itself, or for a label its button. */
export function listenerNodeOf(event: GameEvent, node: SceneNode): SceneNode | undefined {
  return lineageOf(node).find((each) => listenersFor(event, each).length > 0);
}
