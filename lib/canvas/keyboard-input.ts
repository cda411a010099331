import type { InputInit } from '../events/event-input.js';
import { EventKeyboard } from '../events/event-keyboard.js';
import { EventText } from '../events/event-text.js';
import type { Focus } from './page-focus.js';
import { inputOf, preventIf, type Page } from './page.js';
import type { TextEntry } from './text-entry.js';

/** Marks a DOM event that a window took, so that of two games on a page only one hears it. */
const TAKEN = Symbol();
/** The `keyCode` of a key that an input method took. In Safari nothing else marks the Enter that confirms a draft. */
const IME_KEY = 229;
export const MODIFIER = /^(Shift|Control|Alt|Meta)/;

/**
 * Reports keys, and the text that they type while text entry is off.
 * @returns A function that releases every key.
 */
export function watchKeyboard(page: Page, focus: Focus, entry: TextEntry): (init: InputInit) => void {
  const { $view: view, $send: send } = page;
  /** The `key` of each `code` that is down. */
  const held = new Map<string, string>();
  /** Some input methods follow the Enter that confirmed a draft with a plain copy of it. */
  let isConfirming = false;

  function release(code: string, init: InputInit): boolean {
    const key = held.get(code);
    return held.delete(code) && send(new EventKeyboard('keyReleased', { key, ...init, code }));
  }

  page.$listen(view, 'keydown', (event) => {
    const { key } = event;
    const code = codeOf(event);
    if (TAKEN in event || !focus.$takes(event)) return;
    Object.assign(event, { [TAKEN]: true });
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    const isForIme = event.isComposing || event.keyCode === IME_KEY || code === 'Unidentified';
    isConfirming = (isForIme || isConfirming) && /Enter/.test(code);
    if (isForIme || isConfirming) {
      preventIf(event, !isForIme);
      return;
    }

    const init = inputOf(event);
    const text = textOf(event);
    const target = focus.$target;
    const wasEntering = entry.$isActive;
    // The field must have the focus before the browser types into it.
    if (wasEntering) focus.$take();
    if (!event.repeat) release(code, { ...init, synthetic: true });
    const repeat = held.has(code);
    held.set(code, key);
    let consumed = send(new EventKeyboard('keyPressed', { ...init, code, key, repeat }));
    // The key that opens a field is not typed into it.
    if (focus.$target !== target) consumed ||= code !== 'Tab';
    else if (!wasEntering) consumed = (!!text && send(new EventText(text, init))) || consumed;
    else if (/^(Backspace|Delete|Enter|Arrow.*|Home|End|Page.*)$/.test(key)) {
      entry.$forget();
      consumed = true;
    } else if (text || key === 'Dead' || isShortcut(event, 'V')) return;

    if (consumed && focus.$takesKeys) focus.$take();
    const scrolls = /^(Space|Arrow)/.test(code) && focus.$isOurs && !event.altKey && !event.metaKey;
    preventIf(event, scrolls || (consumed && !belongsToBrowser(event)));
  });

  // Captured, so that a release arrives wherever the focus has gone and whoever stops it.
  page.$listen(
    view,
    'keyup',
    (event) => {
      const init = inputOf(event);
      const code = codeOf(event);
      isConfirming = false;
      preventIf(event, release(code, init));
      // macOS sends no keyup for a key that is lifted while Cmd is down.
      if (code.startsWith('Meta'))
        for (const other of held.keys()) if (!MODIFIER.test(other)) release(other, { ...init, synthetic: true });
    },
    true,
  );

  return (init) => {
    isConfirming = false;
    for (const code of held.keys()) release(code, init);
  };
}

/** A phone's keyboard has no key positions, but names its Enter and Backspace. */
function codeOf({ code, key }: KeyboardEvent): string {
  return code || key;
}

/** Names such as `Enter` are not text. Alt and AltGr type symbols, but with a plain letter they are a shortcut. */
function textOf({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): string {
  return /^[A-Z]\w+$/.test(key) || metaKey || (altKey ? /^[a-z\d]$/i.test(key) : ctrlKey) ? '' : key;
}

/** Browsers match a shortcut by its letter, or by its position in a layout that has no Latin letters. */
function isShortcut({ key, code, ctrlKey, metaKey }: KeyboardEvent, letters: string): boolean {
  return (ctrlKey || metaKey) && RegExp(`^(Key)?[${letters}]$`, 'i').test(/^[a-z]$/i.test(key) ? key : code);
}

/** Reload and the developer tools. */
function belongsToBrowser(event: KeyboardEvent): boolean {
  return /^F(5|12)$/.test(event.code) || isShortcut(event, event.shiftKey || event.altKey ? 'RIJCK' : 'R');
}
