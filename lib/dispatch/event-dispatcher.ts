import { badValue, checkKeys, checkName, checkOneOf } from '../core/checks.js';
import type { ErrorHandler } from '../core/errors.js';
import { checkAlive, Ref } from '../core/ref.js';
import { HANDLED, IN_FLIGHT } from '../events/event-base.js';
import { EventCustom } from '../events/event-custom.js';
import type { GameEvent } from '../events/game-event.js';
import { EventListenerCustom } from '../listeners/listener-custom.js';
import { checkListener, LISTENER_TYPES, type Listener, type ListenerType } from '../listeners/listener.js';
import type { SceneNode } from '../scene/scene-node.js';
import { checkEvent, checkNode, checkPriority } from './argument-checks.js';
import type { AnyEvents, CheckedEvent, CheckedListener, EventName, PayloadArguments } from './event-map.js';
import { EventRouter } from './event-router.js';
import type { ListenerVector } from './listener-vector.js';
import { nextEvent } from './next-event.js';
import type { DispatchObserver } from '../listeners/observer.js';
import { ADD_OPTIONS, CARRIED, firstOn, type AddOptions, type Registration } from '../listeners/registration.js';
import type { Route, RouteHost } from '../listeners/route.js';
import type { WindowFeedback } from '../devices/window-feedback.js';

export interface DispatcherOptions {
  /** Gets what callbacks throw. By default errors surface as uncaught ones. */
  onError?: ErrorHandler;
}

/** Give a fixed `priority` (default 1) or a `node` for scene-graph priority, not both. */
export type CustomListenerOptions = AddOptions &
  ({ priority?: number; node?: never } | { priority?: never; node: SceneNode });

const CUSTOM_OPTIONS = ['priority', 'node', 'once', 'signal'];

/**
 * Delivers events to listeners: first negative fixed priorities, then the scene from front to back, then positive ones.
 * @typeParam Events - Maps each custom event's name to the type of its payload.
 */
export class EventDispatcher<Events extends object = AnyEvents> extends Ref {
  /** @internal */
  readonly $router = new EventRouter();
  /** @internal */
  readonly $registry = this.$router.registry;
  #queue: GameEvent[] = [];
  #flushing = false;

  constructor(options?: DispatcherOptions) {
    super();
    checkKeys('A dispatcher', options, ['onError']);
    if (options?.onError) this.onError = options.onError;
  }

  /** A disabled dispatcher starts no dispatch. Disabling it ends every press that its listeners are following. */
  get enabled(): boolean {
    return this.$router.enabled;
  }
  set enabled(value: boolean) {
    this.$router.enabled = value;
    if (!value) this.$router.interrupt();
  }

  /** Gets each error that a callback throws, once. The other listeners still run. */
  get onError(): ErrorHandler {
    return this.$router.onError;
  }
  set onError(handler: ErrorHandler) {
    if (typeof handler !== 'function') throw badValue('onError', handler, 'a function');
    this.$router.onError = handler;
  }

  /** Where hover cursors and focus labels go. A `DispatcherLayer` sets it; without one, assign your window. */
  get feedback(): WindowFeedback | null {
    return this.$router.feedback;
  }
  set feedback(window: WindowFeedback | null) {
    this.$router.feedback = window;
  }

  /** The root of the running scene. */
  get scene(): SceneNode | null {
    return this.$registry.scene.root;
  }

  /** Makes this tree the one whose listeners hear, and retains it. The previous one exits and is released. */
  runScene(root: SceneNode | null): void {
    if (root) checkAlive(this);
    const { scene } = this.$registry;
    (root === null ? scene.root : checkNode(root))?.$setRoot(scene, root);
  }

  /** Adds a listener that hears in reverse draw order, while its node is running and not paused. */
  addEventListenerWithSceneGraphPriority<Kind extends Listener>(
    listener: CheckedListener<Kind, Events>,
    node: SceneNode,
    options?: AddOptions,
  ): Kind {
    checkAlive(this);
    checkNode(node);
    checkKeys('An add', options, ADD_OPTIONS);
    this.$registry.add(checkListener(listener), node, 0, options);
    return listener;
  }

