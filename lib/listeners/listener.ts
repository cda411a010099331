import { checkKeys } from '../core/checks.js';
import { Ref } from '../core/ref.js';
import { checkInstance } from '../core/usable.js';
import type { EventBase } from '../events/event-base.js';
import type { SceneNode } from '../scene/scene-node.js';
import { ADD_OPTIONS, CARRIED, Registration, type AddOptions, type ListenerID } from './registration.js';
import type { ListenerKind, ListenerKindInit, Route, RouteHost } from './route.js';

// prettier-ignore
export const LISTENER_TYPES = [
  'acceleration', 'app', 'controller', 'custom', 'focus', 'keyboard', 'mouse', 'pointer', 'touchAllAtOnce',
  'touchOneByOne', 'window',
] as const;

/** The library's own types of listener, or one of yours. */
export type ListenerType = (typeof LISTENER_TYPES)[number] | (string & {});

/** Describes a kind of listener. Call it once for each kind, and pass the result to `CallbackListener`'s constructor. */
export function defineListenerKind<Type extends string>(init: ListenerKindInit<Type>): ListenerKind<Type> {
  checkKeys('A listener kind', init, ['type', 'callbacks', 'settings', 'createRoute']);
  return { ...init, id: Symbol(init.type), createRoute: init.createRoute ?? createPlainRoute };
}

/** Offers each of a kind's events to its listeners in order. */
function createPlainRoute(host: RouteHost, { id, callbacks }: ListenerKind): Route {
  return { eventTypes: Object.keys(callbacks), audienceOf: () => [id], deliver: host.offer.bind(host, id) };
}

/** What every listener has. A listener is in at most one place at a time; `clone()` it for another. */
export abstract class Listener extends Ref {
  /** @internal An accessor, so that it can still change in a frozen listener. */
  accessor $registration: Registration | null = null;
  #enabled = true;
  /** @internal Custom listeners have none: each name has a vector of its own, and messages take no route. */
  declare readonly $kind?: ListenerKind;
  /** @internal The callback that this kind cannot do without, if not just any will do. */
  declare readonly $needs?: string;

  abstract get type(): ListenerType;

  /** The key of the listener vector that this listener joins. */
  abstract get listenerID(): ListenerID;

  /** A disabled listener keeps its place and hears nothing. */
  get enabled(): boolean {
    return this.#enabled;
  }
  set enabled(value: boolean) {
    this.#enabled = value;
    const registration = this.$registration;
    registration?.batch(() => {
      registration.refresh();
    });
  }

  /** True from the add call until removal, also while the add waits for a dispatch to end. */
  get isRegistered(): boolean {
    return this.$registration !== null;
  }

  /** Whether it has the callbacks that it needs in order to be added. */
  abstract checkAvailable(): boolean;

  /** An enabled, unregistered listener with the same callbacks and settings. */
  abstract clone(): Listener;

  /** @internal */
  abstract $receive(event: EventBase, registration: Registration): unknown;

  /** @internal */
  $removed?(): void;

  /** @internal The work of `node.addListener`. */
  $addTo(node: SceneNode, options: AddOptions | undefined): void {
    checkListener(this);
    checkKeys('An add', options, ADD_OPTIONS);
    const registration = Registration.open(this, node, options);
    if (!registration) return;
    registration.$flags |= CARRIED;
    registration.refresh();
    node.$scene?.observer.settle();
  }

  /** @internal */
  $checkAddable(node: SceneNode | null): void;
  $checkAddable(): void {
    if (this.isRegistered) throw new Error(`${String(this)} is already registered. Remove it first, or add a clone().`);
    if (!this.checkAvailable())
      throw new TypeError(
        `${String(this)} lacks a callback. Give it ${this.$needs ?? 'at least one'} before adding it.`,
      );
  }

  /** @internal */
  protected override $teardown(): void {
    this.$registration?.remove();
  }
}

/** @internal */
export function checkListener(listener: Listener): Listener {
  return checkInstance('The listener', listener, Listener, 'a Listener');
}
