import { fields, finite, numberWhere, object, oneOf, optional, refuse, text, where } from '../core/schema.js';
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
  /**
   * Who sets the canvas's CSS size and backing store. With `'renderer'` the window only follows them, and `width` and
   * `height` only choose the units of positions. Default `'window'`.
   */
  sizedBy?: 'window' | 'renderer';
  /** The most backing-store pixels per logical pixel, to save work on dense screens. By default there is no limit. */
  maxPixelRatio?: number;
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

const EVENT_TYPE =
  /^(window(Close|Resize|Focus|LostFocus|Moved)|key(Pressed|Released|Typed)|text(Composing|Changed)|acceleration|mouse(Button(Pressed|Released)|Moved|Scrolled|Left)|touch(Began|Moved|Ended|Cancelled)|controller(Connected|Disconnected|Button(Pressed|Released)|AxisMoved))$/;

/** Runs before the page is touched, so a bad description changes nothing. */
export function checkOptions(options: CanvasWindowOptions): void {
  object(options, 'The window description');
  if ('localName' in options)
    throw new TypeError('The window description is an element. Pass the element as { canvas }.');
  fields({
    canvas: optional(where((canvas) => (canvas as Element | null)?.localName === 'canvas', 'a <canvas>')),
    title: optional(text),
    width: optional(finite),
    height: optional(finite),
    left: optional(finite),
    top: optional(finite),
    deadZone: optional(numberWhere((share) => share >= 0 && share < 1, 'a number from 0 to below 1')),
    sizedBy: optional(oneOf(['window', 'renderer'])),
    maxPixelRatio: optional(numberWhere((ratio) => ratio > 0, 'a number above 0')),
    on: optional(checkHandlers),
  })(options, '');
  if (options.width !== undefined || options.height !== undefined) checkSize(options.width, options.height);
  if (options.sizedBy === 'renderer' && options.maxPixelRatio !== undefined)
    throw new TypeError(
      "maxPixelRatio has no effect with sizedBy: 'renderer'. Set the renderer's pixel ratio instead.",
    );
}

export function checkCallback(name: string, callback: unknown): void {
  if (callback !== undefined && callback !== null && typeof callback !== 'function')
    refuse(name, callback, 'a function');
}

export function checkText(name: string, value: unknown): void {
  text(value, name);
}

export function checkSize(width: unknown, height: unknown): void {
  const side = numberWhere((length) => length > 0, 'a number above 0, and width and height go together');
  fields({ width: side, height: side })({ width, height }, '');
}

export function checkPosition(left: number, top: number): void {
  finite(left, 'left');
  finite(top, 'top');
}

function checkHandlers(handlers: unknown): void {
  object(handlers, 'on');
  for (const [type, handler] of Object.entries(handlers)) {
    if (!EVENT_TYPE.test(type)) refuse('A key of on', type, 'an event type such as "keyPressed"');
    checkCallback(`on.${type}`, handler);
  }
}
