import { badValue, checkNumber } from '../core/checks.js';
import { Ref } from '../core/ref.js';
import { checkInstance } from '../core/usable.js';
import { EventBase } from '../events/event-base.js';
import type { GameEvent } from '../events/game-event.js';
import type { SceneNode } from '../scene/scene-node.js';

export function checkPriority(priority: number): number {
  if (checkNumber('The priority', priority) !== 0) return priority;
  throw new RangeError('Priority 0 is the scene graph. Pass a negative or a positive number.');
}

export function checkEvent(event: GameEvent): GameEvent {
  // Testing here first is many times faster, since V8 knows the class.
  if (!((event as unknown) instanceof EventBase))
    checkInstance('The event', event, EventBase, 'a GameEvent, or call dispatchCustomEvent');
  if (Object.isFrozen(event)) throw new TypeError('The event is frozen. Pass one that is not.');
  return event;
}

// Not instanceof, which would put SceneNode in the bundle of a game that only sends messages.
export function checkNode(node: SceneNode): SceneNode {
  if (!('$check' in checkInstance('The node', node, Ref, 'a SceneNode')))
    throw badValue('The node', node, 'a SceneNode');
  return node.$check();
}
