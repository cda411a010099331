import type { Point, Rect } from '../core/geometry.js';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Size = Pick<Rect, 'width' | 'height'>;

export const LINE_HEIGHT = 14;
export const FONT = '11px ui-monospace, Menlo, Consolas, monospace';
export const COLOURS = {
  pointer: '#2fd6ff',
  touch: '#ffb02e',
  silent: '#b4b9c4',
  finger: '#ff6fb5',
  ink: '#0b0e14',
  panel: '#0b0e14e0',
  text: '#ffffff',
};

/** Draws a label beneath those that are already in its place, or not at all if it would stray too far. */
export function drawTag(context: Context, text: string, at: Point, colour: string, taken: Rect[]): void {
  const tag = { x: at.x, y: at.y, width: context.measureText(text).width + 6, height: LINE_HEIGHT };
  while (taken.some((other) => overlap(tag, other))) if ((tag.y += LINE_HEIGHT + 1) > at.y + 3 * LINE_HEIGHT) return;
  taken.push(tag);
  context.fillStyle = colour;
  context.fillRect(tag.x, tag.y, tag.width, tag.height);
  context.fillStyle = COLOURS.ink;
  context.fillText(text, tag.x + 3, tag.y + LINE_HEIGHT / 2 + 1);
}

function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
