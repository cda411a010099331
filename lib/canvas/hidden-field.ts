import type { Point } from '../core/geometry.js';
import type { FieldEvent, TextHost } from '../text/text-field.js';
import type { TextHints } from '../text/text-options.js';
import { pictureBox } from './content-box.js';
import type { PageFocus } from './page-focus.js';
import { hideVisually, type Page } from './page.js';

type FieldElement = HTMLInputElement | HTMLTextAreaElement;

/** The events around a change. `beforeinput` and `keyup` catch a selection whose own event is late or missing. */
const FIELD_EVENTS = [
  'beforeinput',
  'input',
  'compositionstart',
  'compositionend',
  'selectionchange',
  'keyup',
] as const;

/** An unseen text field that stands in for the canvas, since input methods and phone keyboards serve only fields. */
export class HiddenField implements TextHost {
  readonly $send: Page['$send'];
  readonly #page: Page;
  readonly #focus: PageFocus;
  readonly #onEvent: (event: FieldEvent) => void;
  #element: FieldElement | undefined;
  /** As a share of the picture. */
  #caret: Point = { x: 0, y: 0 };
  /** Each removes an element and its listeners. The last is the current element's. */
  readonly #removers: (() => void)[] = [];

  constructor(page: Page, focus: PageFocus, onEvent: (event: FieldEvent) => void) {
    this.#page = page;
    this.#focus = focus;
    this.#onEvent = onEvent;
    this.$send = page.$send;
    // Safari, and Chrome before 127, tell only the document.
    page.$listen(page.$document, 'selectionchange', onEvent);
  }

  get $now(): number {
    return this.#page.$now;
  }

  /** Each entry has a new element, so that undo cannot bring back the text of another. */
  $openField(hints: TextHints | undefined): FieldElement {
    const page = this.#page;
    const element = (this.#element = createField(page.$document, hints));
    const onEvent = (event: FieldEvent): void => {
      if (element === this.#element) this.#onEvent(event);
    };
    const stops = [this.#focus.$include(element), ...FIELD_EVENTS.map((type) => page.$listen(element, type, onEvent))];
    this.#removers.push(() => {
      for (const stop of stops) stop();
      element.value = '';
      element.remove();
    });
    this.#handOver(element);
    return element;
  }

  /** Places the field, and focuses it. @param caret Where an input method should open, as a share of the picture. */
  $show(caret = this.#caret): void {
    const page = this.#page;
    const { $canvas: canvas } = page;
    const element = this.#element;
    if (!element) return;
    const box = pictureBox(page);
    this.#caret = caret;
    element.style.left = `${canvas.offsetLeft + canvas.clientLeft + box.x + caret.x * box.width}px`;
    element.style.top = `${canvas.offsetTop + canvas.clientTop + box.y + caret.y * box.height}px`;
    this.#focus.$take();
    // Only now, so that a phone's keyboard stays open from one field to the next.
    this.#removeOldElements();
  }

  $closeField(): void {
    const hadFocus = this.#page.$root.activeElement === this.#element;
    this.#element = undefined;
    this.#handOver(this.#page.$canvas);
    if (hadFocus) this.#focus.$take();
    this.#removeOldElements();
  }

  /** Brings the field back beside a canvas that the page has moved. */
  $follow(): void {
    const element = this.#element;
    if (!element || element.parentNode === this.#page.$canvas.parentNode) return;
    if (this.#focus.$takesKeys) this.$show();
    else this.#page.$place(element);
  }

  /** Only one element is a Tab stop, so Tab leaves the game in both directions. */
  #handOver(to: HTMLElement): void {
    const from = this.#focus.$target;
    this.#focus.$target = to;
    to.tabIndex = from.tabIndex;
    from.tabIndex = -1;
  }

  #removeOldElements(): void {
    for (const remove of this.#removers.splice(0, this.#removers.length - (this.#element ? 1 : 0))) remove();
  }
}

function createField(document: Document, hints: TextHints | undefined): FieldElement {
  const field = hideVisually(document.createElement(!hints || hints.multiline ? 'textarea' : 'input'));
  const attributes = {
    type: hints?.password ? 'password' : undefined,
    inputmode: hints?.inputMode,
    enterkeyhint: hints?.enterKeyHint,
    maxlength: hints?.maxLength,
    'aria-label': hints?.label,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
    // The field is one pixel wide, so Up and Down must go by line breaks.
    wrap: 'off',
  };
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) field.setAttribute(name, String(value));
  return field;
}
