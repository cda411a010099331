import { badValue } from '../core/checks.js';
import { checkAlive } from '../core/ref.js';
import type { GameEvent } from '../events/game-event.js';
import { Listener, type ListenerID } from '../listeners/listener.js';
import { RunningScene } from '../scene/running-scene.js';
import type { SceneNode } from '../scene/scene-node.js';
import { listSubtree } from '../scene/subtree.js';
import { DispatchRunner, type Picker } from './dispatch-runner.js';
import { isMuch, ListenerVector } from './listener-vector.js';
import { firstOn, Registration } from './registration.js';
import { TouchClaims } from './touch-claims.js';
import { WeakTickets } from './weak-tickets.js';
import type { WindowFeedback } from './window-feedback.js';

export interface AddOptions {
  /** Removes the listener at its first call. One that is following a finger stays until that finger ends. */
  once?: boolean;
  /** Removes the listener on abort. With a signal that is already aborted, it is not added. */
  signal?: AbortSignal;
}

/** The map from listener ID to listener vector, and the parts of a dispatcher that registrations share. */
export class ListenerRegistry {
  /** Without a prototype, `__proto__` is a key like any other. A vector is deleted with its last listener. */
  readonly vectors = Object.create(null) as Record<ListenerID, ListenerVector | undefined>;
  readonly runner = new DispatchRunner();
  readonly scene = new RunningScene(this.runner);
  readonly claims = new TouchClaims(this);
  readonly tickets = new WeakTickets(this);
  /** The adds that wait for the outermost dispatch to end. */
  readonly queued = new Set<Registration>();
  /** What must end, beside the claims, when input stops coming: hover, and held actions. */
  readonly interruptions = new Set<() => void>();
  picker: Picker | null = null;
  feedback: WindowFeedback | null = null;
  readonly #services = new Map<object, object>();
  #serial = 0;
  /** How often so many nodes were reordered at once that every vector must take its whole scene part for dirty. */
  #shuffles = 0;

  /** This dispatcher's one instance of a class, made on first use, so that the dispatcher need not import it. */
  service<Service extends object>(Kind: new (registry: ListenerRegistry) => Service): Service {
    let service = this.#services.get(Kind);
    if (!service) this.#services.set(Kind, (service = new Kind(this)));
    return service as Service;
  }

  /** `builtIn` is for `addBuiltIn`. */
  add(listener: Listener, node: SceneNode | null, priority: number, options?: AddOptions, builtIn = false): void {
    checkAddable(listener);
    const signal = options?.signal;
    if (signal && typeof signal.aborted !== 'boolean') throw badValue('signal', signal, 'an AbortSignal');
    if (signal?.aborted) return;
    const serial = ++this.#serial * (builtIn ? -1 : 1);
    const registration = new Registration(this, listener, node, priority, serial, options?.once ?? false);
    listener.$prepare?.(registration);
    const id = listener.listenerID;
    const vector = (this.vectors[id] ??= new ListenerVector(id));
    vector.count++;
    if (builtIn) vector.builtInCount++;
    listener.retain();
    registration.join(vector);
    if (signal) this.tickets.removeOnAbort(registration, signal);
    this.runner.probe?.added(registration);
    if (this.runner.depth > 0) this.#queue(registration);
    else registration.activate();
    this.runner.settle();
  }

  /** The last step of a removal. */
  forget(registration: Registration): void {
    this.queued.delete(registration);
    if (registration.ticket) this.tickets.leaveGroup(registration.ticket);
    if (registration.serial < 0) registration.vector.builtInCount--;
    this.countOut(registration.vector);
    registration.listener.$removed?.();
    this.runner.release(registration.listener);
  }

  removeEach(registrations: readonly Registration[]): void {
    this.runner.batch(() => {
      for (const registration of registrations) registration.remove();
    });
  }

  /** Ends whatever waits for input that will not come. */
  interrupt(): void {
    this.claims.cancelAll();
    this.runner.settle();
    for (const end of this.interruptions) end();
  }

  /** Offers an event to the listeners of an ID, unless it has been stopped. */
  offer(id: ListenerID, event: GameEvent, picker: Picker | null): void {
    if (!this.runner.isStopped(event)) this.runner.walk(this.ordered(id), event, picker);
  }

  /** The vector of an ID, with its order repaired. */
  ordered(id: ListenerID): ListenerVector | undefined {
    const vector = this.vectors[id];
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-boolean-literal-compare -- faster than truthiness
    if (vector !== undefined && (vector.dirty === true || vector.sceneCount > 0)) this.#repair(vector);
    return vector;
  }

  /** The registrations of one ID or of all, the queued and the dormant included. */
  list(id?: ListenerID, includeBuiltIn = false): Registration[] {
    const ids = id === undefined ? Reflect.ownKeys(this.vectors) : [id];
    return ids
      .flatMap((key) => this.vectors[key]?.registrations() ?? [])
      .concat([...this.queued].filter(({ vector }) => id === undefined || vector.id === id))
      .filter(({ serial }) => includeBuiltIn || serial > 0);
  }

  #queue(registration: Registration): void {
    if (this.queued.add(registration).size > 1) return;
    this.runner.later(() => {
      for (const waiting of this.queued) waiting.activate();
      this.queued.clear();
    });
  }

  #repair(vector: ListenerVector): void {
    if (vector.sceneCount > 0 && this.scene.reordered.items.length > 0) this.#markMovedListeners();
    if (vector.dirty || vector.shuffles !== this.#shuffles) vector.repair(this.scene, this.#shuffles);
  }

  /** Passes the nodes' dirty flags on to their listeners. Nested dirty subtrees are each walked once. */
  #markMovedListeners(): void {
    const { reordered } = this.scene;
    const shuffled = isMuch(reordered.items.length, this.scene);
    if (shuffled) this.#shuffles++;
    for (const root of shuffled ? [] : reordered.items) {
      for (const node of listSubtree(root, (child) => child.$reorderSlot < 0)) {
        for (let entry = firstOn(node); entry; entry = entry.next) if (entry.live) entry.vector.markDirty(entry);
      }
    }
    reordered.take();
  }

  /** One of a vector's listeners has been removed or collected. */
  countOut(vector: ListenerVector): void {
    // eslint-disable-next-line @typescript-eslint/no-dynamic-delete -- a Map is slower to look names up in
    if (--vector.count === 0) delete this.vectors[vector.id];
  }
}

function checkAddable(listener: Listener): void {
  if (!(listener instanceof Listener)) throw badValue('The listener', listener, 'a Listener');
  checkAlive(listener);
  if (listener.isRegistered)
    throw new Error(`${String(listener)} is already registered. Remove it first, or add a clone().`);
  if (!listener.checkAvailable()) {
    const needed = listener.type === 'touchOneByOne' ? 'onTouchBegan' : 'at least one';
    throw new TypeError(`${String(listener)} lacks a callback. Give it ${needed} before adding it.`);
  }
}
