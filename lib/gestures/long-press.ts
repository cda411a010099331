import type { ArenaEntry, Gesture, Press } from './arena.js';
import { isInnermost, listenersOfButton } from './click.js';
import { bubble } from './emit.js';
import { usesButton } from './pointer-callbacks.js';

/** A press that stays put. It hands the press back at once, so that a drag can follow, but no click. */
export function recognizeLongPress(entry: ArenaEntry, press: Press): Gesture | null {
  if (!isInnermost(entry, press) || !press.arena.isFirstRound) return null;
  if (!press.$listeners().some(({ listener }) => listener.onLongPress && usesButton(listener, press.button)))
    return null;

  function check(): void {
    const mayBePinch = press.arena.entries.some(({ presses }) => presses.length > 1);
    if (!press.hasMoved && !mayBePinch) {
      if (press.seconds < press.settings.longPressSeconds) return;
      if (press.$isOnTarget() && entry.accept()) bubble(listenersOfButton(press), 'longPress', press);
    }
    entry.handBack();
  }

  return { name: 'long press', moved: check, ticked: check, released: check };
}
