import { EventCategory } from './event-category.js';
import { EventInput, type InputInit } from './event-input.js';

export interface TextInit extends InputInit {
  /** Makes it a `textComposing` event. */
  composing?: boolean;
}

/**
 * `keyTyped` carries finished text, which may be several characters. `textComposing` carries the whole draft that an
 * input method is working on, to be shown but not kept; an empty one ends the draft.
 */
export class EventText extends EventInput {
  readonly type: 'keyTyped' | 'textComposing';
  readonly text: string;

  constructor(text: string, init?: TextInit) {
    super(init);
    this.type = init?.composing ? 'textComposing' : 'keyTyped';
    this.text = text;
  }

  get categories(): number {
    return EventCategory.Input | EventCategory.Keyboard;
  }

  override toString(): string {
    return `${this.type} "${this.text}"`;
  }
}
