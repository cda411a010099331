import { EventListenerFocus, EventListenerPointer } from 'praline-events';
import type { Screen } from '../ui/screen.js';
import type { Box } from './boxes.js';
import type { Hollow } from './furniture.js';
import type { Messages } from './messages.js';
import type { Piece } from './piece.js';
import { Puzzle } from './puzzle.js';
import { Table } from './table.js';

/**
 * The packing of one box. A piece is dragged to a hollow, or clicked and then sent there by a second click. Keys and pads
 * click whatever has the focus, so they need no code of their own.
 */
export class Round {
  readonly puzzle: Puzzle;
  readonly table: Table;
  /** The piece that a click picked up. */
  held: Piece | null = null;
  readonly #screen: Screen<Messages>;
  readonly #listeners = new Map<Piece | Hollow, { pointer: EventListenerPointer; focus: EventListenerFocus }>();
  #seconds = 0;

  constructor(screen: Screen<Messages>, box: Box, random: () => number) {
    this.#screen = screen;
    this.puzzle = new Puzzle(box, random);
    this.table = new Table(this.puzzle, random);
    for (const piece of this.table.pieces) this.#add(piece, this.#pieceListener(piece));
    for (const hollow of this.table.hollows) this.#add(hollow, this.#hollowListener(hollow));
    screen.dispatcher.queueCustomEvent('boxOpened', box);
    this.#refresh();
  }

  tick(seconds: number): void {
    const before = Math.floor(this.#seconds);
    this.#seconds += seconds;
    if (this.#seconds >= before + 1) this.#screen.dispatcher.dispatchCustomEvent('clock', Math.floor(this.#seconds));
  }

  hint(): void {
    const praline = this.puzzle.hint();
    if (!praline) return;
    this.table.pieces.find((piece) => piece.praline === praline)?.rise();
    this.#endMove();
  }

  /** Returns the held or focused piece to the heap. */
  putBack(): void {
    const piece = this.held ?? this.table.pieces.find((each) => each === this.#screen.focus.focused);
    if (!piece) return;
    piece.praline.cell = null;
    this.#endMove(piece);
  }

  #add(node: Piece | Hollow, pointer: EventListenerPointer): void {
    // Tab follows draw order by default, and that changes whenever a piece rises.
    const focus = new EventListenerFocus({ label: node.name, tabIndex: this.#listeners.size + 1 });
    focus.onFocus = () => {
      if ('praline' in node && this.#screen.stage.showsFocus) node.rise();
    };
    this.#listeners.set(node, { pointer: this.#screen.listen(node, pointer), focus: this.#screen.listen(node, focus) });
  }

  #pieceListener(piece: Piece): EventListenerPointer {
    const { table } = this;
    return new EventListenerPointer({
      cursor: 'grab',
      onPointerEnter: () => (piece.isHovered = true),
      onPointerLeave: () => (piece.isHovered = false),
      onPointerDown: (event) => {
        piece.rise();
        // The camera never hears of this press, so two fingers on two pieces are two drags and not a pinch.
        event.stopPropagation();
      },
      onClick: () => {
        this.#hold(this.held === piece ? null : piece);
        if (this.held) this.#screen.focus.focus(table.hollows.find(({ cell }) => this.puzzle.isFree(cell)) ?? null);
      },
      onDragStart: ({ pointerId }) => {
        piece.finger ??= pointerId;
        this.#hold(null);
      },
      onDrag: ({ pointerId, deltaX, deltaY }) => {
        if (pointerId !== piece.finger) return;
        piece.x += deltaX;
        piece.y += deltaY;
        this.#light(table.hollowNear(piece));
      },
      onDragEnd: ({ pointerId, cancelled }) => {
        if (pointerId !== piece.finger) return;
        piece.finger = null;
        this.#light(undefined);
        if (cancelled) table.settle(piece);
        else this.#drop(piece);
      },
    });
  }

  #hollowListener(hollow: Hollow): EventListenerPointer {
    return new EventListenerPointer({
      cursor: 'pointer',
      onPointerEnter: () => (hollow.isLit = true),
      onPointerLeave: () => (hollow.isLit = false),
      onClick: () => {
        if (this.held) this.#place(this.held, hollow);
      },
    });
  }

  #light(lit: Hollow | undefined): void {
    for (const hollow of this.table.hollows) hollow.isLit = hollow === lit;
  }

  #drop(piece: Piece): void {
    const hollow = this.table.hollowNear(piece);
    if (hollow && this.puzzle.isFree(hollow.cell)) {
      this.#place(piece, hollow);
      return;
    }
    if (!this.table.isOverBox(piece)) {
      piece.praline.cell = null;
      piece.home = { x: piece.x, y: piece.y };
    }
    this.#endMove(piece);
  }

  #place(piece: Piece, { cell }: Hollow): void {
    const rivals = this.puzzle.place(piece.praline, cell);
    const [rival] = rivals;
    if (rival) {
      for (const other of this.table.pieces) if (rivals.includes(other.praline)) other.alarm = 1.5;
      const line = rival.cell?.row === cell.row ? 'row' : 'column';
      const twin = rival.shape === piece.praline.shape ? rival.shape : rival.flavour;
      this.#screen.dispatcher.dispatchCustomEvent('slip', `That ${line} already has a ${twin} one`);
    }
    this.#endMove(rival && piece);
  }

  #endMove(next = this.table.pieces.find(({ praline }) => !praline.cell)): void {
    const { box, score, slips, left } = this.puzzle;
    this.#hold(null);
    this.#screen.focus.focus(next ?? null);
    const seconds = Math.floor(this.#seconds);
    if (left === 0) this.#screen.dispatcher.queueCustomEvent('boxPacked', { box, score, slips, seconds });
  }

  #hold(piece: Piece | null): void {
    if (this.held) this.held.isHeld = false;
    if (piece) piece.isHeld = true;
    this.held = piece;
    this.#refresh();
  }

  /** Brings the nodes, their listeners and the HUD in line with the puzzle. */
  #refresh(): void {
    const { puzzle, held } = this;
    for (const [node, { pointer, focus }] of this.#listeners) {
      if ('praline' in node) {
        pointer.enabled = !node.praline.isFixed && puzzle.left > 0;
        focus.enabled = pointer.enabled && (!held || held === node);
        this.table.settle(node);
      } else pointer.enabled = focus.enabled = held !== null && puzzle.isFree(node.cell);
    }
    this.#screen.dispatcher.queueCustomEvent('progress', { score: puzzle.score, left: puzzle.left });
  }
}
