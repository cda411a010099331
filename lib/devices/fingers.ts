import type { Point } from '../core/geometry.js';
import type { EventBase } from '../events/event-base.js';
import { EventMouse, fingerIdOf } from '../events/event-mouse.js';
import { EventTouch, type TouchEventType } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import { TouchPoint, type PointerType } from '../events/touch-point.js';

type Writable<Type> = { -readonly [Key in keyof Type]: Type[Key] };

/** The fingers that are down. This is also the one place where the left mouse button becomes a finger. */
export class Fingers {
  /** The latest point of each finger, by id. */
  readonly down = new Map<number, TouchPoint>();

  /** Returns the touch event that this event is or amounts to, with each finger's start and previous position filled in. */
  track(event: GameEvent): EventTouch | null {
    const fingers = event instanceof EventTouch ? event : event instanceof EventMouse ? this.#fingerOf(event) : null;
    if (!fingers) return null;
    fingers.$down = this.down;
    const began = fingers.type === 'touchBegan';
    for (const touch of fingers.touches) {
      const last = began ? touch : this.down.get(touch.id);
      if (!last) continue;
      const filled: Writable<TouchPoint> = touch;
      filled.startX = began ? touch.x : last.startX;
      filled.startY = began ? touch.y : last.startY;
      filled.previousX = last.x;
      filled.previousY = last.y;
      if (fingers.$lifts) this.down.delete(touch.id);
      else this.down.set(touch.id, touch);
    }
    return fingers;
  }

  #fingerOf(event: EventMouse): EventTouch | null {
    const id = fingerIdOf('left');
    const last = this.down.get(id);
    let type: TouchEventType;
    if (event.type === 'mouseButtonPressed' && event.button === 'left') type = 'touchBegan';
    else if (last && event.type === 'mouseMoved') type = 'touchMoved';
    else if (last && event.button === 'left') type = event.synthetic ? 'touchCancelled' : 'touchEnded';
    else return null;
    const { x, y } = last && type !== 'touchBegan' ? followMouse(last, event) : event;
    return new EventTouch(type, [new TouchPoint(id, x, y, { pointerType: 'mouse' })], event);
  }
}

/** Undefined for an event that is not a finger's, a pen's or the mouse's. */
export function pointerTypeOf(event: EventBase): PointerType | undefined {
  if (event instanceof EventTouch) return event.$touch.pointerType;
  return event instanceof EventMouse ? event.pointerType : undefined;
}

/** Where a held button has got to. A locked mouse has no position, so its press goes on by the mouse's movement. */
export function followMouse(last: Point, event: EventMouse): Point {
  return event.locked ? { x: last.x + event.movementX, y: last.y + event.movementY } : event;
}
