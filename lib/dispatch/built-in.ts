import type { Listener } from '../listeners/listener.js';
import type { ListenerRegistry } from './listener-registry.js';

/** The priority that hears after the scene and before every positive one of the user's. */
export const AFTER_SCENE = Number.MIN_VALUE;

/** Adds a listener of the library's own: it goes before its equals, and bulk removals pass it by. */
export function addBuiltIn(registry: ListenerRegistry, listener: Listener, priority: number): void {
  registry.add(listener, null, priority, undefined, true);
}
