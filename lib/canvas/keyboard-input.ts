import type { InputInit } from '../events/event-input.js';
import { EventText } from '../events/event-text.js';
import { isShortcut, textOf } from '../text/keystrokes.js';
import type { TextEntry } from '../text/text-entry.js';
import { HeldKeys, keyCodeOf } from './held-keys.js';
import { forward, intercept, isCopy, withhold } from './intercept.js';
import type { PageFocus } from './page-focus.js';
import { inputOf, preventIf, type Page } from './page.js';

/** Marks a DOM event that a window took, so that of two games on a page only one hears it. */
const TAKEN = Symbol();
/** The `keyCode` of a key that an input method took. In Safari nothing else marks the Enter that confirms a draft. */
const IME_KEY = 229;

/**
 * Reports keys, and the text that they type while text entry is off. Call it before `watchPointers`, so that a lost
 * modifier is released ahead of the pointer event that gave it away.
 * @returns A function that releases every key.
 */
export function watchKeyboard(page: Page, focus: PageFocus, entry: TextEntry): (init: InputInit) => void {
  const { $view: view } = page;
  const held = new HeldKeys(page.$send);
  /** Some input methods follow the Enter that confirmed a draft with a plain copy of it. */
  let isConfirming = false;

  /** macOS reports Caps Lock's light instead of the key: a keydown as it goes on, and a keyup as it goes off. */
  const isToggle = (event: KeyboardEvent): boolean => event.key === 'CapsLock' && page.$isApple;

  /** Whether a key went to one of the screen readers' elements, which have the focus while a node does. */
  const standsInForCanvas = (event: KeyboardEvent): boolean =>
    !entry.$isActive && focus.$isOurs && page.$root.activeElement !== page.$canvas && event.target !== page.$canvas;

  function onKeyDown(event: KeyboardEvent): void {
    if (!isKey(event) || TAKEN in event || !focus.$takes(event)) return;
    Object.assign(event, { [TAKEN]: true });
    const init = inputOf(event);
    held.$releaseDenied(event, init);
    const code = held.$codeOf(event);
    const isForIme = event.isComposing || keyCodeOf(event) === IME_KEY || code === 'Unidentified';
    isConfirming = (isForIme || isConfirming) && /Enter/.test(code);
    if (isForIme || isConfirming) {
      preventIf(event, !isForIme);
      return;
    }

    // Windows sends a false Control just ahead of AltGr, and again with each of its repeats.
    if (view.navigator.platform.startsWith('Win')) {
      if (event.key === 'AltGraph') held.$release('ControlLeft', { ...init, synthetic: true });
      if (code === 'ControlLeft' && held.$holdsAltGraph) return;
    }

    const wasEntering = entry.$isActive;
    // The field must have the focus before the browser types into it.
    if (wasEntering) focus.$take();
    let consumed = false as boolean;
    const fate = entry.$routeKey(event, () => (consumed = held.$press(code, event, init)));
    if (isToggle(event)) held.$release(code, { ...init, synthetic: true });
    if (fate === 'edits') return;
    const text = fate === 'free' && !wasEntering && textOf(event);
    if (text) consumed = page.$send(new EventText(text, init)) || consumed;
    // Tab must still leave the game after a callback has opened or closed a field.
    consumed ||= fate === 'spent' && code !== 'Tab';

    if (consumed && focus.$takesKeys && !focus.$isOurs) focus.$take();
    // A numpad arrow has its own code, and Space may come with no key.
    const isScrollKey = /^(Space|Arrow)/.test(code) || event.key.startsWith('Arrow');
    const staysInGame = consumed && !belongsToBrowser(event);
    preventIf(event, staysInGame || (isScrollKey && focus.$isOurs && !event.altKey && !event.metaKey));
    if (staysInGame && event.target === page.$canvas) withhold(page, event);
    if (!staysInGame && standsInForCanvas(event)) forward(page, event);
  }

  function onKeyUp(event: KeyboardEvent): void {
    if (!isKey(event) || isCopy(event)) return;
    const init = inputOf(event);
    const code = held.$codeOf(event);
    isConfirming = false;
    if (isToggle(event) && focus.$takes(event)) entry.$routeKey(event, () => held.$press(code, event, init));
    if (!event.code && !held.$has(code)) held.$releaseUnnamed(init);
    preventIf(event, held.$release(code, init));
    held.$releaseDenied(event, init);
    if (standsInForCanvas(event)) forward(page, event);
  }

  intercept(page, 'keydown', onKeyDown, onKeyDown);
  // Captured, so that a release arrives wherever the focus has gone and whoever stops it.
  page.$listen(view, 'keyup', onKeyUp, true);
  const releaseDenied = (event: MouseEvent): void => {
    held.$releaseDenied(event, inputOf(event));
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'wheel'] as const)
    intercept(page, type, releaseDenied);

  return (init) => {
    isConfirming = false;
    held.$releaseAll(init);
  };
}

/** Chrome's autofill sends plain events under the names of key events. */
function isKey({ code, key }: Partial<KeyboardEvent>): boolean {
  return typeof key === 'string' && !!(code || key);
}

/** Reload and the developer tools. */
function belongsToBrowser(event: KeyboardEvent): boolean {
  return /^F(5|12)$/.test(event.code) || isShortcut(event, event.shiftKey || event.altKey ? 'RIJCK' : 'R');
}
