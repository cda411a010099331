import type { Point } from '../core/geometry.js';
import { EventKeyboard } from '../events/event-keyboard.js';
import { EventText } from '../events/event-text.js';
import { pictureBox } from './content-box.js';
import type { Focus } from './page-focus.js';
import type { Page } from './page.js';

/**
 * An unseen text field that stands in for the canvas, since input methods and phone keyboards serve only fields. It keeps
 * what was typed, because those keyboards correct and recombine earlier text instead of sending keys.
 */
export class TextEntry {
  readonly #page: Page;
  readonly #focus: Focus;
  readonly #field: HTMLTextAreaElement;
  /** The start of the field's value that the game has been sent. */
  #typed = '';
  #draft = '';
  #isComposing = false;

  constructor(page: Page, focus: Focus) {
    const field = page.$createUnseen('textarea');
    this.#page = page;
    this.#focus = focus;
    this.#field = field;
    field.autocapitalize = field.autocomplete = 'off';
    field.spellcheck = false;
    focus.$watch(field);
    for (const type of ['compositionstart', 'compositionend', 'input'] as const)
      page.$listen(field, type, () => {
        if (type !== 'input') this.#isComposing = type === 'compositionstart';
        if (this.$isActive) this.#read();
      });
  }

  get $isActive(): boolean {
    return this.#focus.$target === this.#field;
  }

  /** @param caret Where an input method should open its candidates, as a share of the picture. */
  $start(caret: Point): void {
    const page = this.#page;
    const canvas = page.$canvas;
    const field = this.#field;
    const box = pictureBox(page);
    page.$place(field);
    field.style.left = `${canvas.offsetLeft + canvas.clientLeft + box.x + caret.x * box.width}px`;
    field.style.top = `${canvas.offsetTop + canvas.clientTop + box.y + caret.y * box.height}px`;
    if (!this.$isActive) this.#handOver(canvas, field);
    this.#focus.$take();
  }

  /** Drops an unfinished draft. */
  $stop(): void {
    if (!this.$isActive) return;
    const hadFocus = this.#focus.$isOurs;
    this.#handOver(this.#field, this.#page.$canvas);
    this.$forget();
    if (hadFocus) this.#focus.$take();
    // A callback may have started it again.
    if (this.#focus.$target !== this.#field) this.#field.remove();
  }

  /** The game has edited its text, so the field's copy is out of date. */
  $forget(): void {
    this.#field.value = this.#typed = '';
    this.#isComposing = false;
    this.#read();
  }

  /** Only one of the two is a Tab stop, so Tab leaves the game in both directions. */
  #handOver(from: HTMLElement, to: HTMLElement): void {
    this.#focus.$target = to;
    to.tabIndex = from.tabIndex;
    from.tabIndex = -1;
  }

  /** Each step rereads the field, since a callback may stop the entry. */
  #read(): void {
    const { $send: send, $now: time } = this.#page;
    const field = this.#field;
    while (!field.value.startsWith(this.#typed)) {
      const last = new Intl.Segmenter().segment(this.#typed).containing(this.#typed.length - 1);
      const init = { code: 'Backspace', key: 'Backspace', time };
      this.#typed = this.#typed.slice(0, last?.index);
      send(new EventKeyboard('keyPressed', init), new EventKeyboard('keyReleased', init));
    }
    const draft = this.#isComposing ? field.value.slice(this.#typed.length) : '';
    if (draft !== this.#draft) send(new EventText((this.#draft = draft), { time, composing: true }));
    const text = field.value.slice(this.#typed.length);
    if (!text || this.#isComposing) return;
    this.#typed = field.value;
    send(new EventText(text, { time }));
  }
}
