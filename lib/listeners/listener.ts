import { Ref } from '../core/ref.js';
import type { GameEvent } from '../events/game-event.js';
import type { TouchPoint } from '../events/touch-point.js';

// prettier-ignore
export const LISTENER_TYPES = [
  'acceleration', 'app', 'controller', 'custom', 'focus', 'keyboard', 'mouse', 'pointer', 'touchAllAtOnce',
  'touchOneByOne', 'window',
] as const;
export type ListenerType = (typeof LISTENER_TYPES)[number];

/** A custom listener's ID is its event name. The other kinds have symbols, with which no name can collide. */
export type ListenerID = string | symbol;

export function builtInID(type: ListenerType): symbol {
  return Symbol.for(`praline.${type}`);
}

/** A listener's view of its place in a dispatcher. */
export interface ListenerRegistration {
  /** A `once` listener has had its turn, and stays only to see its fingers end. */
  readonly spent: boolean;
  /** Call it before a callback that uses up a `once` listener. */
  spend(): void;
  /** @returns False if the listener has been removed, and so cannot claim. */
  claim(touch: TouchPoint): boolean;
  enabledChanged(): void;
  remove(): void;
}

/** What every listener has. A listener is in at most one dispatcher at a time; `clone()` it for another place. */
export abstract class Listener extends Ref {
  abstract readonly type: ListenerType;
  /** @internal */
  $registration: ListenerRegistration | null = null;
  /** @internal */
  $enabled = true;

  /** The key of the listener vector that this listener joins. */
  abstract get listenerID(): ListenerID;

  /** A disabled listener keeps its place and hears nothing. */
  get enabled(): boolean {
    return this.$enabled;
  }
  set enabled(value: boolean) {
    this.$enabled = value;
    this.$registration?.enabledChanged();
  }

  /** True from the add call until removal, also while the add waits for a dispatch to end. */
  get isRegistered(): boolean {
    return this.$registration !== null;
  }

  /** Whether it has the callbacks that it needs in order to be added. */
  abstract checkAvailable(): boolean;

  /** An enabled, unregistered listener with the same callbacks and settings. */
  abstract clone(): Listener;

  /** @internal Calls the user's callback for this event, if there is one. */
  abstract $receive(event: GameEvent, registration: ListenerRegistration): void;

  /** @internal It is about to be added. It may refuse by throwing, or set up what it needs in the dispatcher. */
  $prepare?(registration: ListenerRegistration): void;

  /** @internal It started or stopped hearing. Must not run users' code. */
  $hearingChanged?(registration: ListenerRegistration): void;

  /** @internal */
  $removed?(): void;

  /** @internal */
  protected override $teardown(): void {
    this.$registration?.remove();
  }
}
