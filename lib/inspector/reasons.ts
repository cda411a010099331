import type { Point } from '../core/geometry.js';
import { pointerTypeOf } from '../devices/fingers.js';
import type { Registration } from '../listeners/registration.js';
import type { GameEvent } from '../events/game-event.js';
import type { EventPointer } from '../events/event-pointer.js';
import type { PointerRegistration } from '../gestures/pointer-callbacks.js';
import { covers, worldBoundsOf } from '../picking/node-area.js';
import { CallbackListener } from '../listeners/callback-listener.js';
import type { SceneNode } from '../scene/scene-node.js';
import { worldOf } from '../scene/world-state.js';
import type { PassReason } from './trace.js';

/** Any event that a listener can be given. */
export type TracedEvent = GameEvent | EventPointer;

export interface Verdict {
  reason: PassReason;
  by?: SceneNode | string | null;
}

export function pointsOf(event: TracedEvent): readonly Point[] {
  return 'touches' in event ? event.touches : event.type.startsWith('mouse') ? [event as Point] : [];
}

export function isPointer(registration: Registration): registration is PointerRegistration {
  return registration.listener.type === 'pointer';
}

/** Why a listener hears nothing at all now. */
export function silenceOf({ isQueued, isRemoved, isLive, listener, node }: Registration): PassReason | null {
  if (isRemoved || isQueued) return isRemoved ? 'removed' : 'queued';
  if (!isLive) return 'offScene';
  if (!listener.enabled) return 'disabled';
  return node?.isPaused ? 'paused' : node?.$inert ? 'inert' : null;
}

/** Why a touch or mouse event does not hit a pointer listener's node, if it does not. */
export function missOf({ listener, node }: PointerRegistration, event: TracedEvent): Verdict | null {
  let inside = pointsOf(event).filter((point) => covers(node, point));
  if (inside.length === 0) return { reason: 'outside' };
  if ('locked' in event && event.locked) return { reason: 'locked' };
  const type = pointerTypeOf(event);
  if (type && listener.pointerTypes?.includes(type) === false) return { reason: 'pointerType' };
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
  return listener instanceof CallbackListener && !listener.callbackFor(type);
}

/** How far a listener's node is from the pointer. One that hears everywhere is as near as can be. */
export function distanceOf(registration: Registration, [point]: readonly Point[]): number {
  if (!isPointer(registration) || !registration.isLive || !point) return 0;
  const { left, top, right, bottom } = worldBoundsOf(registration.node);
  return Math.max(left - point.x, point.x - right, top - point.y, point.y - bottom, 0);
}
