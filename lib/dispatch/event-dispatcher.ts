import { checkName, checkOneOf } from '../core/checks.js';
import type { ErrorHandler } from '../core/errors.js';
import { checkAlive, Ref } from '../core/ref.js';
import { IN_FLIGHT } from '../events/event-base.js';
import { EventCustom } from '../events/event-custom.js';
import type { GameEvent } from '../events/game-event.js';
import { EventListenerCustom } from '../listeners/listener-custom.js';
import { builtInID, LISTENER_TYPES, type Listener, type ListenerType } from '../listeners/listener.js';
import type { SceneNode } from '../scene/scene-node.js';
import { listSubtree } from '../scene/subtree.js';
import { checkEvent, checkNode, checkPriority } from './argument-checks.js';
import type { AnyEvents, CheckedEvent, CheckedListener, EventName, PayloadArguments } from './event-map.js';
import { EventRouter } from './event-router.js';
import { ListenerRegistry, type AddOptions } from './listener-registry.js';
import { nextEvent } from './next-event.js';
import { firstOn, type Registration } from './registration.js';
import type { WindowFeedback } from './window-feedback.js';

export interface DispatcherOptions {
  /** Gets what callbacks throw. By default errors surface as uncaught ones. */
  onError?: ErrorHandler;
}

/** Give a fixed `priority` (default 1) or a `node` for scene-graph priority, not both. */
export type CustomListenerOptions = AddOptions &
  ({ priority?: number; node?: never } | { priority?: never; node: SceneNode });

/**
 * Delivers events to listeners: first negative fixed priorities, then the scene from front to back, then positive ones.
 * @typeParam Events - Maps each custom event's name to the type of its payload.
 */
export class EventDispatcher<Events extends object = AnyEvents> extends Ref {
  /** @internal */
  readonly $registry = new ListenerRegistry();
  /** @internal */
  readonly $router = new EventRouter(this.$registry);
  #queue: GameEvent[] = [];
  #flushing = false;

  constructor(options?: DispatcherOptions) {
    super();
    if (options?.onError) this.onError = options.onError;
  }

  /** A disabled dispatcher starts no dispatch. Disabling it cancels its fingers, ends hover and releases its actions. */
  get enabled(): boolean {
    return this.$router.enabled;
  }
  set enabled(value: boolean) {
    this.$router.enabled = value;
    if (!value) this.$registry.interrupt();
  }

  /** Gets each error that a callback throws, once. The other listeners still run. */
  get onError(): ErrorHandler {
    return this.$registry.runner.onError;
  }
  set onError(handler: ErrorHandler) {
    this.$registry.runner.onError = handler;
  }

  /** Where hover cursors and focus labels go. A `DispatcherLayer` sets it; without one, assign your window. */
  get feedback(): WindowFeedback | null {
    return this.$registry.feedback;
  }
  set feedback(window: WindowFeedback | null) {
    this.$registry.feedback = window;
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
    checkAlive(checkNode(node));
    this.$registry.add(listener, node, 0, options);
    return listener;
  }

  /** Adds a listener that hears before the scene if `priority` is negative, and after it if positive. Lower goes first. */
  addEventListenerWithFixedPriority<Kind extends Listener>(
    listener: CheckedListener<Kind, Events>,
    priority: number,
    options?: AddOptions,
  ): Kind {
    checkAlive(this);
    this.$registry.add(listener, null, checkPriority(priority), options);
    return listener;
  }

  /** Makes and adds a listener for a custom event. */
  addCustomEventListener<Name extends EventName<Events>>(
    name: Name,
    callback: (event: EventCustom<Events[Name], Name>) => void,
    options?: CustomListenerOptions,
  ): EventListenerCustom<Events[Name], Name> {
    const listener = new EventListenerCustom(name, callback);
    const { node, priority }: { node?: SceneNode; priority?: number } = options ?? {};
    if (node === undefined) this.addEventListenerWithFixedPriority<Listener>(listener, priority ?? 1, options);
    else if (priority === undefined) this.addEventListenerWithSceneGraphPriority<Listener>(listener, node, options);
    else throw new TypeError(`${String(listener)} has both a node and a priority. Pass only one.`);
    return listener;
  }

  /** Silences a listener at once and releases it. One that is not registered here is left alone. */
  removeEventListener(listener: Listener): void {
    this.#registrationOf(listener)?.remove();
  }

  /** Removes every listener of a kind, such as `'keyboard'`. */
  removeEventListenersForType(type: ListenerType): void {
    const id = checkOneOf('The listener type', type, LISTENER_TYPES) === 'custom' ? undefined : builtInID(type);
    this.$registry.removeEach(this.$registry.list(id).filter(({ listener }) => listener.type === type));
  }

  removeEventListenersForTarget(node: SceneNode, recursive = false): void {
    const found: Registration[] = [];
    checkNode(node);
    for (const target of recursive ? listSubtree(node) : [node]) {
      for (let entry = firstOn(target); entry; entry = entry.next)
        if (entry.registry === this.$registry) found.push(entry);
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
    if (registration.live) registration.vector.markDirty(registration);
  }

  /** Whether any listener is registered for a custom event's name, or for a listener's `listenerID`. */
  hasEventListener(id: EventName<Events> | symbol): boolean {
    const vector = this.$registry.vectors[id];
    return vector !== undefined && vector.count > vector.builtInCount;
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
      if (!this.enabled || this.$registry.runner.runaway) break;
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
    return nextEvent(this.$registry, checkName(name), options?.signal);
  }

  /** @internal */
  protected override $teardown(): void {
    this.#queue = [];
    this.runScene(null);
    this.$registry.removeEach(this.$registry.list(undefined, true));
  }

  /** The short way, for an event that has nothing to start afresh. */
  #sendCustom(event: EventCustom): boolean {
    const registry = this.$registry;
    const { runner } = registry;
    if (!this.enabled || !runner.enter(event)) return false;
    event.$state = IN_FLIGHT;
    try {
      runner.walk(registry.ordered(event.eventName), event, null);
    } finally {
      event.$finish(0);
      runner.leave(event);
    }
    return event.handled;
  }

  #registrationOf(listener: Listener): Registration | null {
    const registration = listener.$registration as Registration | null;
    return registration?.registry === this.$registry ? registration : null;
  }
}

// Compared member by member, because as a class type `EventDispatcher` is invariant in its map.
/** Any dispatcher, whatever its event map. */
export type AnyDispatcher = Ref & Omit<EventDispatcher<object>, keyof Ref>;
