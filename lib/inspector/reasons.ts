import type { Point } from '../core/geometry.js';
import { listenerIDOf } from '../dispatch/event-router.js';
import type { Registration } from '../dispatch/registration.js';
import type { GameEvent } from '../events/game-event.js';
import { EventPointer } from '../pointer/event-pointer.js';
import { covers, worldBoundsOf } from '../picking/node-area.js';
import { CallbackListener } from '../listeners/callback-listener.js';
import { builtInID, type ListenerID } from '../listeners/listener.js';
import type { SceneNode } from '../scene/scene-node.js';
import { worldOf } from '../scene/world-state.js';
import type { PassReason } from './trace.js';

/** Any event that a listener can be given. */
export type TracedEvent = GameEvent | EventPointer;

export interface Verdict {
  reason: PassReason;
  by?: SceneNode | string | null;
}

/** Whose turn it could be. The events that follow a press, a hover or the focus go only to those who hold that. */
export function audienceOf(event: TracedEvent): ListenerID[] {
  if (event instanceof EventPointer || event.type.startsWith('focus')) return [];
  const fingers = (['touchOneByOne', 'pointer', 'touchAllAtOnce'] as const).map(builtInID);
  if (event.type.startsWith('touch')) return event.type === 'touchBegan' ? fingers : [];
  const own = listenerIDOf(event);
  if (event.type === 'mouseButtonPressed' && event.button === 'left') return [...fingers, own];
  return event.type === 'mouseButtonPressed' || event.type === 'mouseScrolled' ? [builtInID('pointer'), own] : [own];
}

export function pointsOf(event: TracedEvent): readonly Point[] {
  return 'touches' in event ? event.touches : event.type.startsWith('mouse') ? [event as Point] : [];
}

/** Why a listener hears nothing at all now. */
export function silenceOf({ state, live, listener, node }: Registration): PassReason | null {
  if (state !== 'added') return state;
  if (!live) return 'offScene';
  if (!listener.enabled) return 'disabled';
  return node?.isPaused ? 'paused' : null;
}

/** Why none of the points hits a node, if none does. */
export function missOf(node: SceneNode, points: readonly Point[]): Verdict | null {
  let inside = points.filter((point) => covers(node, point));
  if (inside.length === 0) return { reason: 'outside' };
  if (!worldOf(node).visible) {
    let hider = node;
    while (hider.visible && hider.parent) hider = hider.parent;
    return { reason: 'hidden', by: hider === node ? null : hider };
  }
  for (let by = worldOf(node).clipper; by; by = worldOf(by).clipper) {
    const clipper = by;
    inside = inside.filter((point) => covers(clipper, point));
    if (inside.length === 0) return { reason: 'clipped', by };
  }
  return null;
}

export function lacksCallback({ listener }: Registration, type: string): boolean {
  return listener instanceof CallbackListener && !listener.$callbackFor(type);
}

/** How far a listener's node is from the pointer. One that hears everywhere is as near as can be. */
export function distanceOf({ listener, node, live }: Registration, [point]: readonly Point[]): number {
  if (listener.type !== 'pointer' || !node || !live || !point) return 0;
  const { left, top, right, bottom } = worldBoundsOf(node);
  return Math.max(left - point.x, point.x - right, top - point.y, point.y - bottom, 0);
}
