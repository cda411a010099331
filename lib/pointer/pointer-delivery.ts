import type { Registration } from '../dispatch/registration.js';
import type { GameEvent } from '../events/game-event.js';
import { EventPointer, type GestureDetail, type Pointer, type PointerEventType } from './event-pointer.js';
import type { EventListenerPointer } from './listener-pointer.js';

export function settingsOf(holder: Registration): EventListenerPointer {
  return (holder as Registration & { listener: EventListenerPointer }).listener;
}

/** Calls one listener, whether or not it still hears. Returns its event, or null if it has no such callback. */
export function emit(
  holder: Registration,
  type: PointerEventType,
  pointer: Pointer,
  detail?: GestureDetail,
): EventPointer | null {
  const listener = settingsOf(holder);
  const callback = listener.$callbackFor(type);
  if (!callback || !holder.node) return null;
  const event = new EventPointer(type, pointer, holder.node, detail);
  if (holder.once && listener.$isSpentBy(type)) {
    // It does not stay for other fingers, or each of them would click too.
    if (type === 'click') holder.remove();
    else holder.spend();
  }
  // It goes straight to one listener and is never dispatched, so it is not among the kinds of GameEvent.
  holder.registry.runner.notify(holder, event as unknown as GameEvent, callback.bind(listener));
  return event;
}

/** Calls listeners until one stops the event. Returns whether any had the callback. */
export function bubble(
  path: readonly Registration[],
  type: PointerEventType,
  pointer: Pointer,
  detail?: GestureDetail,
): boolean {
  let heard = false;
  for (const holder of path) {
    // A `once` listener that heard the press goes with its release, and is still owed the click.
    const event = holder.hears || holder.spent ? emit(holder, type, pointer, detail) : null;
    heard ||= event !== null;
    if (event?.handled) break;
  }
  return heard;
}