  /** Adds a listener that hears before the scene if `priority` is negative, and after it if positive. Lower goes first. */
  addEventListenerWithFixedPriority<Kind extends Listener>(
    listener: CheckedListener<Kind, Events>,
    priority: number,
    options?: AddOptions,
  ): Kind {
    checkAlive(this);
    checkKeys('An add', options, ADD_OPTIONS);
    this.$registry.add(checkListener(listener), null, checkPriority(priority), options);
    return listener;
  }

  /** Makes and adds a listener for a custom event. */
  addCustomEventListener<Name extends EventName<Events>>(
    name: Name,
    callback: (event: EventCustom<Events[Name], Name>) => void,
    options?: CustomListenerOptions,
  ): EventListenerCustom<Events[Name], Name> {
    const listener = new EventListenerCustom(name, callback);
    checkKeys('An add', options, CUSTOM_OPTIONS);
    const { node, priority }: { node?: SceneNode; priority?: number } = options ?? {};
    checkAlive(this);
    if (node === undefined) this.$registry.add(listener, null, checkPriority(priority ?? 1), options);
    else if (priority === undefined) this.$registry.add(listener, checkNode(node), 0, options);
    else throw new TypeError(`${String(listener)} has both a node and a priority. Pass only one.`);
    return listener;
  }

  /** Silences a listener at once and releases it. One that is not registered here is left alone. */
  removeEventListener(listener: Listener): void {
    this.#registrationOf(listener)?.remove();
  }

  /** Removes every listener of a kind, such as `'keyboard'`. */
  removeEventListenersForType(type: ListenerType): void {
    if (!this.$router.knowsType(type)) checkOneOf<string>('The listener type', type, LISTENER_TYPES);
    this.$registry.removeEach(this.$registry.list().filter(({ listener }) => listener.type === type));
  }

