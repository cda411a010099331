import { text } from '../core/schema.js';
import { EventCategory } from './event-category.js';
import { EventInput, type InputInit } from './event-input.js';

export interface TextChangeInit extends InputInit {
  value: string;
  /** Default: the end of the value. */
  selectionStart?: number;
  /** Default: `selectionStart`. */
  selectionEnd?: number;
  /** Default `'forward'`. */
  selectionDirection?: 'forward' | 'backward';
  /** Default 0. */
  draftStart?: number;
  /** Default: `draftStart`. */
  draftEnd?: number;
  password?: boolean;
}

/** The player changed the value, the selection or the draft of the text being edited. Indices count UTF-16 units. */
export class EventTextChange extends EventInput {
  readonly type = 'textChanged';
  /** The whole text, with an input method's draft in it. */
  readonly value: string;
  /** The selected range. The two are equal when there is only a caret. */
  readonly selectionStart: number;
  readonly selectionEnd: number;
  /** `'backward'` when the caret is at the start of the selection. */
  readonly selectionDirection: 'forward' | 'backward';
  /** The range that an input method is still working on, to underline. The two are equal when there is no draft. */
  readonly draftStart: number;
  readonly draftEnd: number;
  /** The value is a password, which `toString`, traces and recordings leave out. */
  readonly password: boolean;

  constructor(init: TextChangeInit) {
    super(init);
    text(init.value, 'value');
    this.value = init.value;
    this.selectionStart = init.selectionStart ?? init.value.length;
    this.selectionEnd = init.selectionEnd ?? this.selectionStart;
    this.selectionDirection = init.selectionDirection ?? 'forward';
    this.draftStart = init.draftStart ?? 0;
    this.draftEnd = init.draftEnd ?? this.draftStart;
    this.password = init.password ?? false;
  }

  get categories(): number {
    return EventCategory.Input | EventCategory.Keyboard;
  }

  override toString(): string {
    if (this.password) return `${this.type} (password)`;
    const draft = this.draftEnd > this.draftStart ? ` draft ${this.draftStart}-${this.draftEnd}` : '';
    return `${this.type} "${this.value}" ${this.selectionStart}-${this.selectionEnd}${draft}`;
  }
}
