import type { SceneNode } from '../scene/scene-node.js';

/** Every kind of event, by any name. A game adds its own kinds by declaration merging, as game-event.ts does. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface EventKinds {}

export type EventType = EventKinds[keyof EventKinds]['type'];

/** The event class that has this `type`. */
export type EventOfType<Type extends EventType, Event = EventKinds[keyof EventKinds]> = Event extends {
  type: infer Types;
}
  ? Type extends Types
    ? Event
    : never
  : never;

// The bits of `$state`.
export const HANDLED = 1;
/** The event has gone stale for the listeners that have not heard it yet, but nobody consumed it. */
export const HALTED = 2;
export const IN_FLIGHT = 4;
/** An application is routing the event, and has already tracked its fingers and offered its touch. */
export const ROUTED = 8;
/** The event goes to no lower layer, though nobody consumed it. */
export const KEPT_IN_LAYER = 16;

/** What every event has. Events are never pooled or reused: a callback may keep one. */
export abstract class EventBase {
  abstract readonly type: string;
  /** The `EventCategory` bits that this event belongs to. */
  abstract readonly categories: number;
  /**
   * @internal This and `$target` are unset until the first dispatch, unless a subclass sets them. A constructor that every
   * kind shares would have met too many classes for V8 to store them quickly.
   */
  declare $state: number;
  /** @internal */
  declare $target: SceneNode | null | undefined;
  /** @internal What `route` handlers returned. An application sends the promises' rejections to its `onError`. */
  declare $results?: unknown[];

  /** The node of the listener being called: null for a fixed-priority listener, and after the dispatch. */
  get currentTarget(): SceneNode | null {
    return this.$target ?? null;
  }

  /** Whether someone consumed the event. Dispatching it again starts it afresh. */
  get handled(): boolean {
    return (this.$state & HANDLED) !== 0;
  }

  /** Whether the event is in any of the given `EventCategory` bits. */
  isInCategory(category: number): boolean {
    return (this.categories & category) !== 0;
  }

  /** Ends the event for all later listeners and layers. In a one-by-one touch callback, it concerns that finger only. */
  stopPropagation(): void {
    this.$state |= HANDLED;
  }

  /**
   * Calls the handler if the event has this type, and marks the event handled if the handler returns `true`.
   * @returns Whether the type matched.
   */
  route<Type extends EventType>(type: Type, handler: (event: EventOfType<Type>) => unknown): boolean {
    if (this.type !== type) return false;
    const result = handler(this as unknown as EventOfType<Type>);
    if (result === true) this.stopPropagation();
    else if (result instanceof Object) (this.$results ??= []).push(result);
    return true;
  }

  toString(): string {
    return this.type;
  }

  /**
   * @internal Starts the event afresh.
   * @returns What `$finish` needs, since a callback may dispatch the very event that it is hearing.
   */
  $start(bits: number): number {
    const outer = this.$state & IN_FLIGHT ? this.$state : 0;
    this.$state = (outer & ROUTED) | IN_FLIGHT | bits;
    return outer;
  }

  /** @internal */
  $finish(outer: number): void {
    this.$state = (this.$state & (HANDLED | KEPT_IN_LAYER)) | outer;
  }
}
