import { badValue, checkNumber } from '../core/checks.js';
import { EventBase } from '../events/event-base.js';
import type { GameEvent } from '../events/game-event.js';
import type { SceneNode } from '../scene/scene-node.js';

export function checkPriority(priority: number): number {
  if (checkNumber('The priority', priority) !== 0) return priority;
  throw new RangeError('Priority 0 is the scene graph. Pass a negative or a positive number.');
}

export function checkEvent(event: GameEvent): GameEvent {
  if (!(event instanceof EventBase)) throw badValue('The event', event, 'a GameEvent, or call dispatchCustomEvent');
  return event;
}

// Not instanceof, which would put SceneNode in the bundle of a game that only sends messages.
export function checkNode(node: SceneNode): SceneNode {
  if ((node as Partial<SceneNode> | null)?.$scene === undefined) throw badValue('The node', node, 'a SceneNode');
  return node;
}
