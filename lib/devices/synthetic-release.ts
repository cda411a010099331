import { EventController, type ControllerInit } from '../events/event-controller.js';
import { EventKeyboard } from '../events/event-keyboard.js';
import { EventMouse, type MouseInit } from '../events/event-mouse.js';
import { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import { TouchPoint } from '../events/touch-point.js';
import type { Point } from '../core/geometry.js';

/** The latest event of a control that is down, or the latest point of a finger. */
export type Pressed = EventKeyboard | EventMouse | EventController | TouchPoint;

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

/** Only a repeating key or a moving stick presses again while it is held. Any other press is a new one. */
export function continuesPress(pressed: Pressed): boolean {
  return (pressed instanceof EventKeyboard && pressed.repeat) || (pressed instanceof EventController && !!pressed.axis);
}
