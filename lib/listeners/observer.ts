import type { EventBase } from '../events/event-base.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Registration } from './registration.js';

/** A gesture, and the listener for which it is recognized. */
export interface Contender {
  readonly gesture: { readonly name?: string } | null;
  readonly owner: Registration;
}

/** Why the focus moved as it did, or why a key did not move it. */
// prettier-ignore
export type FocusReason =
  | 'tabOrder' | 'pastLast' | 'named' | 'nearest' | 'namedNowhere' | 'edge' | 'modalOpened' | 'modalClosed' | 'lost'
  | 'disabled' | 'typing' | 'action' | 'noClick' | 'noBack';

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
  picked?(winner: Registration, path: readonly Registration[], covers: boolean): void;
  /** A route consumed the event by itself, as an action map does. */
  consumed?(routeName: string, event: EventBase): void;
  /** A gesture won a press. `rivals` were in its arena until then, and may include the winner. */
  gestureWon?(winner: Contender, rivals: readonly Contender[]): void;
  /** A drag was let go with no drop, over this node or over none. `refusers` are the targets whose `accepts` said no. */
  dropRefused?(over: SceneNode | null, refusers: readonly Registration[]): void;
  /** Focus navigation made a choice. `node` has the focus as a result. */
  focusDecided?(reason: FocusReason, node: SceneNode | null): void;
  failed?(error: unknown): void;
}
