import { firstOn, type Registration } from '../listeners/registration.js';
import type { SceneNode } from '../scene/scene-node.js';

export function firstHearing(node: SceneNode, type: string): Registration | null {
  let entry = firstOn(node);
  while (entry && !(entry.hears && entry.listener.type === type)) entry = entry.next;
  return entry;
}

/** Adds a node's listeners of one kind that hear now, in registration order. */
export function listHearing(node: SceneNode, type: string, found: Registration[] = []): Registration[] {
  for (let entry = firstOn(node); entry; entry = entry.next)
    if (entry.hears && entry.listener.type === type) found.push(entry);
  return found;
}
