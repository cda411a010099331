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
    if (type === 'click' || type === 'doubleClick') registration.remove();
    else registration.spend();
  }
  registration.$list?.runner.notify(registration, event, callback.bind(listener, event));
  return event;
}

/**
 * Calls listeners until one stops the event. Returns whether any had the callback.
 * @param type - One type for all, or a function that gives each listener its own, or null to skip it.
 */
export function bubble(
  path: readonly PointerRegistration[],
  type: PointerEventType | ((registration: PointerRegistration) => PointerEventType | null),
  pointer: Pointer,
  detail?: GestureDetail,
): boolean {
  let heard = false;
  for (const registration of path) {
    // A `once` listener that heard the press goes with its release, and is still owed the click.
    if (!registration.hears && !registration.isSpent) continue;
    const own = typeof type === 'string' ? type : type(registration);
    const event = own && emit(registration, own, pointer, detail);
    heard ||= event !== null;
    if (event?.handled) break;
  }
  return heard;
}

/** Hovering, with or without a drag, uses up a `once` listener only if it listens for nothing else. */
function isSpentBy(listener: PointerCallbacks, type: string): boolean {
  const hovers = (name: string): boolean => /^(pointer|drag)(Enter|Leave|Move|Over)$/.test(name);
  return !hovers(type) || Object.keys(POINTER_CALLBACKS).every((name) => hovers(name) || !listener.callbackFor(name));
}
