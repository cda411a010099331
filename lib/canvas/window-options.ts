import { badValue, checkFinite, checkOneOf } from '../core/checks.js';
import type { EventOfType, EventType } from '../events/game-event.js';

/** A window as plain data, which can live in a JSON file. */
export interface WindowDescription {
  /** The page's title. Left alone by default. */
  title?: string;
  /** The logical size. Give both to fix it, or neither to follow the canvas's container. */
  width?: number;
  height?: number;
  /** Takes the canvas out of the page's flow and places it, in CSS pixels from its positioned ancestor or the page. */
  left?: number;
  top?: number;
  /** The part of a gamepad stick's or trigger's travel that counts as rest. Default 0.15. */
  deadZone?: number;
}

/** One optional handler per event type. Each runs after the event callback, whether or not that consumed the event. */
export type WindowHandlers = {
  [Type in Exclude<EventType, 'custom' | `app${string}` | `focus${string}`>]?: (event: EventOfType<Type>) => unknown;
};

export interface CanvasWindowOptions extends WindowDescription {
  /** The canvas to adopt. By default the window adds one to the page's body. */
  canvas?: HTMLCanvasElement;
  on?: WindowHandlers;
}

const KEYS = ['canvas', 'title', 'width', 'height', 'left', 'top', 'deadZone', 'on'];
const EVENT_TYPE =
  /^(window(Close|Resize|Focus|LostFocus|Moved)|key(Pressed|Released|Typed)|textComposing|acceleration|mouse(Button(Pressed|Released)|Moved|Scrolled|Left)|touch(Began|Moved|Ended|Cancelled)|controller(Connected|Disconnected|Button(Pressed|Released)|AxisMoved))$/;

/** Runs before the page is touched, so a bad description changes nothing. */
export function checkOptions(options: CanvasWindowOptions): void {
  checkObject('The window description', options);
  check('The window description', options, !('localName' in options), 'the element as { canvas }');
  for (const key in options) checkOneOf('A window option', key, KEYS);
  const { canvas, title = '', width, height, left = 0, top = 0, deadZone = 0, on = {} } = options;
  check('canvas', canvas, canvas === undefined || (canvas as Element | null)?.localName === 'canvas', 'a <canvas>');
  checkText('title', title);
  if (width !== undefined || height !== undefined) checkSize(width, height);
  checkPosition(left, top);
  check('deadZone', deadZone, Number.isFinite(deadZone) && deadZone >= 0 && deadZone < 1, 'a number from 0 to below 1');
  checkObject('on', on);
  for (const [type, handler] of Object.entries<unknown>(on)) {
    check('A key of on', type, EVENT_TYPE.test(type), 'an event type such as "keyPressed"');
    checkCallback(`on.${type}`, handler);
  }
}

export function checkCallback(name: string, callback: unknown): void {
  check(name, callback, callback === undefined || callback === null || typeof callback === 'function', 'a function');
}

export function checkText(name: string, text: unknown): void {
  check(name, text, typeof text === 'string', 'a string');
}

export function checkSize(width: unknown, height: unknown): void {
  for (const [name, value] of Object.entries({ width, height }))
    check(name, value, Number.isFinite(value) && (value as number) > 0, 'a width and a height, both numbers above 0');
}

export function checkPosition(left: number, top: number): void {
  checkFinite('left', left);
  checkFinite('top', top);
}

function checkObject(name: string, value: unknown): void {
  check(name, value, !!value && typeof value === 'object' && !Array.isArray(value), 'an object');
}

function check(name: string, value: unknown, isValid: boolean, wanted: string): void {
  if (!isValid) throw badValue(name, value, wanted);
}
