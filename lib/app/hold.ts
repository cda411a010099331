import { EventController, type ControllerInit } from '../events/event-controller.js';
import { EventKeyboard } from '../events/event-keyboard.js';
import { EventMouse, type MouseInit } from '../events/event-mouse.js';
import { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import { TouchPoint } from '../events/touch-point.js';
import type { Point } from '../core/geometry.js';
import type { Layer } from './layer.js';

/** The latest event of a control that is down, or the latest point of a finger. */
export type Pressed = EventKeyboard | EventMouse | EventController | TouchPoint;

/** A key, button, axis or finger that is down, and the layers that are owed its release. */
export class Hold {
  /** A control's id, or a finger's. */
  readonly id: string | number;
  readonly owed = new Set<Layer>();
  /** Its release has begun. */
  over = false;
  /** The control was pressed again before every layer had this release. */
  declare lost?: boolean;
  latest: Pressed;
  /** The stack's count of pushes at the press. */
  readonly pushes: number;

  constructor(id: string | number, latest: Pressed, pushes: number) {
    this.id = id;
    this.latest = latest;
    this.pushes = pushes;
  }
}

/** A release that the player did not make. A mouse button's is at `x` and `y`, where the mouse is now. */
export function releaseOf(pressed: Pressed, { x, y }: Point, time = 'time' in pressed ? pressed.time : 0): GameEvent {
  const init = { synthetic: true, time };
  if (pressed instanceof TouchPoint) return new EventTouch('touchCancelled', [pressed], init);
  if (pressed instanceof EventKeyboard)
    return new EventKeyboard('keyReleased', { ...init, code: pressed.code, key: pressed.key });
  if (pressed instanceof EventMouse)
    return new EventMouse('mouseButtonReleased', { ...init, x, y, button: pressed.button } as MouseInit);
  const { pad, name, button, axis } = pressed;
  const type = button ? 'controllerButtonReleased' : 'controllerAxisMoved';
  return new EventController(type, { ...init, pad, name, button, axis } as ControllerInit);
}
