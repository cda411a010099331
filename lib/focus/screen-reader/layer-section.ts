import type { SceneNode } from '../../scene/scene-node.js';
import type { FocusRegistration } from '../focus-callbacks.js';
import { isReachable } from '../focus-layers.js';
import type { FocusState } from '../focus-state.js';
import type { Navigator } from '../navigator.js';
import { spokenText } from '../spoken-text.js';
import { setAttribute } from './aria.js';
import { ControlList } from './control-list.js';
import { createBox } from './overlay.js';
import type { ReaderTree, Section } from './reader-tree.js';

/** One dispatcher's elements. It passes on to the game what a screen reader does with them. */
export class LayerSection implements Section {
  readonly state: FocusState;
  readonly element: HTMLElement;
  readonly tree: ReaderTree;
  readonly #navigator: Navigator;
  readonly #scene: ControlList;
  /** A modal has a list of its own, so that opening one only hides the scene's, however long that is. */
  #dialog: ControlList | null = null;

  constructor(tree: ReaderTree, navigator: Navigator) {
    this.tree = tree;
    this.state = navigator.state;
    this.#navigator = navigator;
    this.#scene = new ControlList(this.state, tree.access);
    const element = (this.element = createBox(tree.access.page.$canvas.ownerDocument));
    element.append(this.#scene.element);
    element.addEventListener('focusin', (event) => this.#focus(event));
    element.addEventListener('click', (event) => {
      this.#activate(event);
    });
    element.addEventListener('keydown', (event) => {
      // Browsers adjust a slider for a screen reader by sending it an arrow key, without focusing it first.
      if (event.target !== tree.access.page.$root.activeElement) this.#focus(event);
      // If the game leaves this Tab to the browser, it must go on from the canvas, or Shift+Tab would stop there.
      if (event.code === 'Tab') tree.release(element);
    });
  }

  layOut(isShown: boolean, width: number, height: number): void {
    const modal = isShown ? this.state.modals.top : null;
    this.#show(this.element, isShown);
    if (!isShown) return;
    this.#show(this.#scene.element, !modal);
    if (modal) {
      this.#dialog ??= new ControlList(this.state, this.tree.access);
      const { element } = this.#dialog;
      setAttribute(element, 'role', 'dialog');
      setAttribute(element, 'aria-label', spokenText(this.state.host, modal.listener, 'label') || undefined);
      if (!element.parentNode) this.element.append(element);
    } else if (this.#dialog) {
      this.tree.release(this.#dialog.element);
      this.#dialog.element.remove();
      this.#dialog = null;
    }
    this.#list.aim(modal?.node ?? null, width, height);
  }

  frameEnded(): void {
    this.#list.frameEnded();
  }

  focusedElement(): HTMLElement | undefined {
    const node = this.state.focused;
    return node ? this.#list.elementOf(node) : undefined;
  }

  /** Shows a listener's new label, state or value. */
  describe(entry: FocusRegistration): void {
    this.#scene.describe(entry);
    this.#dialog?.describe(entry);
  }

  get #list(): ControlList {
    return this.#dialog ?? this.#scene;
  }

  #show(element: HTMLElement, isShown: boolean): void {
    if (element.hidden === !isShown) return;
    if (!isShown) this.tree.release(element);
    element.hidden = !isShown;
    // The page's CSS could overrule the attribute.
    element.style.display = isShown ? '' : 'none';
  }

  /** Gives the game's focus to an element's node. Returns the node, unless it has gone since the last frame. */
  #focus({ target, timeStamp }: Event): SceneNode | null {
    const { state } = this;
    const node = this.#list.nodeOf(target);
    if (!node || !isReachable(state.host) || state.stopsOn(node).length === 0) {
      this.tree.refocusLater();
      return null;
    }
    if (node === state.focused) return node;
    state.host.batch(() => {
      if (!this.#navigator.drag?.moveTo(node, { time: timeStamp / 1000 })) state.set(node, 'keys');
    });
    return node;
  }

  #activate(event: Event): void {
    const node = this.#focus(event);
    if (!node) return;
    const source = { time: event.timeStamp / 1000 };
    const { drag } = this.#navigator;
    this.state.noteInput(false);
    this.state.host.batch(() => {
      if (!drag) this.#navigator.activate(node, source);
      else if (drag.moveTo(node, source)) drag.drop(source);
      else drag.cancel();
    });
  }
}
