import type { Point } from 'praline-events';
import type { Hero, Match } from './match.js';

export type Context = CanvasRenderingContext2D;

export const CREAM = '#fbf1df';
export const GOLD = '#e2b866';
export const GLASS = '#fbf1df26';
const HEROES = ['#2fc4d6', '#d6456c'];

export function disc(context: Context, { x, y }: Point, radius: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

export function write(
  context: Context,
  text: string,
  { x, y }: Point,
  colour = CREAM,
  align: CanvasTextAlign = 'center',
): void {
  Object.assign(context, {
    font: '16px system-ui, sans-serif',
    textAlign: align,
    textBaseline: 'middle',
    fillStyle: colour,
  });
  context.fillText(text, x, y);
}

export function drawMatch(context: Context, { shots, wasps }: Match): void {
  for (const shot of shots) disc(context, shot, shot.radius, CREAM);
  for (const wasp of wasps) {
    for (const side of [-1, 1]) disc(context, { x: wasp.x + 10 * side, y: wasp.y - 10 }, 8, GLASS);
    disc(context, wasp, wasp.radius, GOLD);
  }
}

/** @param charge From 0 to 1, drawn as a ring. */
export function drawHero(context: Context, hero: Hero, index: number, charge: number): void {
  const { x, y, radius, angle, lives } = hero;
  const colour = HEROES[index] ?? CREAM;
  disc(context, { x: x + Math.cos(angle) * (radius + 3), y: y + Math.sin(angle) * (radius + 3) }, 6, CREAM);
  disc(context, hero, radius, colour);
  write(context, '♥'.repeat(lives), { x, y: y + radius + 26 }, colour);
  context.beginPath();
  context.arc(x, y, radius + 13, angle, angle + charge * 2 * Math.PI);
  Object.assign(context, { strokeStyle: charge < 1 ? GOLD : CREAM, lineWidth: charge < 1 ? 3 : 6 });
  context.stroke();
}
