import { BOXES } from './boxes.js';

/** A box as the player left it, as plain data. */
export interface Progress {
  /** Its place in `BOXES`. */
  readonly box: number;
  /** Deals the same pralines again. */
  readonly seed: number;
  readonly seconds: number;
  readonly slips: number;
  /** In the table's order. Empty for a box that is yet to be started. */
  readonly pieces: readonly PieceProgress[];
}

export interface PieceProgress {
  /** Its place in the puzzle's cells, or -1 while it is out of the box. */
  readonly cell: number;
  readonly isFixed: boolean;
  /** Where it lies while it is out of the box, in a wide window. */
  readonly x: number;
  readonly y: number;
}

export function freshProgress(box: number, seed: number): Progress {
  return { box, seed, seconds: 0, slips: 0, pieces: [] };
}

/** Null if nothing was saved, or the text is damaged. */
export function readProgress(text: string): Progress | null {
  try {
    const progress = JSON.parse(text) as Progress;
    const { box, seed, seconds, slips, pieces } = progress;
    const count = (BOXES[box]?.size ?? NaN) ** 2;
    const cells = pieces.map(({ cell }) => cell).filter((cell) => cell !== -1);
    const isWhole =
      [box, count, seed, seconds, slips, ...pieces.flatMap(({ x, y }) => [x, y])].every(Number.isFinite) &&
      Math.min(seconds, slips) >= 0 &&
      (pieces.length === 0 || (pieces.length === count && cells.length < count)) &&
      cells.every(
        (cell, index) => Number.isInteger(cell) && cell >= 0 && cell < count && cells.indexOf(cell) === index,
      );
    return isWhole ? progress : null;
  } catch {
    return null;
  }
}
