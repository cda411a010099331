import type { FieldEvent, TextField } from '../text/text-field.js';
import type { TextHints } from '../text/text-options.js';

/** A field that a driver can edit: an `<input>`, a `<textarea>` or a `VirtualField`. */
export interface EditableField extends TextField {
  /** As in the DOM: `'textarea'`, `'password'`, `'text'` and so on. */
  readonly type: string;
  /** Negative if there is no limit. */
  readonly maxLength: number;
}

/** The focused field, and the way to tell its listeners of a change. */
export interface FieldAccess {
  readonly field: EditableField | null;
  tellField(event: FieldEvent): void;
}

/** The text field of a headless window. */
export class VirtualField implements EditableField {
  value = '';
  selectionStart = 0;
  selectionEnd = 0;
  selectionDirection = 'forward';
  readonly type: string;
  readonly maxLength: number;

  constructor({ multiline, password, maxLength = -1 }: TextHints = { multiline: true }) {
    this.type = multiline ? 'textarea' : password ? 'password' : 'text';
    this.maxLength = maxLength;
  }

  setSelectionRange(start: number, end: number, direction = 'forward'): void {
    this.selectionStart = Math.min(start, this.value.length);
    this.selectionEnd = Math.min(end, this.value.length);
    this.selectionDirection = direction;
  }
}
