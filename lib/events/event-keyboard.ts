import { badValue, checkOneOf } from '../core/checks.js';
import { EventCategory } from './event-category.js';
import { EventInput, type InputInit } from './event-input.js';

const TYPES = ['keyPressed', 'keyReleased'] as const;
export type KeyboardEventType = (typeof TYPES)[number];

export interface KeyboardInit extends InputInit {
  code: string;
  key?: string;
  repeat?: boolean;
}

/** A physical key. For what the player typed, see `EventText`. */
export class EventKeyboard extends EventInput {
  readonly type: KeyboardEventType;
  /** The key's place on the keyboard, as in `KeyboardEvent.code`: `'KeyW'`, `'Space'`, `'ArrowUp'`. */
  readonly code: string;
  /** What the key means in the player's layout, as in `KeyboardEvent.key`, or `''` where that is not known. */
  readonly key: string;
  /** True for the presses that a held key repeats. */
  readonly repeat: boolean;

  constructor(type: KeyboardEventType, init: KeyboardInit) {
    super(init);
    this.type = checkOneOf('The keyboard event type', type, TYPES);
    if (typeof init.code !== 'string') throw badValue('code', init.code, 'a KeyboardEvent.code such as "KeyW"');
    this.code = init.code;
    this.key = init.key ?? '';
    this.repeat = init.repeat ?? false;
  }

  get categories(): number {
    return EventCategory.Input | EventCategory.Keyboard;
  }

  override toString(): string {
    return `${this.type} ${this.code}${this.repeat ? ' (repeat)' : ''}`;
  }
}
