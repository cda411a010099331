import { CARET_KEY, isShortcut, type Keystroke } from '../text/keystrokes.js';
import { characterAt, moveCaret } from './caret-moves.js';
import type { EditableField, FieldAccess } from './virtual-field.js';

/** A field's value and selection. The caret is the end of the selection that moves. */
interface State {
  value: string;
  anchor: number;
  caret: number;
}

interface History {
  undo: State[];
  redo: State[];
  /** The value after the last edit. Any other was set by the game, which ends the history. */
  value: string;
}

/** Edits the focused field as a browser would, since no browser acts on a key event that a script made. */
export class VirtualEditor {
  readonly #access: FieldAccess;
  readonly #histories = new WeakMap<EditableField, History>();
  #clipboard = '';

  constructor(access: FieldAccess) {
    this.#access = access;
  }

  /** Does what a key does by default. `text` is what it types, if anything. */
  press(stroke: Keystroke, text: string): void {
    const { field } = this.#access;
    if (!field) return;
    if (text) this.insert(text, 'insertText');
    else if (stroke.key === 'Enter' && field.type === 'textarea') this.insert('\n', 'insertLineBreak');
    else if (CARET_KEY.test(stroke.key)) this.#moveOrDelete(field, stroke);
    else if (isShortcut(stroke, 'A')) this.#select(field, 0, field.value.length);
    else if (isShortcut(stroke, 'CX')) this.#copy(field, isShortcut(stroke, 'X'));
    else if (isShortcut(stroke, 'V') && this.#clipboard) this.insert(this.#clipboard, 'insertFromPaste');
    else if (isShortcut(stroke, 'ZY')) this.#undo(field, !!stroke.shiftKey || isShortcut(stroke, 'Y'));
  }

  /** Replaces the selection with as much of the text as fits. */
  insert(text: string, inputType: string): void {
    const { field } = this.#access;
    if (field) this.#edit(field, replaced(stateOf(field), fitted(field, stateOf(field), text)), inputType);
  }

  /** Shows each draft in place of the selection, and then commits the text. */
  compose(drafts: readonly string[], text: string): void {
    const access = this.#access;
    const { field } = access;
    if (!field) return;
    const before = stateOf(field);
    access.tellField({ type: 'compositionstart', data: '' });
    for (const data of drafts) {
      const draft = replaced(before, data);
      write(field, draft);
      access.tellField({ type: 'input', data, inputType: 'insertCompositionText' });
      // The game has closed the field or set its value, and either ends a composition.
      if (field !== access.field || field.value !== draft.value) return;
    }
    const data = fitted(field, before, text);
    write(field, before);
    this.#remember(field, replaced(before, data));
    access.tellField({ type: 'compositionend', data });
  }

  #moveOrDelete(field: EditableField, { key, shiftKey, ctrlKey = false }: Keystroke): void {
    const { value, anchor, caret } = stateOf(field);
    const moved = moveCaret(value, caret, key, ctrlKey);
    if (key === 'Backspace' || key === 'Delete')
      this.#edit(field, replaced({ value, anchor, caret: anchor === caret ? moved : caret }, ''), 'deleteContent');
    else if (shiftKey) this.#select(field, anchor, moved);
    else {
      const edge = { ArrowLeft: Math.min(anchor, caret), ArrowRight: Math.max(anchor, caret) }[key];
      const to = anchor === caret || ctrlKey ? moved : (edge ?? moved);
      this.#select(field, to, to);
    }
  }

  #copy(field: EditableField, cuts: boolean): void {
    const state = stateOf(field);
    if (state.anchor === state.caret || field.type === 'password') return;
    this.#clipboard = state.value.substring(state.anchor, state.caret);
    if (cuts) this.#edit(field, replaced(state, ''), 'deleteByCut');
  }

  /** One edit at a time, whereas browsers take a run of typing together. */
  #undo(field: EditableField, isRedo: boolean): void {
    const history = this.#historyOf(field);
    const state = (isRedo ? history.redo : history.undo).pop();
    if (!state) return;
    (isRedo ? history.undo : history.redo).push(stateOf(field));
    history.value = state.value;
    write(field, state);
    this.#access.tellField({ type: 'input', inputType: isRedo ? 'historyRedo' : 'historyUndo' });
  }

  #select(field: EditableField, anchor: number, caret: number): void {
    write(field, { value: field.value, anchor, caret });
    this.#access.tellField({ type: 'selectionchange' });
  }

  #edit(field: EditableField, state: State, inputType: string): void {
    if (JSON.stringify(state) === JSON.stringify(stateOf(field))) return;
    this.#remember(field, state);
    this.#access.tellField({ type: 'input', inputType });
  }

  /** Writes a new state, so that undo can bring the old one back. */
  #remember(field: EditableField, state: State): void {
    const { undo } = this.#historyOf(field);
    undo.push(stateOf(field));
    this.#histories.set(field, { undo, redo: [], value: state.value });
    write(field, state);
  }

  #historyOf(field: EditableField): History {
    const history = this.#histories.get(field);
    return history?.value === field.value ? history : { undo: [], redo: [], value: field.value };
  }
}

/** Some kinds of `<input>`, such as a number, have no selection. */
function stateOf({ value, selectionStart, selectionEnd, selectionDirection }: EditableField): State {
  const [start, end] = [selectionStart ?? value.length, selectionEnd ?? value.length].map((at) =>
    Math.min(at, value.length),
  ) as [number, number];
  return selectionDirection === 'backward'
    ? { value, anchor: end, caret: start }
    : { value, anchor: start, caret: end };
}

function write(field: EditableField, { value, anchor, caret }: State): void {
  field.value = value;
  if (field.selectionStart !== null)
    field.setSelectionRange(Math.min(anchor, caret), Math.max(anchor, caret), caret < anchor ? 'backward' : 'forward');
}

function replaced({ value, anchor, caret }: State, text: string): State {
  const head = value.slice(0, Math.min(anchor, caret)) + text;
  return { value: head + value.slice(Math.max(anchor, caret)), anchor: head.length, caret: head.length };
}

/** The text as the field takes it in place of the selection: on one line if need be, and cut to `maxLength`. */
function fitted({ type, maxLength }: EditableField, state: State, text: string): string {
  const lines = text.replace(/\r\n?|\n/g, type === 'textarea' ? '\n' : ' ');
  if (maxLength < 0) return lines;
  return lines.slice(0, characterAt(lines, Math.max(maxLength - replaced(state, '').value.length, 0)).start);
}
