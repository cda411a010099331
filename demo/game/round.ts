import { EventListenerFocus, EventListenerPointer, type EventPointer } from 'praline-events';
import type { Screen } from '../ui/screen.js';
import { BOXES } from './boxes.js';
import { Hollow } from './furniture.js';
import type { Messages } from './messages.js';
import { Piece } from './piece.js';
import type { Progress } from './progress.js';
import { Puzzle } from './puzzle.js';
import { seededRandom } from './random.js';
import { Table } from './table.js';

const isFromKeys = ({ pointerType }: EventPointer): boolean =>
  pointerType === 'keyboard' || pointerType === 'controller';

/**
 * The packing of one box. A piece is dragged to a hollow: by a pointer, or through the same callbacks by keys, a pad or a
 * screen reader. A pointer can also click a piece, and then click where it should go.
 */
export class Round {
  readonly puzzle: Puzzle;
  readonly table: Table;
  /** The piece that was picked up by a click or a key. */
  held: Piece | null = null;
  readonly #screen: Screen<Messages>;
  readonly #listeners = new Map<Piece | Hollow, { pointer: EventListenerPointer; focus: EventListenerFocus }>();
  readonly #start: Progress;
  #seconds: number;

  constructor(screen: Screen<Messages>, start: Progress) {
    const random = seededRandom(start.seed);
    this.#screen = screen;
    this.#start = start;
    this.#seconds = start.seconds;
    this.puzzle = new Puzzle(BOXES[start.box] ?? BOXES[0], random);
    this.puzzle.slips = start.slips;
    this.table = new Table(this.puzzle, random);
    this.table.restore(start.pieces);
    for (const piece of this.table.pieces) this.#add(piece, this.#pieceListener(piece));
    for (const hollow of this.table.hollows) this.#add(hollow, this.#hollowListener(hollow));
    screen.dispatcher.queueCustomEvent('boxOpened', this.puzzle.box);
    screen.dispatcher.queueCustomEvent('clock', Math.floor(start.seconds));
    this.#refresh();
  }

  get progress(): Progress {
    return { ...this.#start, seconds: this.#seconds, slips: this.puzzle.slips, pieces: this.table.progress };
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
    const piece = this.held ?? this.#screen.focus.focused;
    if (!(piece instanceof Piece)) return;
    piece.praline.cell = null;
    this.#endMove(piece);
  }

  /** Focuses a piece, or by default the first that is still to be packed. */
  focus(piece = this.table.pieces.find(({ praline }) => !praline.cell)): void {
    this.#screen.focus.focus(piece ?? null);
  }

  #add(node: Piece | Hollow, pointer: EventListenerPointer): void {
    // Tab follows draw order by default, and that changes whenever a piece rises.
    const focus = new EventListenerFocus({ label: node.name, tabIndex: this.#listeners.size + 1 });
    focus.onFocus = ({ isFocusVisible }) => {
      if (node instanceof Piece && isFocusVisible) node.rise();
    };
    this.#listeners.set(node, { pointer: node.addListener(pointer), focus: node.addListener(focus) });
  }

  #pieceListener(piece: Piece): EventListenerPointer {
    const { focus } = this.#screen;
    return new EventListenerPointer({
      cursor: 'grab',
      onPointerEnter: () => (piece.isHovered = true),
      onPointerLeave: () => (piece.isHovered = false),
      onPointerDown: () => {
        piece.rise();
      },
      onClick: (event) => {
        if (!isFromKeys(event)) this.#hold(this.held === piece ? null : piece);
        else if (focus.lift(piece)) focus.move('next');
      },
      onDragStart: (event) => {
        piece.drags++;
        piece.rise();
        this.#hold(isFromKeys(event) ? piece : null);
      },
      onDrag: (event) => {
        const to = { x: piece.x + event.deltaX, y: piece.y + event.deltaY };
        if (isFromKeys(event)) piece.glideTo(to);
        else Object.assign(piece, to);
      },
      onDragEnd: ({ cancelled, dropTarget }) => {
        if (--piece.drags > 0) return;
        if (cancelled) this.#hold(null);
        else if (dropTarget instanceof Hollow) this.#place(piece, dropTarget);
        else this.#putDown(piece);
      },
    });
  }

  #hollowListener(hollow: Hollow): EventListenerPointer {
    const isFree = (): boolean => this.puzzle.isFree(hollow.cell);
    return new EventListenerPointer({
      accepts: ({ dragged }) => dragged instanceof Piece && isFree(),
      onDragEnter: () => (hollow.isLit = true),
      onDragLeave: () => (hollow.isLit = false),
      onPointerEnter: () => (hollow.isLit ||= !!this.held && isFree()),
      onPointerLeave: () => (hollow.isLit = false),
      onClick: () => {
        hollow.isLit = false;
        if (this.held && isFree()) this.#place(this.held, hollow);
      },
    });
  }

  /** A piece that is let go outside the box stays where it is. */
  #putDown(piece: Piece): void {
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

  #endMove(next?: Piece): void {
    const { box, score, slips, left } = this.puzzle;
    if (this.held) this.#listeners.get(this.held)?.pointer.cancelDrag();
    this.#hold(null);
    this.focus(next);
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
    const { puzzle, table, held } = this;
    table.inert = puzzle.left === 0;
    for (const [node, { pointer, focus }] of this.#listeners) {
      focus.value = table.describe(node);
      if (node instanceof Piece) {
        pointer.enabled = focus.enabled = !node.praline.isFixed;
        table.settle(node);
      } else {
        focus.enabled = held !== null && puzzle.isFree(node.cell);
        pointer.cursor = focus.enabled ? 'pointer' : 'default';
      }
    }
    this.#screen.dispatcher.queueCustomEvent('progress', { score: puzzle.score, left: puzzle.left });
  }
}
