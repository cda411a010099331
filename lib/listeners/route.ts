import type { InputState } from '../devices/input-state.js';
import type { WindowFeedback } from '../devices/window-feedback.js';
import type { EventBase } from '../events/event-base.js';
import type { EventMouse } from '../events/event-mouse.js';
import type { GameEvent } from '../events/game-event.js';
import type { RunningScene } from '../scene/running-scene.js';
import type { DispatchObserver } from './observer.js';
import type { Place } from './order.js';
import type { ListenerID, Registration } from './registration.js';

/** What `defineListenerKind` takes. */
export interface ListenerKindInit<Type extends string = string> {
  /** The `type` of these listeners, such as `'keyboard'`. */
  readonly type: Type;
  /** The name of the callback for each event type, such as `{ keyPressed: 'onKeyPressed' }`. */
  readonly callbacks: Readonly<Record<string, string>>;
  /** The other options that the listeners take. */
  readonly settings?: readonly string[];
  /** Runs once in each dispatcher. By default those events go to the listeners in order, until one stops them. */
  readonly createRoute?: (host: RouteHost, kind: ListenerKind) => Route;
}

export interface ListenerKind<Type extends string = string> extends ListenerKindInit<Type> {
  /** The key of this kind's listener vector. */
  readonly id: symbol;
  readonly createRoute: (host: RouteHost, kind: ListenerKind) => Route;
}

/**
 * A route's part in the dispatches of one dispatcher. For each event, every route's `before` runs, then every `deliver`,
 * then every `after`, whether or not the event has been stopped.
 */
export interface Route {
  /** The types of event that concern it. By default all do, except for the messages of `dispatchCustomEvent`. */
  readonly eventTypes?: readonly string[];
  /** For traces, if the route consumes events by itself. */
  readonly name?: string;
  /** Among routes, lower goes first, and equals go in order of arrival. Default 0. */
  readonly priority?: number;
  /** The types of listener among which it takes turns, such as `'keyboard'`. */
  readonly joins?: readonly string[];
  /** Sees the event ahead of all listeners. */
  before?(event: GameEvent): void;
  /** Takes the event to the route's own listeners, most often by `host.offer`. */
  deliver?(event: GameEvent): void;
  /** Asks for a turn while the event is offered to the listeners that the route `joins`: for a touch, once a finger. */
  turnIn?(event: GameEvent): Turn | null;
  after?(event: GameEvent): void;
  /** The IDs of the listeners that have a chance to hear this event. An inspector explains why they did not. */
  audienceOf?(event: GameEvent): ListenerID[];
  /** Whether the route has a use for this event, which another route may then leave to it. */
  wants?(event: GameEvent): boolean;
  /**
   * For a key, button or axis that is down: true if the route is using it, false if it consumed the press and has since let
   * go, and otherwise undefined. Action maps further on read a control that was let go.
   */
  holds?(controlId: string): boolean | undefined;
  /** Whether one of its listeners is owed the end of a press. */
  owes?(registration: Registration): boolean;
  /** One of its listeners may have started or stopped hearing. Users' code must wait for `host.later`. */
  listenerChanged?(registration: Registration): void;
  /** Input has stopped coming: the dispatcher is disabled or disposed, or its layer popped. End what is held. */
  interrupt?(): void;
  /** The dispatcher's layer has been pushed or popped. */
  layerChanged?(): void;
  /** The dispatcher has been disposed. */
  dispose?(): void;
}

/** A route's turn in the order of listeners. An event that is stopped earlier never gets to it. */
export interface Turn {
  /** Asked again after each listener, which may have changed the scene. Null gives up the turn. */
  place(): Place | null;
  /** @returns True to have another turn, further on. */
  take(): unknown;
}

export type RouteClass<Kind extends Route> = new (host: RouteHost) => Kind;

/** A dispatcher, as its routes see it. */
export interface RouteHost {
  /** @internal */
  readonly scene: RunningScene;
  readonly enabled: boolean;
  readonly feedback: WindowFeedback | null;
  /** Null unless the dispatcher is in a `DispatcherLayer` that has been pushed. */
  readonly layer: LayerLink | null;
  readonly routes: readonly Route[];
  readonly observers: readonly DispatchObserver[];
  /** The dispatcher's one route of a class, which is added if it is new. */
  use<Kind extends Route>(Class: RouteClass<Kind>): Kind;
  /** @returns A function that takes the route out again. */
  addRoute(route: Route): () => void;
  /** Goes through the listeners of an ID that hear, in order, until the event is stopped. By default it calls each. */
  offer(id: ListenerID, event: GameEvent, visit?: (registration: Registration) => void): void;
  /** Calls a listener, or `action` in its name. An error or a rejection goes to `onError`. */
  call(registration: Registration, event: EventBase, action?: () => unknown): void;
  /** The same for an event that is for this listener alone, such as a cancel. The listener need not hear. */
  notify(registration: Registration, event: EventBase, action?: () => unknown): void;
  /** Dispatches an event that is made of the one in flight. */
  dispatch(event: GameEvent): void;
  isStopped(event: EventBase): boolean;
  /** Runs a task once no callback is half way through: when the outermost dispatch, or the change to the scene, ends. */
  later(task: () => void): void;
  /** @returns A function that stops the observer. */
  observe(observer: DispatchObserver): () => void;
  /** Makes several changes, and then runs what was left for `later`. */
  batch(changes: () => void): void;
  /** Sends an error to the dispatcher's `onError`. */
  readonly report: (error: unknown) => void;
}

/** What routes may ask about the stack that their dispatcher is in. */
export interface LayerLink {
  /** The application, if the stack has one. */
  readonly application: {
    readonly input: InputState;
    readonly window: WindowFeedback;
    observe(observer: {
      eventStarted?(event: GameEvent): void;
      eventEnded?(event: GameEvent): void;
      stackChanged?(): void;
      frameEnded?(): void;
    }): () => void;
  } | null;
  /** The dispatchers in the stack from the top down, this one included. */
  dispatchers(): readonly RouteHost[];
  /** Whether this layer hides the event from those beneath, consumed or not. */
  blocks(event: GameEvent): boolean;
  /** Whether a layer above hides the event from this one. */
  isBlocked(event: GameEvent): boolean;
  /** Whether this layer, or one that is still above it, stopped the latest event of a control that is down. */
  isTaken(controlId: string): boolean;
  /** The mouse's latest event. Null if the mouse is away, locked or kept from this layer. Undefined with no application. */
  restingMouse(): EventMouse | null | undefined;
}
