import { checkAlive } from '../core/ref.js';
import { checkInstance } from '../core/usable.js';
import { EventDispatcher, type AnyDispatcher } from './event-dispatcher.js';
import type { EventRouter } from './event-router.js';

/** For the parts that build on a dispatcher. Returns what routes see of it. */
export function checkDispatcher(dispatcher: AnyDispatcher): EventRouter {
  checkInstance('The dispatcher', dispatcher, EventDispatcher, 'an EventDispatcher');
  checkAlive(dispatcher);
  return dispatcher.$router;
}
