import { badValue, checkOneOf } from '../core/checks.js';
import type { Point } from '../core/geometry.js';
import {
  EventMouse,
  MOUSE_BUTTONS,
  type MouseButton,
  type MouseEventType,
  type MouseInit,
} from '../events/event-mouse.js';
import { EventTouch, type TouchEventType } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import { TouchPoint, type TouchPointInit } from '../events/touch-point.js';
import { isHit } from '../picking/node-area.js';
import { SceneNode } from '../scene/scene-node.js';
import { aimAt, unreachable } from './aim.js';
import { checkArrival } from './press-check.js';
import type { Rig } from './rig.js';
import { resolveTarget, type Target } from './targets.js';

/** The mouse and the fingers: where they are, and which are down. */
export class VirtualPointers {
  readonly #rig: Rig;
  readonly #buttons = new Set<MouseButton>();
  readonly #fingers = new Map<number, Point & TouchPointInit>();
  #mouse: Point | null = null;
  #hasLeft = false;

  constructor(rig: Rig) {
    this.#rig = rig;
  }

  isDown(finger: number): boolean {
    return this.#fingers.has(finger);
  }

  /** The lowest id that no finger has. */
  get freeFinger(): number {
    let id = 0;
    while (this.#fingers.has(id)) id++;
    return id;
  }

  /** With `eventAt`, the point is one at which that event can reach the target. */
  locate(target: Target, eventAt?: (point: Point) => GameEvent): Point {
    const { app, window } = this.#rig;
    const found = resolveTarget(app, target);
    return found instanceof SceneNode ? aimAt(app, window, found, eventAt) : found;
  }

  /** Throws if the target is a node and the point is not on it. */
  checkLandsOn(target: Target, point: Point): void {
    const node = resolveTarget(this.#rig.app, target);
    if (node instanceof SceneNode && !isHit(node, point))
      throw unreachable(node, `a finger at (${point.x}, ${point.y}) misses it. Start with a smaller "from"`);
  }

  /** With `pen`, it is a pen in the air that moves. */
  hover(target: Target, pen?: MouseInit): void {
    // With a button down it is a drag, and what is dragged may well cover the target.
    const eventAt = this.#buttons.size > 0 ? undefined : (at: Point) => new EventMouse('mouseMoved', { ...at, ...pen });
    this.moveMouse(this.locate(target, eventAt), pen);
  }

  moveMouse(to: Point, pen?: MouseInit): void {
    const from = this.#mouse ?? to;
    this.#mouse = to;
    this.#hasLeft = false;
    this.#sendMouse('mouseMoved', { movementX: to.x - from.x, movementY: to.y - from.y, ...pen });
  }

  /** A locked mouse stays where it is, and reports only the movement. */
  moveMouseBy(movementX: number, movementY: number): void {
    const { x, y } = this.#mouse ?? { x: 0, y: 0 };
    if (!this.#rig.window.isPointerLocked) this.#mouse = { x: x + movementX, y: y + movementY };
    this.#hasLeft = false;
    this.#sendMouse('mouseMoved', { movementX, movementY });
  }

  leave(): void {
    this.#hasLeft = true;
    this.#sendMouse('mouseLeft');
  }

  mouseDown(target: Target, button: MouseButton): Point {
    if (this.#buttons.has(checkOneOf('button', button, MOUSE_BUTTONS)))
      throw new Error(`The ${button} mouse button is already down. Call mouseUp() first.`);
    return this.#begin(
      target,
      (at) => new EventMouse('mouseButtonPressed', { ...at, button }),
      () => {
        this.#buttons.add(button);
        this.#sendMouse('mouseButtonPressed', { button });
      },
      () => {
        this.mouseUp(button);
      },
    );
  }

  mouseUp(button: MouseButton): void {
    if (!this.#buttons.delete(button))
      throw new Error(`The ${button} mouse button is not down. Call mouseDown() first.`);
    this.#sendMouse('mouseButtonReleased', { button });
  }

  scroll(target: Target, wheel: MouseInit): Point {
    return this.#begin(
      target,
      (at) => new EventMouse('mouseScrolled', { ...at, ...wheel }),
      () => {
        this.#sendMouse('mouseScrolled', wheel);
      },
    );
  }

  touchDown(target: Target, id: number, init?: TouchPointInit): Point {
    if (!(Number.isInteger(id) && id >= 0)) throw badValue('The finger', id, 'a whole number from 0 up');
    if (this.#fingers.has(id)) throw new Error(`Finger ${id} is already down. Lift it, or pass another number.`);
    return this.#begin(
      target,
      (at) => touchAt(at, id, init),
      (at) => {
        this.#fingers.set(id, { ...init, ...at });
        this.touch('touchBegan', id);
      },
      () => {
        this.touch('touchCancelled', id);
      },
    );
  }

  touch(type: TouchEventType, id: number, change?: Partial<Point> & TouchPointInit): void {
    const last = this.#fingers.get(id);
    if (!last) throw new Error(`Finger ${id} is not down. Call touchDown() first.`);
    const next = { ...last, ...change };
    if (type === 'touchEnded' || type === 'touchCancelled') this.#fingers.delete(id);
    else this.#fingers.set(id, next);
    this.#rig.port.touch(type, new TouchPoint(id, next.x, next.y, next), this.#rig.init);
  }

  /** Aims, sends the first event of a gesture, and calls `abort` and throws if it went to someone else. */
  #begin(target: Target, eventAt: (at: Point) => GameEvent, send: (at: Point) => void, abort?: () => void): Point {
    const { app } = this.#rig;
    this.#rig.beforePress();
    const found = resolveTarget(app, target);
    const at = this.locate(found, eventAt);
    const mouse = this.#hasLeft ? null : this.#mouse;
    if (eventAt(at) instanceof EventMouse && (at.x !== mouse?.x || at.y !== mouse.y)) this.moveMouse(at);
    const press = (): void => {
      send(at);
    };
    if (found instanceof SceneNode) {
      const miss = checkArrival(app, found, eventAt(at), press);
      if (miss) abort?.();
      if (miss) throw miss;
    } else press();
    return at;
  }

  #sendMouse(type: MouseEventType, init?: MouseInit): void {
    this.#rig.port.mouse(type, { ...this.#rig.init, x: 0, y: 0, ...this.#mouse, ...init }, this.#buttons);
  }
}

export function touchAt({ x, y }: Point, id = 0, init?: TouchPointInit): EventTouch {
  return new EventTouch('touchBegan', [new TouchPoint(id, x, y, init)]);
}
