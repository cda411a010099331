import { checkName } from '../core/checks.js';
import type { EventCustom } from '../events/event-custom.js';
import type { GameEvent } from '../events/game-event.js';
import { Listener, type ListenerRegistration } from './listener.js';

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
  $receive(event: GameEvent, registration: ListenerRegistration): void {
    registration.spend();
    this.callback.call(undefined, event as EventCustom<Data, Name>);
  }
}
