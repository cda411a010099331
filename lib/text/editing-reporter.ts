import type { InputInit } from '../events/event-input.js';
import { EventTextChange, type TextChangeInit } from '../events/event-text-change.js';
import { EventText } from '../events/event-text.js';
import { CARET_KEY, insertsText, isShortcut, type Keystroke } from './keystrokes.js';
import type { FieldEvent, FieldReporter, KeyFate, TextField, TextHost } from './text-field.js';
import type { TextHints, TextState } from './text-options.js';

type Snapshot = Required<Omit<TextChangeInit, keyof InputInit>>;

/** Reports the value, the selection and the draft of a field that the browser edits. */
export class EditingReporter implements FieldReporter {
  readonly $field: TextField;
  readonly $hints: TextHints;
  readonly #host: TextHost;
  /** What the game knows of the field. */
  #known: Snapshot;
  /** The input method's draft, or null if there is none. */
  #draft: string | null = null;
  /** Where the caret was when the draft began. */
  #draftFrom = 0;
  /** The last draft that was sent as `textComposing`. */
  #shownDraft = '';

  constructor(host: TextHost, field: TextField, hints: TextHints) {
    this.#host = host;
    this.$field = field;
    this.$hints = hints;
    this.#known = this.#snapshot();
  }

  /** Makes the game's own change, which is not reported back to it. */
  $set({ value, selectionStart, selectionEnd, selectionDirection }: TextState): void {
    const field = this.$field;
    const next = value?.replace(/\r\n?|\n/g, this.$hints.multiline ? '\n' : ' ') ?? field.value;
    // Even an equal value would end a draft and the history of undo.
    if (next !== field.value) {
      field.value = next;
      this.#draft = null;
      selectionStart ??= next.length;
    }
    if (selectionStart !== undefined) {
      const wanted = [selectionStart, selectionEnd ?? selectionStart, selectionDirection ?? 'forward'] as const;
      const now = this.#snapshot();
      if (String(wanted) !== String([now.selectionStart, now.selectionEnd, now.selectionDirection]))
        field.setSelectionRange(...wanted);
    }
    this.#known = this.#snapshot();
    this.#host.$send(...this.#typingEvents(''));
  }

  $read({ type, data, inputType = '' }: FieldEvent = { type: '' }): void {
    // Chromium selects a draft for a moment as it replaces it.
    if (type === 'beforeinput' && this.#draft !== null) return;
    const before = this.#known;
    let typed = '';
    if (type === 'compositionstart') {
      this.#draft = '';
      this.#draftFrom = this.$field.selectionStart ?? 0;
    } else if (this.#draft === null) {
      // Browsers differ on whether a composition's last input comes before or after its end.
      if (type === 'input' && /^insert(?!.*Composition|Line|Paragraph)/.test(inputType)) typed = this.#inserted(before);
    } else if (type === 'compositionend') {
      typed = data ?? this.#draft;
      this.#draft = null;
    } else if (type === 'input') this.#draft = data ?? '';

    const now = (this.#known = this.#snapshot());
    const changes = JSON.stringify(now) === JSON.stringify(before) ? [] : [{ ...now, time: this.#host.$now }];
    // The change goes first. After it, a callback that opens another field could take it for that field's.
    this.#host.$send(...changes.map((init) => new EventTextChange(init)), ...this.#typingEvents(typed));
  }

  $fateOf(stroke: Keystroke): KeyFate {
    const { key } = stroke;
    // Enter would submit a form around the canvas, and the page keys would scroll the page.
    if (key === 'Enter') return this.$hints.multiline ? 'edits' : 'spent';
    if (key.startsWith('Page')) return 'spent';
    return insertsText(stroke) || CARET_KEY.test(key) || key === 'Insert' || isShortcut(stroke, 'ACXYZ')
      ? 'edits'
      : 'free';
  }

  /** The value that the game has already holds the draft. */
  $finish(): EventText[] {
    const typed = this.#draft ?? '';
    this.#draft = null;
    return this.#typingEvents(typed);
  }

  #snapshot(): Snapshot {
    const { value, selectionDirection } = this.$field;
    const selectionStart = this.$field.selectionStart ?? 0;
    const selectionEnd = this.$field.selectionEnd ?? 0;
    const isBackward = selectionDirection === 'backward' && selectionStart < selectionEnd;
    const draft = this.#draft ?? '';
    // A phone's keyboard may reopen the word around the caret as its draft.
    const found =
      value.startsWith(draft, this.#draftFrom) && selectionEnd <= this.#draftFrom + draft.length
        ? this.#draftFrom
        : value.indexOf(draft, selectionEnd - draft.length);
    const [draftStart, draftEnd] = draft && found >= 0 ? [found, found + draft.length] : [0, 0];
    return {
      value,
      selectionStart,
      selectionEnd,
      selectionDirection: isBackward ? 'backward' : 'forward',
      draftStart,
      draftEnd,
      password: !!this.$hints.password,
    };
  }

  /** What an edit put before the caret. The event's own `data` lacks a paste, and ignores `maxLength`. */
  #inserted(before: Snapshot): string {
    const { value, selectionEnd } = this.$field;
    let start = 0;
    while (start < before.selectionStart && value[start] === before.value[start]) start++;
    return value.slice(start, selectionEnd ?? 0);
  }

  /** The `textComposing` and `keyTyped` that go with a change. A password has none. */
  #typingEvents(typed: string): EventText[] {
    if (this.$hints.password) return [];
    const { $now: time } = this.#host;
    const draft = this.#draft ?? '';
    const events = draft === this.#shownDraft ? [] : [new EventText(draft, { time, composing: true })];
    this.#shownDraft = draft;
    return typed ? [...events, new EventText(typed, { time })] : events;
  }
}
