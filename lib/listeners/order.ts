import type { SceneNode } from '../scene/scene-node.js';

/** A place in a dispatcher's order. Every registered listener has one. */
export interface Place {
  /** 0 for a place in the scene. */
  readonly priority: number;
  readonly node: SceneNode | null;
  /** Breaks ties: lower goes first. Listeners count from 1. */
  readonly serial: number;
}

/** After the scene, and before every positive priority. */
export const AFTER_SCENE: Place = { priority: 5e-324, node: null, serial: 0 };

/** Negative when `a` hears before `b`. Their nodes, if they have any, must be running. */
export function compareOrder(a: Place, b: Place): number {
  return a.priority - b.priority || (a.node && b.node?.$compareDrawOrder(a.node)) || a.serial - b.serial;
}
