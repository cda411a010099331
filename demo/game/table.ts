import { SceneNode, type Point, type Rect } from 'praline-events';
import { Doily, Hollow, Tray } from './furniture.js';
import { Piece, RADIUS } from './piece.js';
import type { PieceProgress } from './progress.js';
import type { Puzzle } from './puzzle.js';

const GAP = 28;

/** One puzzle as nodes: the box at the origin, and the heap beside it or, on a tall window, below it. */
export class Table extends SceneNode {
  readonly hollows: Hollow[];
  readonly pieces: Piece[];
  readonly #side: number;
  readonly #doily: Doily;

  constructor(puzzle: Puzzle, random: () => number) {
    super({ name: 'table' });
    const side = (this.#side = this.addChild(new Tray(puzzle.box)).width);
    const doily = (this.#doily = this.addChild(new Doily(side / 2)));
    doily.x = side + GAP;
    this.hollows = puzzle.cells.map((cell) => this.addChild(new Hollow(cell, puzzle.box.size)));
    // A sunflower's spiral: tight enough that pieces overlap, never so tight that one is buried.
    this.pieces = puzzle.pralines.toReversed().map((praline, index) => {
      const angle = 2.4 * index + 0.2 * random();
      const reach = RADIUS * Math.sqrt(index + 0.4);
      const home = { x: doily.x + reach * Math.cos(angle), y: reach * Math.sin(angle) };
      return this.addChild(Object.assign(new Piece(praline, home), home));
    });
  }

  get progress(): PieceProgress[] {
    const isTall = this.#doily.y > 0;
    return this.pieces.map(({ praline, home: { x, y } }) => ({
      cell: this.hollows.findIndex(({ cell }) => cell === praline.cell),
      isFixed: praline.isFixed,
      ...(isTall ? { x: y, y: x } : { x, y }),
    }));
  }

  /** Puts the pieces of a new table where `progress` found them. */
  restore(saved: readonly PieceProgress[]): void {
    this.pieces.forEach((piece, index) => {
      const { cell, isFixed, x, y } = saved[index] ?? {};
      if (cell === undefined) return;
      Object.assign(piece, { x, y, home: { x, y } });
      Object.assign(piece.praline, { cell: this.hollows[cell]?.cell ?? null, isFixed: isFixed && cell >= 0 });
    });
  }

  /** What a screen reader says after a node's name: where a piece is, or what shares a line with a hollow. */
  describe(node: Piece | Hollow): string | undefined {
    if (node instanceof Piece) return this.hollows.find(({ cell }) => cell === node.praline.cell)?.name;
    const { row, column } = node.cell;
    const inLine = this.pieces.filter(({ praline: { cell } }) => cell?.row === row || cell?.column === column);
    return `in line with ${inLine.map(({ name }) => name).join(', ') || 'nothing'}`;
  }

  /** Arranges itself for a window of this shape, and returns what it covers. */
  arrange(isTall: boolean): Rect {
    const doily = this.#doily;
    if (isTall !== doily.y > 0) {
      [doily.x, doily.y] = [doily.y, doily.x];
      for (const piece of this.pieces) piece.home = { x: piece.home.y, y: piece.home.x };
    }
    // A piece that was dropped far away must come into view too.
    const half = this.#side / 2;
    const span = (axis: 'x' | 'y'): [number, number] => {
      const edges = this.pieces.flatMap(({ home, praline }) =>
        praline.cell ? [] : [home[axis] - RADIUS, home[axis] + RADIUS],
      );
      const from = Math.min(-half, ...edges);
      return [from, Math.max(doily[axis] + half, ...edges) - from];
    };
    const [[x, width], [y, height]] = [span('x'), span('y')];
    return { x, y, width, height };
  }

  /** Sends a piece to where the puzzle says it is, unless it is being dragged. */
  settle(piece: Piece): void {
    if (piece.drags === 0) piece.glideTo(this.hollows.find(({ cell }) => cell === piece.praline.cell) ?? piece.home);
  }

  isOverBox({ x, y }: Point): boolean {
    return Math.max(Math.abs(x), Math.abs(y)) < this.#side / 2;
  }
}
