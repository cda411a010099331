import type { EventBase } from '../events/event-base.js';
import type { Registration } from './registration.js';

/** Is told what a dispatcher offers to whom. Calls nest as dispatches do. An observer must change nothing, and not throw. */
export interface DispatchObserver {
  added?(registration: Registration): void;
  eventStarted?(event: EventBase): void;
  eventEnded?(event: EventBase): void;
  listenerStarted?(registration: Registration, event: EventBase): void;
  listenerEnded?(registration: Registration, event: EventBase): void;
  /** The listener follows this press from now on, and is owed its end. */
  claimed?(registration: Registration, event: EventBase): void;
  /** A hit test found the node of `winner`. The event is about to go along `path`. */
  picked?(winner: Registration, path: readonly Registration[]): void;
  /** A route consumed the event by itself, as an action map does. */
  consumed?(routeName: string, event: EventBase): void;
  /** A route made a decision that no listener's call shows, such as which gesture won. */
  decided?(explanation: string): void;
  failed?(error: unknown): void;
}
