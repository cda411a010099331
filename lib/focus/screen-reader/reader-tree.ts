import type { PageAccess, WindowFeedback } from '../../devices/window-feedback.js';
import type { RouteHost } from '../../listeners/route.js';
import { isReachable } from '../focus-layers.js';
import type { FocusState } from '../focus-state.js';
import { Overlay } from './overlay.js';

/** One dispatcher's part of the tree. */
export interface Section {
  readonly state: FocusState;
  readonly element: HTMLElement;
  /** Shows or hides the section, and its modal. */
  layOut(isShown: boolean, width: number, height: number): void;
  frameEnded(): void;
  /** The element of the node that has the focus. */
  focusedElement(): HTMLElement | undefined;
}

const trees = new WeakMap<WindowFeedback, ReaderTree>();

/** The elements over one canvas through which screen readers browse a game. It keeps the page's focus with the game's. */
export class ReaderTree {
  readonly access: PageAccess;
  readonly #window: WindowFeedback;
  readonly #sections = new Map<RouteHost, Section>();
  #overlay: Overlay | null = null;
  #stopObserving: (() => void) | undefined;
  /** The sections that screen readers can reach, from the top layer down. */
  #shown: Section[] = [];
  /** The page's focus may be somewhere other than the game's. */
  #isFocusStale = false;

  /** Null for a window that is on no page. */
  static of(window: WindowFeedback): ReaderTree | null {
    if (!window.$pageAccess) return null;
    const tree = trees.get(window) ?? new ReaderTree(window, window.$pageAccess());
    trees.set(window, tree);
    return tree;
  }

  private constructor(window: WindowFeedback, access: PageAccess) {
    const { $canvas: canvas } = access.page;
    this.#window = window;
    this.access = access;
    canvas.addEventListener('focus', this.refocusLater);
    access.page.$track(() => {
      canvas.removeEventListener('focus', this.refocusLater);
    });
  }

  add(section: Section): void {
    const { host } = section.state;
    this.#sections.set(host, section);
    this.#stopObserving ??= host.layer?.application?.observe(this);
  }

  delete(section: Section): void {
    this.release(section.element);
    section.element.remove();
    this.#sections.delete(section.state.host);
    this.#shown = this.#shown.filter((other) => other !== section);
    if (this.#sections.size > 0) return;
    this.#stopObserving?.();
    this.#overlay?.dispose();
    this.#stopObserving = undefined;
    this.#overlay = null;
  }

  frameEnded(): void {
    if (!this.#layOut()) return;
    for (const section of this.#shown) section.frameEnded();
    if (this.#isFocusStale && this.access.focus.$isOurs) this.#moveFocus();
    this.#isFocusStale = false;
  }

  readonly refocusLater = (): void => {
    this.#isFocusStale = true;
  };

  /** Moves the page's focus out of an element that is about to go, since the game would lose it. */
  release(element: HTMLElement): void {
    if (element.contains(this.access.page.$root.activeElement)) this.access.focus.$take();
  }

  /**
   * Gives the page's focus to the focused node's element, or to the canvas if no node has the focus.
   * @returns Whether screen readers will say what has the focus, with no announcement.
   */
  focusNow(): boolean {
    this.#overlay?.invalidate();
    return this.#layOut() && this.#moveFocus();
  }

  #moveFocus(): boolean {
    const { page, focus } = this.access;
    // During text entry the field keeps the page's focus.
    if (focus.$target !== page.$canvas) return focus.$target.hasAttribute('aria-label');
    const element = this.#shown.find(({ state }) => state.focused)?.focusedElement();
    if (element) element.focus({ preventScroll: true });
    else if (this.#overlay) this.release(this.#overlay.content);
    return !!element && page.$root.activeElement === element;
  }

  /** Follows the canvas and the layers. Returns false if the window has been disposed. */
  #layOut(): boolean {
    if (this.access.page.$isDisposed) return false;
    const { width = 0, height = 0 } = this.#window;
    const overlay = (this.#overlay ??= new Overlay(this.access));
    overlay.update(width, height);
    const [first] = this.#sections.keys();
    const hosts = new Set([...(first?.layer?.dispatchers() ?? []), ...this.#sections.keys()]);
    const shown: Section[] = [];
    let previous: HTMLElement | undefined;
    for (const host of hosts) {
      const section = this.#sections.get(host);
      if (!section) continue;
      const isShown = isReachable(host) && !shown.at(-1)?.state.trap;
      if (isShown && !this.#shown.includes(section)) this.refocusLater();
      if (isShown) shown.push(section);
      const place = previous ? previous.nextSibling : overlay.content.firstChild;
      if (place !== section.element) {
        this.release(section.element);
        overlay.content.insertBefore(section.element, place);
      }
      section.layOut(isShown, width, height);
      previous = section.element;
    }
    this.#shown = shown;
    return true;
  }
}
