import { blend, COLOURS, fill, serif, stroke, traceBox, traceCircle, traceFrill, write } from '../ui/paint.js';
import type { Context } from '../ui/paint.js';
import { View } from '../ui/view.js';
import type { Box } from './boxes.js';
import { disc, RADIUS } from './piece.js';
import type { Cell } from './puzzle.js';

const PITCH = 2 * RADIUS + 10;
const RIM = 40;

/** The open box, centred on its position. */
export class Tray extends View {
  constructor({ name, size }: Box) {
    const side = size * PITCH + 2 * RIM;
    super({ name, width: side, height: side, anchorX: 0.5, anchorY: 0.5 });
  }

  draw(context: Context): void {
    const { width } = this;
    for (const [down, colour] of [
      [20, '#00000040'],
      [-9, '#4d0f20'],
    ] as const) {
      context.translate(0, down);
      traceBox(context, this, 26);
      fill(context, colour);
    }
    context.translate(0, -11);
    traceBox(context, this, 26);
    fill(context, blend(context.createLinearGradient(0, 0, width, width), '#b02c4b', '#741730'));
    traceBox(context, this, 20, 7);
    stroke(context, '#e2b86688', 1);
    traceBox(context, this, 14, RIM - 7);
    fill(context, '#2b1610');
    stroke(context, blend(context.createLinearGradient(0, 0, width, width), '#f7e0a3', '#b5852f', '#f7e0a3'), 4);
    write(context, `·  ${this.name}  ·`, width / 2, 20, { font: serif(17), colour: '#f7e0a3' });
  }
}

/** One place in the box. It looks round, but takes drops in its whole square, so that none falls between two. */
export class Hollow extends View {
  readonly cell: Cell;
  /** Whether a praline is about to land here. */
  isLit = false;

  constructor(cell: Cell, size: number) {
    const [x, y] = [cell.column, cell.row].map((index) => (index - (size - 1) / 2) * PITCH);
    super({
      name: `row ${cell.row + 1}, column ${cell.column + 1}`,
      x,
      y,
      width: PITCH,
      height: PITCH,
      anchorX: 0.5,
      anchorY: 0.5,
    });
    this.cell = cell;
    this.cornerRadius = PITCH / 2;
  }

  draw(context: Context): void {
    traceCircle(context, PITCH / 2, PITCH / 2, RADIUS - 2);
    fill(context, blend(context.createLinearGradient(0, 0, 20, this.height), '#0f0705', '#24120d'));
    if (this.isLit) fill(context, '#e2b86644');
    stroke(context, this.isLit ? COLOURS.gold : '#5c3a26', 2);
  }
}

/** The paper lace on which the loose pralines lie. */
export class Doily extends View {
  constructor(radius: number) {
    super({ name: 'doily', ...disc(radius) });
  }

  draw(context: Context): void {
    const radius = this.width / 2;
    const waves = 36;
    context.translate(radius, radius + 6);
    traceFrill(context, radius, waves, 12);
    fill(context, '#00000033');
    context.translate(0, -6);
    traceFrill(context, radius, waves, 12);
    fill(context, COLOURS.cream);
    traceCircle(context, 0, 0, radius - 40);
    fill(context, '#f5e7cd');
    stroke(context, COLOURS.gold, 1.5);
    for (let hole = 0; hole < 2 * waves; hole++) {
      traceCircle(context, 0, radius - (hole % 2 ? 28 : 17), hole % 2 ? 2.2 : 4);
      fill(context, '#2c5652');
      context.rotate(Math.PI / waves);
    }
  }
}
