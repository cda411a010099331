import type { Box } from './boxes.js';
import { shuffled } from './random.js';

export const SHAPES = ['round', 'square', 'heart', 'diamond', 'flower'] as const;
export const FLAVOURS = ['dark', 'white', 'ruby', 'pistachio', 'caramel'] as const;

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Praline {
  readonly shape: (typeof SHAPES)[number];
  readonly flavour: (typeof FLAVOURS)[number];
  /** Its place in one solution. Any other solution wins too. */
  readonly answer: Cell;
  /** Null while it is out of the box. */
  cell: Cell | null;
  /** Packed at the start or by a hint: it cannot be moved and scores nothing. */
  isFixed: boolean;
}

const POINTS = 100;
export const PENALTY = 25;

/** The rules, with no input or drawing: fill the box so that no row or column repeats a shape or a flavour. */
export class Puzzle {
  readonly box: Box;
  readonly cells: Cell[];
  readonly pralines: Praline[];
  slips = 0;

  constructor(box: Box, random: () => number) {
    const { size } = box;
    const order = (): number[] => shuffled([...Array(size).keys()], random);
    // Arithmetic in the field of `size` elements: row + column and 2 × row + column never give the same pair twice.
    const add = (a: number, b: number): number => (size === 4 ? a ^ b : (a + b) % size);
    const double = (a: number): number => (size === 4 ? (a << 1) ^ (a > 1 ? 7 : 0) : 2 * a);
    const columns = order();
    const solved = order().flatMap((a, row) =>
      columns.map((b, column) => ({
        shape: SHAPES[add(a, b)] ?? 'round',
        flavour: FLAVOURS[add(double(a), b)] ?? 'dark',
        answer: { row, column },
      })),
    );
    this.box = box;
    this.cells = solved.map(({ answer }) => answer);
    this.pralines = shuffled(solved, random).map((praline, index) => {
      const isFixed = index < box.given;
      return { ...praline, isFixed, cell: isFixed ? praline.answer : null };
    });
  }

  get left(): number {
    return this.pralines.filter(({ cell }) => !cell).length;
  }

  get score(): number {
    const packed = this.pralines.filter(({ cell, isFixed }) => cell && !isFixed).length;
    return Math.max(0, packed * POINTS - this.slips * PENALTY);
  }

  isFree(cell: Cell): boolean {
    return !this.pralines.some((praline) => praline.cell === cell);
  }

  /** Packs a praline into a free cell, unless others clash with it there. Returns those. */
  place(praline: Praline, cell: Cell): Praline[] {
    const rivals = this.#rivals(praline, cell);
    if (rivals.length > 0) this.slips++;
    else praline.cell = cell;
    return rivals;
  }

  /** Packs one praline for good, and unpacks whatever is in its way. */
  hint(): Praline | undefined {
    const praline = this.pralines.find(({ cell }) => !cell);
    if (!praline) return undefined;
    for (const rival of this.#rivals(praline, praline.answer)) rival.cell = null;
    praline.cell = praline.answer;
    praline.isFixed = true;
    return praline;
  }

  #rivals(praline: Praline, cell: Cell): Praline[] {
    return this.pralines.filter((other) => {
      const inLine = other.cell?.row === cell.row || other.cell?.column === cell.column;
      const alike = other.shape === praline.shape || other.flavour === praline.flavour;
      return other !== praline && (other.cell === cell || (inLine && alike));
    });
  }
}
