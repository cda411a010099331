import { checkText } from '../canvas/window-options.js';
import { object } from '../core/schema.js';
import type { Rig } from './rig.js';
import { FOREIGN_KEY, keyOf, strokeOf } from './us-keyboard.js';
import { VirtualEditor } from './virtual-editor.js';

/** A US keyboard, an input method and a clipboard. */
export class VirtualKeyboard {
  readonly #rig: Rig;
  readonly #editor: VirtualEditor;
  /** What the keys type where that differs from a US keyboard. */
  #layout = new Map<string, string>();

  constructor(rig: Rig) {
    this.#rig = rig;
    this.#editor = new VirtualEditor(rig.port);
  }

  setLayout(layout: Readonly<Record<string, string>>): void {
    object(layout, 'The layout');
    for (const [code, key] of Object.entries(layout)) {
      keyOf(code, false);
      checkText(code, key);
    }
    this.#layout = new Map(Object.entries(layout));
  }

  down(code: string, character?: string): void {
    const rig = this.#rig;
    const inLayout = rig.init.shiftKey ? this.#layout.get(code)?.toUpperCase() : this.#layout.get(code);
    const key = character ?? inLayout ?? keyOf(code, !!rig.init.shiftKey);
    const repeat = rig.keys.has(code);
    rig.beforePress();
    rig.keys.set(code, key);
    const { init } = rig;
    const types = (character ?? key.length === 1) && !init.ctrlKey && !init.altKey && !init.metaKey;
    const stroke = { ...init, code, key, repeat };
    if (rig.port.key('keyPressed', stroke)) this.#editor.press(stroke, types ? key : '');
  }

  up(code: string): void {
    const rig = this.#rig;
    const key = rig.keys.get(code) ?? '';
    if (!rig.keys.delete(code)) throw new Error(`The key "${code}" is not down. Call keyDown() first.`);
    rig.port.key('keyReleased', { ...rig.init, code, key });
  }

  press(codes: readonly string[]): void {
    // Checked first, so that a misspelt key leaves no other held.
    for (const code of codes.length > 0 ? codes : ['']) keyOf(code, false);
    for (const code of codes) this.down(code);
    for (const code of new Set(codes.toReversed())) this.up(code);
  }

  type(text: string): void {
    checkText('The text', text);
    for (const { segment } of new Intl.Segmenter().segment(text)) {
      const { code, shift } = strokeOf(segment);
      if (code !== FOREIGN_KEY && !this.#layout.has(code))
        this.press(shift && !this.#rig.init.shiftKey ? ['ShiftLeft', code] : [code]);
      else {
        this.down(code, segment);
        this.up(code);
      }
    }
  }

  compose(drafts: readonly string[], text: string): void {
    for (const each of [...drafts, text]) checkText('The text', each);
    this.#needField('An input method');
    this.#editor.compose(drafts, text);
  }

  paste(text: string): void {
    checkText('The text', text);
    this.#needField('Pasting');
    this.#editor.insert(text, 'insertFromPaste');
  }

  #needField(what: string): void {
    this.#rig.beforePress();
    if (!this.#rig.port.field)
      throw new Error(`${what} works only during text entry. Have the game call the window's startTextEntry().`);
  }
}
