import type { Rect } from 'praline-events';

export type Context = CanvasRenderingContext2D;
type Ink = string | CanvasGradient;

export const COLOURS = {
  night: '#1d100c',
  cocoa: '#43241a',
  cream: '#fbf1df',
  biscuit: '#efdcbb',
  faded: '#80604a',
  gold: '#e2b866',
  berry: '#8f1f3a',
  alarm: '#ff6a5c',
  focus: '#2fc4d6',
};

export const sans = (size: number, weight = 400): string => `${weight} ${size}px system-ui, sans-serif`;
export const serif = (size: number): string => `italic 700 ${size}px Georgia, 'Times New Roman', serif`;

export interface TextStyle {
  font?: string;
  colour?: string;
  align?: CanvasTextAlign;
  maxWidth?: number;
}

/** Writes one line, centred on `y`, and returns its width. */
export function write(context: Context, text: string, x: number, y: number, style: TextStyle = {}): number {
  context.font = style.font ?? sans(16);
  context.fillStyle = style.colour ?? COLOURS.cocoa;
  context.textAlign = style.align ?? 'center';
  context.textBaseline = 'middle';
  context.fillText(text, x, y, style.maxWidth);
  return Math.min(context.measureText(text).width, style.maxWidth ?? Infinity);
}

export function traceBox(context: Context, size: Pick<Rect, 'width' | 'height'>, radius: number, inset = 0): void {
  context.beginPath();
  context.roundRect(inset, inset, size.width - 2 * inset, size.height - 2 * inset, radius);
}

export function traceCircle(context: Context, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** A circle round the origin with a wavy edge. */
export function traceFrill(context: Context, radius: number, waves: number, depth: number): void {
  const steps = Math.max(waves * 6, 72);
  context.beginPath();
  for (let step = 0; step < steps; step++) {
    const angle = (2 * Math.PI * step) / steps;
    const reach = radius - depth + depth * Math.abs(Math.cos((angle * waves) / 2));
    context.lineTo(reach * Math.sin(angle), -reach * Math.cos(angle));
  }
  context.closePath();
}

export function fill(context: Context, ink: Ink): void {
  context.fillStyle = ink;
  context.fill();
}

export function stroke(context: Context, ink: Ink, width: number): void {
  context.strokeStyle = ink;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = 'round';
  context.stroke();
}

/** Spreads the colours evenly over a gradient. */
export function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  colours.forEach((colour, index) => {
    gradient.addColorStop(index / (colours.length - 1), colour);
  });
  return gradient;
}
