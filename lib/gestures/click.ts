import type { PointerEventType } from '../events/event-pointer.js';
import type { ArenaEntry, Gesture, Press } from './arena.js';
import { bubble } from './emit.js';
import { usesButton, type PointerRegistration } from './pointer-callbacks.js';

/** A click has no sign of its own. It is what a press comes to when no other gesture has taken it. */
const CLICK: Gesture = {
  name: 'click',
  unopposed(press) {
    if (!press.$isOnTarget()) return;
    const clicks = press.$countClick();
    const typeFor = (registration: PointerRegistration): PointerEventType | null => {
      if (!registration.listener.onDoubleClick) return 'click';
      if (press.clickCount % 2 === 0) return 'doubleClick';
      clicks.wait(press, registration);
      return null;
    };
    bubble(listenersOfButton(press), typeFor, press);
  },
};

export function recognizeClick(entry: ArenaEntry, press: Press): Gesture | null {
  return isInnermost(entry, press) && press.arena.isFirstRound ? CLICK : null;
}

/** Clicks and long presses bubble, so they are recognized once, for the innermost node that heard the press. */
export function isInnermost({ owner }: ArenaEntry, press: Press): boolean {
  return owner.node === press.$innermost;
}

export function listenersOfButton(press: Press): PointerRegistration[] {
  return press.$listeners().filter(({ listener }) => usesButton(listener, press.button));
}
