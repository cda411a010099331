import { checkName } from '../core/checks.js';
import type { EventBase } from '../events/event-base.js';
import type { EventCustom } from '../events/event-custom.js';
import { Listener } from './listener.js';
import type { Registration } from './registration.js';

/** Hears the custom events of one name. */
export class EventListenerCustom<Data = unknown, Name extends string = string> extends Listener {
  readonly eventName: Name;
  readonly callback: (event: EventCustom<Data, Name>) => void;

  constructor(eventName: Name, callback: (event: EventCustom<Data, Name>) => void) {
    super();
    this.eventName = checkName(eventName);
    this.callback = callback;
  }

  get type(): 'custom' {
    return 'custom';
  }

  get listenerID(): Name {
    return this.eventName;
  }

  checkAvailable(): boolean {
    return typeof this.callback === 'function';
  }

  clone(): EventListenerCustom<Data, Name> {
    return new EventListenerCustom(this.eventName, this.callback);
  }

  override toString(): string {
    return `${super.toString()} "${this.eventName}"`;
  }

  /** @internal */
  $receive(event: EventBase, registration: Registration): unknown {
    registration.spend();
    return (this.callback as (event: EventBase) => unknown).call(undefined, event);
  }
}
