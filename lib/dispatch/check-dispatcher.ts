import { badValue } from '../core/checks.js';
import { checkAlive } from '../core/ref.js';
import { EventDispatcher, type AnyDispatcher } from './event-dispatcher.js';
import type { EventRouter } from './event-router.js';

/** For the parts that build on a dispatcher. Returns what routes see of it. */
export function checkDispatcher(dispatcher: AnyDispatcher): EventRouter {
  if (!(dispatcher instanceof EventDispatcher)) throw badValue('The dispatcher', dispatcher, 'an EventDispatcher');
  checkAlive(dispatcher);
  return dispatcher.$router;
}
