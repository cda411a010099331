import type { Registration } from './registration.js';

/** Negative when `a` hears before `b`. A scene-graph listener has priority 0, and its node must be running. */
export function compareOrder(a: Registration, b: Registration): number {
  return a.priority - b.priority || (a.node && b.node?.$compareDrawOrder(a.node)) || a.serial - b.serial;
}
