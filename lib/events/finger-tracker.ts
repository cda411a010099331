import { MOUSE_BUTTONS, type EventMouse, type MouseButton } from './event-mouse.js';
import { EventTouch, type TouchEventType } from './event-touch.js';
import { TouchPoint } from './touch-point.js';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

export function fingerIdOf(button: MouseButton): number {
  return -1 - MOUSE_BUTTONS.indexOf(button);
}

/** Remembers the fingers that are down, so that events made of fresh points still carry each finger's history. */
export class FingerTracker {
  readonly down = new Map<number, TouchPoint>();

  track(event: EventTouch): void {
    event.$down = this.down;
    const began = event.type === 'touchBegan';
    for (const touch of event.touches) {
      const last = began ? touch : this.down.get(touch.id);
      if (!last) continue;
      const filled: Writable<TouchPoint> = touch;
      filled.startX = began ? touch.x : last.startX;
      filled.startY = began ? touch.y : last.startY;
      filled.previousX = last.x;
      filled.previousY = last.y;
      if (event.$lifts) this.down.delete(touch.id);
      else this.down.set(touch.id, touch);
    }
  }

  /** The tracked touch event that a mouse event amounts to when this button counts as a finger, if any. */
  touchOf(event: EventMouse, button: MouseButton): EventTouch | null {
    const id = fingerIdOf(button);
    let type: TouchEventType;
    if (event.type === 'mouseButtonPressed' && event.button === button) type = 'touchBegan';
    else if (!this.down.has(id)) return null;
    else if (event.type === 'mouseMoved') type = 'touchMoved';
    else if (event.button === button) type = event.synthetic ? 'touchCancelled' : 'touchEnded';
    else return null;
    const touch = new EventTouch(type, [new TouchPoint(id, event.x, event.y, { pointerType: 'mouse' })], event);
    this.track(touch);
    return touch;
  }
}
