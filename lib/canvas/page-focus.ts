import type { Page } from './page.js';

/** Knows whether input belongs to the game. The canvas and its text field count as one place. */
export class Focus {
  /** The element that holds the focus for the game. */
  $target: HTMLElement;
  /** The player is in another tab or window. */
  $isAway = false;
  readonly #page: Page;
  readonly #onChange: (hasFocus: boolean) => void;

  /** @param onChange May hear the same answer twice in a row. */
  constructor(page: Page, onChange: (hasFocus: boolean) => void) {
    const { $canvas: canvas, $view: view } = page;
    this.#page = page;
    this.#onChange = onChange;
    this.$target = canvas;
    if (!canvas.hasAttribute('tabindex')) canvas.tabIndex = 0;
    this.$watch(canvas);
    page.$listen(view, 'blur', () => {
      this.$isAway = true;
      onChange(false);
    });
    page.$listen(view, 'focus', () => {
      this.$isAway = false;
      if (this.$takesKeys) onChange(true);
    });
    page.$listen(view, 'focusin', () => {
      if (!this.$takesKeys) onChange(false);
    });
  }

  get $isOurs(): boolean {
    return (this.$target.getRootNode() as Document).activeElement === this.$target;
  }

  /** The game has the focus, or nothing does. */
  get $takesKeys(): boolean {
    const { activeElement, body } = this.#page.$document;
    return this.$isOurs || (this.$target.isConnected && (activeElement ?? body) === body);
  }

  /** Goes by where the key was pressed, since a form field's handler may have passed the focus to the game since. */
  $takes(event: KeyboardEvent): boolean {
    const { $canvas: canvas, $document: document, $view: view } = this.#page;
    const origin = event.composedPath()[0];
    // In a closed shadow tree, the origin is the host, which is then the active element.
    const places: unknown[] = [this.$target, document.activeElement, document.body, document, view];
    return origin === canvas || (this.$takesKeys && places.includes(origin));
  }

  $watch(element: HTMLElement): void {
    this.#page.$listen(element, 'focus', () => {
      this.$isAway = false;
      if (element === this.$target) this.#onChange(true);
      else this.$take();
    });
    this.#page.$listen(element, 'blur', ({ relatedTarget }) => {
      if (element !== this.$target || relatedTarget === this.#page.$canvas) return;
      if (!this.$isOurs) this.#page.$style({ outlineStyle: '' });
      this.#onChange(false);
    });
  }

  $take(): void {
    if (this.#page.$isDisposed) return;
    // The focus ring is for a player who arrives by Tab.
    if (!this.$isOurs) this.#page.$style({ outlineStyle: 'none' });
    this.$target.focus({ preventScroll: true });
  }
}
