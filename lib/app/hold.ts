import { EventController } from '../events/event-controller.js';
import { EventKeyboard } from '../events/event-keyboard.js';
import { EventMouse } from '../events/event-mouse.js';
import { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import { TouchPoint } from '../events/touch-point.js';
import type { Point } from '../core/geometry.js';
import type { Layer } from './layer.js';

/** A key, button, axis or finger that is down, and the layers that are owed its release. */
export class Hold {
  /** A control's id, or a finger's. */
  readonly id: string | number;
  readonly owed = new Set<Layer>();
  /** Its release has begun. */
  over = false;
  /** The control was pressed again before every layer had this release. */
  declare lost?: boolean;
  /** The latest event, or for a finger its latest point. */
  latest: GameEvent | TouchPoint;
  /** The stack's count of pushes at the press. */
  readonly pushes: number;

  constructor(id: string | number, latest: GameEvent | TouchPoint, pushes: number) {
    this.id = id;
    this.latest = latest;
    this.pushes = pushes;
  }

  /** A release that the player did not make. A mouse button's is where the mouse is now. */
  release({ x, y }: Point): GameEvent {
    const { latest } = this;
    if (latest instanceof TouchPoint) return new EventTouch('touchCancelled', [latest], { synthetic: true });
    const init = { synthetic: true, time: 'time' in latest ? latest.time : 0 };
    if (latest instanceof EventKeyboard)
      return new EventKeyboard('keyReleased', { ...init, code: latest.code, key: latest.key });
    if (latest instanceof EventMouse)
      return new EventMouse('mouseButtonReleased', { ...init, x, y, button: latest.button ?? undefined });
    const { pad, name, button, axis } = latest as EventController;
    if (button) return new EventController('controllerButtonReleased', { ...init, pad, name, button });
    return new EventController('controllerAxisMoved', { ...init, pad, name, axis: axis ?? undefined });
  }
}
