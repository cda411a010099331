import { EventListenerFocus, EventListenerKeyboard, EventListenerPointer } from 'praline-events';
import { COLOURS, fill, sans, stroke, traceBox, write, type Context } from './paint.js';
import type { Screen } from './screen.js';
import { View } from './view.js';

const MAX_LENGTH = 16;
const PADDING = 14;
const FONT = sans(17);

/** One line of text, edited while it has the focus. The browser does the editing, and this draws the result. */
export class TextField extends View {
  text: string;
  /** The end of the selection that stays put, and the end that moves. They are equal when there is only a caret. */
  anchor: number;
  caret: number;
  /** The range that an input method is still composing. */
  draft: [number, number] = [0, 0];
  readonly #screen: Screen;
  readonly #keyboard: EventListenerKeyboard;

  constructor(screen: Screen, label: string, text: string, onChange: (text: string) => void) {
    super({ name: label, height: 44 });
    this.#screen = screen;
    this.text = text;
    this.anchor = this.caret = text.length;

    const keyboard = (this.#keyboard = new EventListenerKeyboard({
      onTextChanged: ({
        value,
        selectionStart: start,
        selectionEnd: end,
        selectionDirection,
        draftStart,
        draftEnd,
      }) => {
        [this.anchor, this.caret] = selectionDirection === 'backward' ? [end, start] : [start, end];
        this.draft = [draftStart, draftEnd];
        onChange((description.value = this.text = value));
      },
      onKeyPressed: (event) => {
        if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
        event.stopPropagation();
        screen.focus.move('down');
      },
    }));
    keyboard.enabled = false;
    this.addListener(keyboard);

    const onBlur = (): void => {
      keyboard.enabled = false;
      this.draft = [0, 0];
      screen.stage.window.stopTextEntry();
    };
    const description = this.addListener(
      new EventListenerFocus({ role: 'textbox', label, value: text, onFocus: this.#edit, onBlur }),
    );

    this.addListener(
      new EventListenerPointer({
        cursor: 'text',
        dragThreshold: 3,
        onPointerDown: ({ localX, shiftKey }) => {
          this.caret = this.#indexAt(localX);
          if (!shiftKey) this.anchor = this.caret;
          this.#edit();
        },
        onDrag: ({ localX }) => {
          this.caret = this.#indexAt(localX);
          this.#edit();
        },
        // A phone opens its keyboard only as the finger lifts.
        onPointerUp: ({ clickCount }) => {
          if (clickCount > 1) [this.anchor, this.caret] = [0, this.text.length];
          if (keyboard.enabled) this.#edit();
        },
      }),
    );
  }

  draw(context: Context): void {
    const isEditing = this.#keyboard.enabled;
    const y = this.height / 2;
    const style = { font: FONT, align: 'left' } as const;
    const bar = (from: number, to: number, top: number, height: number, colour: string): void => {
      context.fillStyle = colour;
      context.fillRect(this.#xOf(from), top, this.#xOf(to) - this.#xOf(from) || 1.5, height);
    };
    traceBox(context, this, this.cornerRadius);
    fill(context, '#fffdf8');
    stroke(context, isEditing ? COLOURS.berry : COLOURS.gold, 1.5);
    context.clip();
    if (!this.text) write(context, this.name, PADDING + 4, y, { ...style, colour: COLOURS.faded });
    if (isEditing) bar(this.anchor, this.caret, y - 11, 22, this.anchor === this.caret ? COLOURS.berry : '#2fc4d666');
    if (this.draft[1] > this.draft[0]) bar(...this.draft, y + 11, 1.5, COLOURS.berry);
    write(context, this.text, this.#xOf(0), y, style);
  }

  /** Starts the entry, or gives it the new selection. */
  readonly #edit = (): void => {
    const { anchor, caret } = this;
    this.#keyboard.enabled = true;
    this.#screen.stage.window.startTextEntry({
      value: this.text,
      selectionStart: Math.min(anchor, caret),
      selectionEnd: Math.max(anchor, caret),
      selectionDirection: caret < anchor ? 'backward' : 'forward',
      caret: this.convertToWorldSpace({ x: this.#xOf(caret), y: this.height }),
      label: this.name,
      maxLength: MAX_LENGTH,
      enterKeyHint: 'done',
    });
  };

  /** Where the text's first `index` units end. Text that is too wide moves left, to keep the caret in the box. */
  #xOf(index: number): number {
    const { context } = this.#screen.stage;
    if (!context) return PADDING;
    context.font = FONT;
    const widthTo = (end: number): number => context.measureText(this.text.slice(0, end)).width;
    return Math.min(PADDING, this.width - PADDING - widthTo(this.caret)) + widthTo(index);
  }

  /** The nearest place between two characters. An accented letter or a joined emoji is one character. */
  #indexAt(x: number): number {
    const gap = (index: number): number => Math.abs(this.#xOf(index) - x);
    const starts = Array.from(new Intl.Segmenter().segment(this.text), ({ index }) => index);
    return starts.reduce((best, index) => (gap(index) < gap(best) ? index : best), this.text.length);
  }
}
