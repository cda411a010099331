import type { FocusRegistration } from '../focus-callbacks.js';
import { isReachable, windowOf } from '../focus-layers.js';
import type { FocusCause } from '../focus-state.js';
import type { Navigator } from '../navigator.js';
import { announceLabel } from '../spoken-text.js';
import { LayerSection } from './layer-section.js';
import { ReaderTree } from './reader-tree.js';

/** Keeps a dispatcher's controls in the screen-reader tree of whichever window shows the dispatcher. */
export class LayerMirror {
  readonly #navigator: Navigator;
  #section: LayerSection | null = null;

  constructor(navigator: Navigator) {
    this.#navigator = navigator;
    this.connect();
  }

  connect(): void {
    const { state } = this.#navigator;
    const window = windowOf(state.host);
    const tree = window && ReaderTree.of(window);
    if (tree === (this.#section?.tree ?? null)) return;
    this.disconnect();
    if (!tree) return;
    const section = (this.#section = new LayerSection(tree, this.#navigator));
    tree.add(section);
    state.mirror = (cause) => {
      showFocus(section, cause);
    };
  }

  disconnect(): void {
    this.#section?.tree.delete(this.#section);
    this.#section = this.#navigator.state.mirror = null;
  }

  listenerChanged(entry: FocusRegistration): void {
    if (!entry.isRemoved) this.#section?.describe(entry);
  }

  /** An application tells the tree when its frames end. A game with its own loop only dispatches ticks. */
  tick(): void {
    if (this.#navigator.state.host.layer?.application) return;
    this.connect();
    this.#section?.tree.frameEnded();
  }
}

/** Screen readers say the element that takes the page's focus. Where none can, the label is announced instead. */
function showFocus(section: LayerSection, cause: FocusCause): void {
  const { tree, state } = section;
  const { focus } = tree.access;
  const entries = state.stopsOn(state.focused);
  // The browser has yet to give the canvas the focus for this press.
  if (cause === 'pointer') tree.refocusLater();
  // A call by the game must not take the focus from the rest of the page.
  else if (!((focus.$isOurs || (cause === 'keys' && focus.$takesKeys)) && tree.focusNow()) && isReachable(state.host))
    announceLabel(state.host, entries);
}
