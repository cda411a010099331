import type { Page } from './page.js';

/** The page's controls that use only Space, Enter and Tab, and so leave the other keys to the game. */
const BUTTONS =
  'button,a[href],summary,[type=button],[type=checkbox],[type=submit],[type=reset],[type=image],[type=file],[role=button],[role=checkbox],[role=switch],[role=link]';
/** These also use the keys that move. */
const SLIDERS = '[type=range],[type=radio],[role=slider]';
/** Inside these, the arrows or Escape belong to the page as well. */
const WIDGETS = 'dialog,[role=dialog],[role=menu],[role=menubar],[role=tablist],[role=toolbar],[role=radiogroup]';
/** Marks the elements of every live window, so that one game knows when the player has turned to another. */
const GAME = Symbol();

/** Knows whether keys and pads belong to the game. The canvas and every included element count as one place. */
export class PageFocus {
  /** The element that `$take` focuses: the canvas, or the text field during text entry. */
  $target: HTMLElement;
  /** The player is in another tab or window. */
  $isAway = false;
  readonly #page: Page;
  readonly #onChange: (hasFocus: boolean) => void;
  readonly #elements = new Set<HTMLElement>();
  /** The element of any game that was focused last. */
  #lastGame: Node | undefined;

  /** @param onChange May hear the same answer twice in a row. */
  constructor(page: Page, onChange: (hasFocus: boolean) => void) {
    const { $canvas: canvas, $view: view } = page;
    this.#page = page;
    this.#onChange = onChange;
    this.$target = canvas;
    page.$keepAttribute('tabindex');
    if (!canvas.hasAttribute('tabindex')) canvas.tabIndex = 0;
    this.$include(canvas);
    page.$listen(view, 'blur', () => {
      this.$isAway = true;
      onChange(false);
    });
    page.$listen(view, 'focus', () => {
      this.$isAway = false;
      if (this.$takesKeys) onChange(true);
    });
    page.$listen(view, 'focusin', (event) => {
      this.#lastGame = (event.composedPath() as Node[]).find((node) => GAME in node) ?? this.#lastGame;
      if (!this.$takesKeys) onChange(false);
    });
  }

  /** One of the game's elements has the focus. */
  get $isOurs(): boolean {
    return this.#owns(this.#page.$root.activeElement);
  }

  /** The game has the focus, or the focus is on nothing or on a simple control and the player has not turned to another game. */
  get $takesKeys(): boolean {
    if (this.$isOurs) return true;
    const last = this.#lastGame;
    if (!this.#page.$canvas.isConnected || (last?.isConnected && GAME in last && !this.#owns(last))) return false;
    const focused = this.#focused;
    return !focused || sharesKeys(focused);
  }

  /** Whether a key is the game's. It goes by where the key was pressed, since a form field's handler may have passed the focus to the game since. */
  $takes(event: KeyboardEvent): boolean {
    const { $document: document, $view: view } = this.#page;
    const origin = event.composedPath()[0] as Node;
    if (this.#owns(origin)) return true;
    if (!this.$takesKeys) return false;
    const focused = this.#focused;
    if (focused && origin === focused && !this.$isOurs) return !event.defaultPrevented && !usesKey(focused, event);
    // In a closed shadow tree, the origin is the host, which is then the active element.
    return ([document.activeElement, document.body, document, view] as unknown[]).includes(origin);
  }

  /**
   * Counts an element beside the canvas, and everything inside it, as the game's.
   * @returns A function that undoes this.
   */
  $include(element: HTMLElement): () => void {
    const page = this.#page;
    const onFocus = (event: FocusEvent): void => {
      this.$isAway = false;
      // During text entry the canvas passes the focus on to the field.
      if (event.target === page.$canvas && this.$target !== page.$canvas) this.$take();
      else this.#onChange(true);
    };
    const onBlur = (event: FocusEvent): void => {
      if (this.#owns(event.relatedTarget as Node | null)) return;
      if (!this.$isOurs) page.$style({ outlineStyle: '' });
      this.#onChange(false);
    };
    const stops = [page.$listen(element, 'focus', onFocus, true), page.$listen(element, 'blur', onBlur, true)];
    this.#elements.add(Object.assign(element, { [GAME]: true }));
    return page.$track(() => {
      for (const stop of stops) stop();
      this.#elements.delete(element);
      Reflect.deleteProperty(element, GAME);
    });
  }

  /** Moves the focus to `$target`, without scrolling. */
  $take(): void {
    const page = this.#page;
    if (page.$isDisposed) return;
    // The focus ring is for a player who arrives by Tab.
    if (!this.$isOurs) page.$style({ outlineStyle: 'none' });
    if (this.$target !== page.$canvas) page.$place(this.$target);
    this.$target.focus({ preventScroll: true });
  }

  /** The focused element, looking into open shadow trees, or null if nothing has the focus. */
  get #focused(): Element | null {
    const { body, activeElement } = this.#page.$document;
    let element = activeElement;
    while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element === body ? null : element;
  }

  #owns(node: Node | null | undefined): boolean {
    while (node && !this.#elements.has(node as HTMLElement)) node = node.parentNode;
    return !!node;
  }
}

function sharesKeys(element: Element): boolean {
  return element.matches(`${BUTTONS},${SLIDERS}`) && !element.closest(WIDGETS);
}

function usesKey(control: Element, { key, code }: KeyboardEvent): boolean {
  // WebKitGTK gives Shift+Tab a code and no key.
  return (
    code === 'Tab' || /^( |Enter|Tab)$/.test(key) || (control.matches(SLIDERS) && /^(Arrow|Page|Home|End)/.test(key))
  );
}