  removeEventListenersForTarget(node: SceneNode, recursive = false): void {
    const found: Registration[] = [];
    checkNode(node);
    for (const { owner } of recursive ? node.$listTree() : [node.$tree]) {
      for (let entry = firstOn(owner); entry; entry = entry.next) if (this.#owns(entry)) found.push(entry);
    }
    this.$registry.removeEach(found);
  }

  removeCustomEventListeners(name: EventName<Events>): void {
    this.$registry.removeEach(this.$registry.list(checkName(name)));
  }

  removeAllEventListeners(): void {
    this.$registry.removeEach(this.$registry.list());
  }

  /** Silences a node's listeners, and any added later, until it is resumed or leaves the scene. */
  pauseEventListenersForTarget(node: SceneNode, recursive = false): void {
    checkNode(node).$setPaused(true, recursive);
  }

  resumeEventListenersForTarget(node: SceneNode, recursive = false): void {
    checkNode(node).$setPaused(false, recursive);
  }

  /** Changes a fixed priority, from the next dispatch on. */
  setPriority(listener: Listener, priority: number): void {
    checkPriority(priority);
    const registration = this.#registrationOf(listener);
    if (!registration || registration.node) {
      throw new Error(`${String(listener)} has no fixed priority here. Add it with one, or change its node's z-order.`);
    }
    registration.priority = priority;
    if (registration.isLive) (registration.$list as ListenerVector).markDirty(registration);
  }

  /** Whether any listener is registered for a custom event's name, or for a listener's `listenerID`. */
  hasEventListener(id: EventName<Events> | symbol): boolean {
    return id in this.$registry.vectors;
  }

  /**
   * Delivers an event now, even from inside another dispatch. The left mouse button is offered as a finger first.
   * @returns Whether it was consumed.
   */
  dispatchEvent<Kind extends GameEvent>(event: CheckedEvent<Kind, Events>): boolean {
    const outer = checkEvent(event).$start(0);
    const outerTarget = event.$target;
    this.$router.send(event);
    const { handled } = event;
    event.$finish(outer);
    event.$target = outerTarget;
    return handled;
  }

  /**
   * Delivers a game message now.
   * @returns Whether a listener stopped it.
   */
  dispatchCustomEvent<Name extends EventName<Events>>(name: Name, ...payload: PayloadArguments<Events[Name]>): boolean;
  dispatchCustomEvent(name: string, userData?: unknown): boolean {
    return this.#sendCustom(new EventCustom(name, userData));
  }

  /** Keeps an event for the next `flushQueue()`. */
  queueEvent<Kind extends GameEvent>(event: CheckedEvent<Kind, Events>): void {
    checkAlive(this);
    this.#queue.push(checkEvent(event));
  }

  /** Keeps a game message for the next `flushQueue()`. */
  queueCustomEvent<Name extends EventName<Events>>(name: Name, ...payload: PayloadArguments<Events[Name]>): void;
  queueCustomEvent(name: string, userData?: unknown): void {
    checkAlive(this);
    this.#queue.push(new EventCustom(name, userData));
  }

  /**
   * Dispatches the queued events in order. What is queued meanwhile waits for the next flush, and so does everything
   * while the dispatcher is disabled. A `DispatcherLayer` flushes every frame.
   */
  flushQueue(): void {
    if (this.#flushing || this.#queue.length === 0) return;
    const events = this.#queue;
    this.#queue = [];
    this.#flushing = true;
    let sent = 0;
    for (const event of events) {
      if (!this.enabled || this.$router.runaway) break;
      if (event instanceof EventCustom && event.$state === 0) this.#sendCustom(event);
      else this.dispatchEvent<GameEvent>(event);
      sent++;
    }
    if (sent < events.length) this.#queue = events.slice(sent).concat(this.#queue);
    this.#flushing = false;
  }

  /**
   * Resolves with the next event of this name that reaches priority 1. Rejects if the signal aborts, or if the wait's
   * listener is removed, as `removeAllEventListeners` and `dispose` do.
   */
  waitForCustomEvent<Name extends EventName<Events>>(
    name: Name,
    options?: { signal?: AbortSignal },
  ): Promise<EventCustom<Events[Name], Name>> {
    checkAlive(this);
    checkKeys('A wait', options, ['signal']);
    return nextEvent(this.$registry, checkName(name), options?.signal);
  }

  /**
   * Adds a route that no kind of listener brings, such as one that watches all input.
   * @returns A function that takes it out again.
   */
  addRoute(create: (host: RouteHost) => Route): () => void {
    checkAlive(this);
    return this.$router.addRoute(create(this.$router));
  }

  /**
   * Tells an observer what is offered to whom.
   * @returns A function that stops it.
   */
  observe(observer: DispatchObserver): () => void {
    return this.$router.observe(observer);
  }

  /** @internal */
  protected override $teardown(): void {
    this.#queue = [];
    this.runScene(null);
    // A node keeps its own listeners for the next dispatcher that runs it.
    const all = this.$registry.list();
    this.$router.later(() => {
      for (const entry of all) if (entry.$flags & CARRIED && !entry.isRemoved && this.#owns(entry)) entry.$leaveList();
    });
    this.$registry.removeEach(all.filter((entry) => !(entry.$flags & CARRIED)));
    this.$router.interrupt();
    this.$router.tellRoutes('dispose');
  }

  /** The short way, for an event that has nothing to start afresh. */
  #sendCustom(event: EventCustom): boolean {
    const router = this.$router;
    const messages = this.$registry.fixedMessages[event.eventName];
    if (!router.enabled || !router.enter(event)) return false;
    event.$state = IN_FLIGHT;
    try {
      if (messages !== undefined && router.observers.length === 0) messages.send(event, router);
      else this.$registry.ordered(event.eventName)?.sendMessage(event);
    } finally {
      router.leave(event);
    }
    // Written out here, where V8 meets only this one class of event.
    event.$state &= HANDLED;
    event.$target = null;
    return event.$state !== 0;
  }

  #registrationOf(listener: Listener): Registration | null {
    const registration = listener.$registration;
    return registration && this.#owns(registration) ? registration : null;
  }

  /** A listener whose node has yet to run is in no dispatcher, so any may remove it. */
  #owns({ $list: list }: Registration): boolean {
    return !list || list.scene === this.$router.scene;
  }
}

// Compared member by member, because as a class type `EventDispatcher` is invariant in its map.
/** Any dispatcher, whatever its event map. */
export type AnyDispatcher = Ref & Omit<EventDispatcher<object>, keyof Ref>;
