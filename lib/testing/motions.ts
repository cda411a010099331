import { badValue, checkFinite, checkKeys } from '../core/checks.js';
import type { Point } from '../core/geometry.js';
import { wheelOfScale } from '../devices/trackpad.js';
import type { MouseButton } from '../events/event-mouse.js';
import { framesIn, type Rig } from './rig.js';
import type { Target } from './targets.js';
import { PEN_ID } from './virtual-pen.js';
import { touchAt, type VirtualPointers } from './virtual-pointers.js';

export interface DragOptions {
  /** Drags with this mouse button. By default a finger drags. */
  button?: MouseButton;
  /** Drags with a pen. */
  pen?: boolean;
  /** How many seconds the press stays put before it moves, as `dragAfter` needs. Default 0. */
  hold?: number;
  /** How long the move takes, with a frame before each step. By default it is ten steps in no time. */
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

/** @internal `to` is a target, or a function that gives the end from the start. */
export function drag(
  rig: Rig,
  pointers: VirtualPointers,
  from: Target,
  to: Target | ((start: Point) => Point),
  options: DragOptions,
): void {
  checkKeys('A drag', options, ['button', 'pen', 'hold', 'seconds']);
  const { button, pen, hold = 0, seconds = 0 } = options;
  if (button && pen) throw new TypeError('A drag has both a button and a pen. Pass only one.');
  const frames = framesIn(seconds);
  const holding = framesIn(hold);
  const id = pen ? PEN_ID : pointers.freeFinger;
  const goal = typeof to === 'function' ? to : pointers.locate(to);
  const start = button
    ? pointers.mouseDown(from, button)
    : pointers.touchDown(from, id, pen ? { pointerType: 'pen' } : {});
  const end = typeof goal === 'function' ? goal(start) : goal;
  rig.frames(...holding);
  travel(rig, frames, (share) => {
    const point = { x: between(start.x, end.x, share), y: between(start.y, end.y, share) };
    if (button) pointers.moveMouse(point);
    else pointers.touch('touchMoved', id, point);
  });
  if (button) pointers.mouseUp(button);
  else pointers.touch('touchEnded', id);
}

/** @internal */
export function fling(rig: Rig, pointers: VirtualPointers, from: Target, velocity: Point, options: DragOptions): void {
  const { x = NaN, y = NaN } = Object(velocity) as Partial<Point>;
  if (!Number.isFinite(x + y)) throw badValue('The velocity', velocity, 'pixels per second, such as { x: 1000, y: 0 }');
  const { seconds = 0.15 } = options;
  if (!(seconds > 0)) throw badValue('seconds', seconds, 'a number above 0');
  drag(rig, pointers, from, (start) => ({ x: start.x + x * seconds, y: start.y + y * seconds }), {
    ...options,
    seconds,
  });
}

/** @internal Browsers report it as a wheel with `ctrlKey`, and say nothing when it is over. */
export function trackpadPinch(rig: Rig, pointers: VirtualPointers, target: Target, scale: number): void {
  if (!(checkFinite('scale', scale) > 0)) throw badValue('scale', scale, 'a factor above 0, such as 2');
  const steps = 10;
  let at = target;
  for (let step = 0; step < steps; step++)
    at = pointers.scroll(at, { deltaY: wheelOfScale(scale) / steps, ctrlKey: true });
  rig.frames(...framesIn(0.2));
}

/** @internal */
export function pinch(rig: Rig, pointers: VirtualPointers, target: Target, options: PinchOptions): void {
  checkKeys('A pinch', options, ['from', 'to', 'rotation', 'seconds']);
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
    if (frames) rig.frames(1, seconds);
    move(step / steps);
  }
}

/** Exact at both ends, and all along where they are the same. */
function between(from: number, to: number, share: number): number {
  return share === 1 ? to : from + (to - from) * share;
}
