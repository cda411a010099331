import type { WindowFeedback } from '../devices/window-feedback.js';
import type { EventRouter } from '../dispatch/event-router.js';
import { EventKeyboard } from '../events/event-keyboard.js';
import type { RouteHost } from '../listeners/route.js';

/** The key with which we ask whether a layer blocks the keyboard. */
const tab = (): EventKeyboard => new EventKeyboard('keyPressed', { code: 'Tab' });

export function blocksKeys({ layer }: RouteHost): boolean {
  return layer?.blocks(tab()) ?? false;
}

/** Whether keys can get to a dispatcher: it is enabled, and no layer above it blocks them. */
export function isReachable({ enabled, layer }: RouteHost): boolean {
  return enabled && !layer?.isBlocked(tab());
}

/** The dispatchers that share one focus with this one, itself included, from the top down. A blocking layer starts a group. */
export function focusGroupOf(host: RouteHost): RouteHost[] {
  const stack = host.layer?.dispatchers() ?? [];
  if (stack.length < 2) return [host];
  let group: RouteHost[] = [];
  for (const layer of stack) {
    group.push(layer);
    if (!blocksKeys(layer)) continue;
    if (group.includes(host)) break;
    group = [];
  }
  return group;
}

/** A dispatcher's listeners. Every host is a router. */
export function registryOf(host: RouteHost): EventRouter['registry'] {
  return (host as RouteHost & Pick<EventRouter, 'registry'>).registry;
}

export function windowOf({ layer, feedback }: RouteHost): WindowFeedback | null {
  return layer?.application?.window ?? feedback;
}
