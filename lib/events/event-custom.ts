import { checkName } from '../core/checks.js';
import { EventBase } from './event-base.js';
import { CUSTOM } from './event-category.js';

/** A game's own message. Any string is a valid name. */
export class EventCustom<Data = unknown, Name extends string = string> extends EventBase {
  readonly eventName: Name;
  readonly userData: Data;

  constructor(eventName: Name, userData?: Data) {
    super();
    this.$state = 0;
    this.$target = null;
    this.eventName = checkName(eventName);
    this.userData = userData as Data;
  }

  get type(): 'custom' {
    return 'custom';
  }

  get categories(): number {
    return CUSTOM;
  }

  override toString(): string {
    return `custom "${this.eventName}"`;
  }
}
