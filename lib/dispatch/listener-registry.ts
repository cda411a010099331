import { Collector } from '../core/weak-list.js';
import type { Listener } from '../listeners/listener.js';
import { QUEUED, Registration } from '../listeners/registration.js';
import type { AddOptions, ListenerID, ListeningScene, Registrable } from '../listeners/registration.js';
import type { ListenerKind, Route } from '../listeners/route.js';
import { RunningScene, type NodeData } from '../scene/running-scene.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { DispatchRunner } from './dispatch-runner.js';
import { ListenerVector } from './listener-vector.js';
import type { MessageList } from './message-list.js';
import { needsFullSort } from './ordered-listeners.js';

/** The map from listener ID to listener vector. */
export class ListenerRegistry {
  /** Without a prototype, `__proto__` is a key like any other. A vector is deleted with its last listener. */
  readonly vectors = Object.create(null) as Record<ListenerID, ListenerVector | undefined>;
  /** The message lists whose order no scene can change, by name. Skipping the vector makes a message a fifth cheaper. */
  readonly fixedMessages = Object.create(null) as Record<ListenerID, MessageList | undefined>;
  readonly runner: DispatchRunner;
  readonly scene: ListeningScene;
  readonly collector = new Collector();
  readonly #routeOf: (kind: ListenerKind) => Route;
  /** The adds that wait for the outermost dispatch to end. Some may have been removed since. */
  #queue: Registration[] = [];
  #serial = 0;
  /** How often so many nodes were reordered at once that every vector must take its whole scene part for dirty. */
  #shuffles = 0;
  /** What small vectors have spent on putting off the walk of the reordered subtrees, counted in nodes walked. */
  #putOff = 0;

  constructor(runner: DispatchRunner, routeOf: (kind: ListenerKind) => Route) {
    this.runner = runner;
    this.scene = Object.assign(new RunningScene(runner), { adopt: this.#adopt.bind(this) });
    this.#routeOf = routeOf;
  }

  get queued(): Registration[] {
    return this.#queue.filter((entry) => entry.isQueued && entry.$list?.scene === this.scene);
  }

  add(listener: Listener, node: SceneNode | null, priority: number, options?: AddOptions): void {
    const registration = Registration.open(listener, node, options);
    if (!registration) return;
    registration.priority = priority;
    if (!node) registration.serial = ++this.#serial;
    this.#adopt(registration);
    this.runner.settle();
  }

  removeEach(registrations: readonly Registration[]): void {
    this.runner.batch(() => {
      for (const registration of registrations) registration.remove();
    });
  }

  /** The vector of an ID, with its order repaired. */
  ordered(id: ListenerID): ListenerVector | undefined {
    const vector = this.vectors[id];
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-boolean-literal-compare -- faster than truthiness
    if (vector !== undefined && (vector.dirty === true || vector.sceneCount > 0)) this.#repair(vector);
    return vector;
  }

  /** The registrations of one ID or of all, the queued and the dormant included. */
  list(id?: ListenerID): Registration[] {
    const ids = id === undefined ? Reflect.ownKeys(this.vectors) : [id];
    return ids
      .flatMap((key) => this.vectors[key]?.registrations() ?? [])
      .concat(this.queued.filter(({ listener }) => id === undefined || listener.listenerID === id));
  }

  deleteVector(id: ListenerID): void {
    /* eslint-disable @typescript-eslint/no-dynamic-delete -- a Map is slower to look names up in */
    delete this.vectors[id];
    delete this.fixedMessages[id];
    /* eslint-enable @typescript-eslint/no-dynamic-delete */
  }

  #adopt(registration: Registration): void {
    const { listenerID: id, $kind: kind } = registration.listener as Registrable & Pick<Listener, '$kind'>;
    const vector = (this.vectors[id] ??= new ListenerVector(id, this, kind && this.#routeOf(kind)));
    vector.count++;
    registration.$list = vector;
    for (const observer of this.runner.observers) observer.added?.(registration);
    if (this.runner.depth > 0) this.#enqueue(registration);
    else registration.refresh();
  }

  #enqueue(registration: Registration): void {
    registration.$flags |= QUEUED;
    if (this.#queue.push(registration) > 1) return;
    this.runner.later(() => {
      const { queued } = this;
      this.#queue = [];
      for (const entry of queued) {
        entry.$flags &= ~QUEUED;
        entry.refresh();
      }
    });
  }

  #repair(vector: ListenerVector): void {
    if (vector.sceneCount > 0) this.scene.source?.$refreshOrder?.(vector);
    if (vector.sceneCount > 0 && this.scene.reordered.items.length > 0) this.#followReorders(vector);
    if (vector.dirty || vector.shuffles !== this.#shuffles) vector.repair(this.scene, this.#shuffles);
  }

  /** Raising a large window must not cost a vector with few listeners a walk of that window. */
  #followReorders(vector: ListenerVector): void {
    const { scene } = this;
    if (vector.resortedAt === scene.orderVersion) return;
    const cost = 8 * vector.sceneCount;
    let left = cost;
    const isPastCost = ({ owner }: NodeData): boolean => (left -= owner.$countUpTo(left)) < 0;
    if (this.#putOff + cost < scene.size && scene.reordered.items.some(isPastCost)) {
      this.#putOff += cost;
      vector.resortedAt = scene.orderVersion;
      vector.shuffles = -1;
    } else this.#markMovedListeners();
  }

  /** Passes the nodes' dirty flags on to their listeners. Nested dirty subtrees are each walked once. */
  #markMovedListeners(): void {
    const { reordered } = this.scene;
    const shuffled = needsFullSort(reordered.items.length, this.scene);
    if (shuffled) this.#shuffles++;
    for (const root of shuffled ? [] : reordered.items) {
      for (const node of root.owner.$listTree((child) => child.reorderSlot < 0)) {
        for (let entry = node.attachments as Registration | null; entry; entry = entry.next)
          if (entry.isLive) (entry.$list as ListenerVector).markDirty(entry);
      }
    }
    reordered.take();
    this.#putOff = 0;
  }
}
