import { badValue } from '../core/checks.js';
import { checkAlive } from '../core/ref.js';
import { EventDispatcher, type AnyDispatcher } from './event-dispatcher.js';
import type { ListenerRegistry } from './listener-registry.js';

/** For the parts that build on a dispatcher. Returns its registry. */
export function checkDispatcher(dispatcher: AnyDispatcher): ListenerRegistry {
  if (!(dispatcher instanceof EventDispatcher)) throw badValue('The dispatcher', dispatcher, 'an EventDispatcher');
  checkAlive(dispatcher);
  return dispatcher.$registry;
}
