import { EventKeyboard } from '../events/event-keyboard.js';
import { EventText } from '../events/event-text.js';
import { CARET_KEY, insertsText, type Keystroke } from './keystrokes.js';
import type { FieldEvent, FieldReporter, KeyFate, TextField, TextHost } from './text-field.js';

/**
 * Reports typed text to a game that does its own editing. The field keeps what was typed, because phone keyboards correct
 * and recombine earlier text instead of sending keys. The game hears such a correction as Backspaces and new text.
 */
export class TypingReporter implements FieldReporter {
  readonly $field: TextField;
  readonly #host: TextHost;
  /** The start of the field's value that the game has been sent. */
  #typed = '';
  #draft = '';
  #isComposing = false;
  #isFinished = false;

  constructor(host: TextHost, field: TextField) {
    this.#host = host;
    this.$field = field;
  }

  $read(event?: FieldEvent): void {
    if (event?.type === 'compositionstart' || event?.type === 'compositionend')
      this.#isComposing = event.type === 'compositionstart';
    // One step at a time, since a callback may stop the entry.
    while (!this.#isFinished) {
      const events = this.#nextStep();
      if (events.length === 0) return;
      this.#host.$send(...events);
    }
  }

  $fateOf(stroke: Keystroke): KeyFate {
    if (!CARET_KEY.test(stroke.key) && !/^(Enter|Page)/.test(stroke.key)) return insertsText(stroke) ? 'edits' : 'free';
    // The game has edited its text, so the field's copy is out of date.
    this.$field.value = this.#typed = '';
    this.#isComposing = false;
    this.$read();
    return 'spent';
  }

  $finish(): (EventKeyboard | EventText)[] {
    const events = [];
    this.#isFinished = true;
    this.#isComposing = false;
    for (let step; (step = this.#nextStep()).length > 0;) events.push(...step);
    return events;
  }

  /** The next events that bring the game's text closer to the field's, or none if the two agree. */
  #nextStep(): (EventKeyboard | EventText)[] {
    const { $now: time } = this.#host;
    const { value } = this.$field;
    if (!value.startsWith(this.#typed)) {
      const last = new Intl.Segmenter().segment(this.#typed).containing(this.#typed.length - 1);
      const init = { code: 'Backspace', key: 'Backspace', time };
      this.#typed = this.#typed.slice(0, last?.index);
      return [new EventKeyboard('keyPressed', init), new EventKeyboard('keyReleased', init)];
    }
    const added = value.slice(this.#typed.length);
    const draft = this.#isComposing ? added : '';
    if (draft !== this.#draft) return [new EventText((this.#draft = draft), { time, composing: true })];
    if (!added || this.#isComposing) return [];
    this.#typed = value;
    return [new EventText(added, { time })];
  }
}
