import { badValue, checkFinite } from '../core/checks.js';
import type { Point } from '../core/geometry.js';
import type { MouseButton } from '../events/event-mouse.js';
import { framesIn, type Rig } from './rig.js';
import type { Target } from './targets.js';
import { touchAt, type VirtualPointers } from './virtual-pointers.js';

export interface DragOptions {
  /** Drags with this mouse button. By default a finger drags. */
  button?: MouseButton;
  /** How long the move takes, with a frame after each step. By default it is ten steps in no time. */
  seconds?: number;
}

export interface PinchOptions {
  /** The pixels between the fingers at the start. Default 100. */
  from?: number;
  /** The pixels between the fingers at the end. */
  to: number;
  /** How far they turn, in radians. Default 0. */
  rotation?: number;
  /** As for a drag. */
  seconds?: number;
}

/** @internal */
export function drag(rig: Rig, pointers: VirtualPointers, from: Target, to: Target, options: DragOptions): void {
  const { button, seconds = 0 } = options;
  const frames = framesIn(seconds);
  const id = pointers.freeFinger;
  const end = pointers.locate(to);
  const start = button ? pointers.mouseDown(from, button) : pointers.touchDown(from, id);
  travel(rig, frames, (share) => {
    const point = { x: between(start.x, end.x, share), y: between(start.y, end.y, share) };
    if (button) pointers.moveMouse(point);
    else pointers.touch('touchMoved', id, point);
  });
  if (button) pointers.mouseUp(button);
  else pointers.touch('touchEnded', id);
}

/** @internal */
export function pinch(rig: Rig, pointers: VirtualPointers, target: Target, options: PinchOptions): void {
  const { from = 100, to = NaN, rotation = 0, seconds = 0 } = (options as Partial<PinchOptions> | undefined) ?? {};
  if (!(from > 0 && to >= 0)) throw badValue('The span', `${from} to ${to}`, 'pixels, such as { from: 100, to: 200 }');
  checkFinite('rotation', rotation);
  const frames = framesIn(seconds);
  const centre = pointers.locate(target, touchAt);
  const placeOf = (side: number, share: number): Point => {
    const reach = (side * between(from, to, share)) / 2;
    return { x: centre.x + reach * Math.cos(rotation * share), y: centre.y + reach * Math.sin(rotation * share) };
  };
  for (const side of [-1, 1]) pointers.checkLandsOn(target, placeOf(side, 0));
  const fingers = [-1, 1].map((side) => {
    const id = pointers.freeFinger;
    pointers.touchDown(placeOf(side, 0), id);
    return { id, side };
  });
  travel(rig, frames, (share) => {
    for (const { id, side } of fingers) pointers.touch('touchMoved', id, placeOf(side, share));
  });
  for (const { id } of fingers) pointers.touch('touchEnded', id);
}

function travel(rig: Rig, [frames, seconds]: [number, number], move: (share: number) => void): void {
  const steps = frames || 10;
  for (let step = 1; step <= steps; step++) {
    move(step / steps);
    if (frames) rig.frame(seconds);
  }
}

/** Exact at both ends, and all along where they are the same. */
function between(from: number, to: number, share: number): number {
  return share === 1 ? to : from + (to - from) * share;
}
