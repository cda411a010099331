import { EditingReporter } from './editing-reporter.js';
import type { Keystroke } from './keystrokes.js';
import type { FieldEvent, FieldReporter, KeyFate, TextHost } from './text-field.js';
import { checkTextState, type TextRequest, type TextState } from './text-options.js';
import { TypingReporter } from './typing-reporter.js';

/** The keys that the game hears while a password is entered. Any other, even Shift, tells something about it. */
const PASSWORD_SAFE_KEY = /^(Enter|Tab|Escape|Arrow(Up|Down))$/;

/** The rules of text entry, which the canvas window and the headless one share. Each supplies its own kind of field. */
export class TextEntry {
  readonly #host: TextHost;
  #reporter: FieldReporter | null = null;
  /** Counts the game's changes, to tell whether a callback made one. */
  #changes = 0;
  /** The code of the last key that was kept from the game. */
  #hiddenCode: string | undefined;

  constructor(host: TextHost) {
    this.#host = host;
  }

  get $isActive(): boolean {
    return this.#reporter !== null;
  }

  /** Asking again for the field as it is, or only with a caret, keeps the draft and the history of undo. */
  $start({ state, hints }: TextRequest, show: () => void): void {
    const editor = this.#editor;
    const isSameField = JSON.stringify(hints) === JSON.stringify(editor?.$hints);
    if (this.#reporter && (!hints || (isSameField && (state.value ?? '') === editor?.$field.value))) {
      editor?.$set(state);
      show();
      return;
    }
    const commit = this.#reporter?.$finish() ?? [];
    const field = this.#host.$openField(hints);
    this.#reporter = hints ? new EditingReporter(this.#host, field, hints) : new TypingReporter(this.#host, field);
    this.#changes++;
    this.#editor?.$set(state);
    show();
    this.#host.$send(...commit);
  }

  /** Commits an unfinished draft. */
  $stop(): void {
    const commit = this.#reporter?.$finish();
    if (!commit) return;
    this.#reporter = null;
    this.#changes++;
    this.#host.$closeField();
    this.#host.$send(...commit);
  }

  $set(state: TextState): void {
    checkTextState(state);
    const editor = this.#editor;
    if (!editor) throw new Error('No text is being edited. Call startTextEntry({ value }) before setText().');
    this.#changes++;
    editor.$set(state);
  }

  /** Reports what has changed in the field, if anything. */
  $read(event?: FieldEvent): void {
    this.#reporter?.$read(event);
  }

  /** @param tellGame Reports the key press. It is not called for a key of a password. */
  $routeKey(stroke: Keystroke, tellGame: () => unknown): KeyFate {
    const changes = this.#changes;
    const isHidden = this.#editor?.$hints.password && !PASSWORD_SAFE_KEY.test(stroke.key) && stroke.code !== 'Tab';
    // The last key of a password may still be repeating after the entry has ended.
    if (!isHidden && stroke.repeat && stroke.code === this.#hiddenCode) return 'spent';
    this.#hiddenCode = isHidden ? stroke.code : undefined;
    if (!isHidden) tellGame();
    // A key for which the game opens, closes or changes a field is not also typed into it.
    if (changes !== this.#changes) return 'spent';
    return this.#reporter?.$fateOf(stroke) ?? 'free';
  }

  /** The password that is being entered, or null if none is. */
  get $password(): string | null {
    const editor = this.#editor;
    return editor?.$hints.password ? editor.$field.value : null;
  }

  get #editor(): EditingReporter | undefined {
    return this.#reporter instanceof EditingReporter ? this.#reporter : undefined;
  }
}
