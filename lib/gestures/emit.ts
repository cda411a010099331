import { EventPointer, type GestureDetail, type Pointer, type PointerEventType } from '../events/event-pointer.js';
import { ONCE } from '../listeners/registration.js';
import { POINTER_CALLBACKS, type PointerCallbacks, type PointerRegistration } from './pointer-callbacks.js';

/** Calls one listener, whether or not it still hears. Returns its event, or null if it has no such callback. */
export function emit(
  registration: PointerRegistration,
  type: PointerEventType,
  pointer: Pointer,
  detail?: GestureDetail,
): EventPointer | null {
  const { listener, node } = registration;
  const callback = listener.callbackFor(type);
  if (!callback) return null;
  const event = new EventPointer(type, pointer, node, detail);
  if (registration.$flags & ONCE && isSpentBy(listener, type)) {
    // It does not stay for other fingers, or each of them would click too.
    if (type === 'click') registration.remove();
    else registration.spend();
  }
  registration.$runner?.notify(registration, event, callback.bind(listener, event));
  return event;
}

/** Calls listeners until one stops the event. Returns whether any had the callback. */
export function bubble(
  path: readonly PointerRegistration[],
  type: PointerEventType,
  pointer: Pointer,
  detail?: GestureDetail,
): boolean {
  let heard = false;
  for (const registration of path) {
    // A `once` listener that heard the press goes with its release, and is still owed the click.
    const event = registration.hears || registration.isSpent ? emit(registration, type, pointer, detail) : null;
    heard ||= event !== null;
    if (event?.handled) break;
  }
  return heard;
}

/** Hovering uses up a `once` listener only if it listens for nothing else. */
function isSpentBy(listener: PointerCallbacks, type: string): boolean {
  const hovers = (name: string): boolean => name === 'pointerEnter' || name === 'pointerLeave';
  return !hovers(type) || Object.keys(POINTER_CALLBACKS).every((name) => hovers(name) || !listener.callbackFor(name));
}
