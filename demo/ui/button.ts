import { EventListenerFocus, EventListenerPointer } from 'praline-events';
import { COLOURS, fill, sans, traceBox, write, type Context } from './paint.js';
import { View } from './view.js';

export interface ButtonOptions {
  /** Small print on the right. */
  detail?: string;
  primary?: boolean;
  width?: number;
}

export class Button extends View {
  readonly focusable: EventListenerFocus;
  readonly #primary: boolean;
  #isHovered = false;
  #isDown = false;

  constructor(text: string, onClick: () => void, { detail, primary, width = 0 }: ButtonOptions = {}) {
    super({ name: text, width, height: 44 });
    this.#primary = primary ?? false;
    // Enter, Space and the pad's confirm button reach `onClick` too, while the button has the focus.
    this.focusable = this.addListener(new EventListenerFocus({ label: text, value: detail }));
    this.addListener(
      new EventListenerPointer({
        cursor: 'pointer',
        onPointerEnter: () => (this.#isHovered = true),
        onPointerLeave: () => (this.#isHovered = false),
        onPointerDown: () => (this.#isDown = true),
        onPointerUp: () => (this.#isDown = false),
        onPointerCancel: () => (this.#isDown = false),
        onClick,
      }),
    );
  }

  /** Screen readers say it after the name. */
  get detail(): string | undefined {
    return this.focusable.value?.toString();
  }
  set detail(text) {
    this.focusable.value = text;
  }

  draw(context: Context): void {
    const { name, detail, width, height } = this;
    traceBox(context, this, this.cornerRadius, this.#isDown ? 1.5 : 0);
    fill(context, this.#primary ? COLOURS.berry : COLOURS.biscuit);
    if (this.#isHovered) fill(context, '#e2a84655');
    const style = { font: sans(15, 600), colour: this.#primary ? COLOURS.cream : COLOURS.cocoa };
    if (detail === undefined) {
      write(context, name, width / 2, height / 2, { ...style, maxWidth: width - 10 });
      return;
    }
    const maxWidth = width - 40 - write(context, name, 14, height / 2, { ...style, align: 'left' });
    write(context, detail, width - 14, height / 2, { font: sans(13), colour: COLOURS.faded, align: 'right', maxWidth });
  }
}
