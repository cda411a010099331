import { WeakList, type Collector } from '../core/weak-list.js';
import type { EventCustom } from '../events/event-custom.js';
import { DORMANT, LIVE, QUEUED, REMOVED } from '../listeners/registration.js';
import type { ListenerID, Registration, RegistrationList } from '../listeners/registration.js';
import type { Route } from '../listeners/route.js';
import type { RunningScene } from '../scene/running-scene.js';
import type { DispatchRunner } from './dispatch-runner.js';
import { MessageList } from './message-list.js';
import { OrderedListeners } from './ordered-listeners.js';

/** What the vectors of one dispatcher share. */
interface VectorOwner {
  readonly runner: DispatchRunner;
  readonly scene: RunningScene;
  readonly collector: Collector;
  readonly fixedMessages: Record<ListenerID, MessageList | undefined>;
  /** The last listener of this ID has been removed or collected. */
  deleteVector(id: ListenerID): void;
}

/** Every listener of one ID in one dispatcher. It decides which of them hear, and tells their route. */
export class ListenerVector extends OrderedListeners implements RegistrationList {
  /** Every registration, whether it is live, waiting for a dispatch to end, or dormant. */
  count = 0;
  readonly scene: RunningScene;
  readonly runner: DispatchRunner;
  readonly #id: ListenerID;
  readonly #owner: VectorOwner;
  readonly #route: Route | undefined;
  /** The listeners whose nodes are off the scene. They are held weakly, so that a forgotten subtree is collected. */
  #dormant: WeakList<Registration> | null = null;
  /** Set while the listeners have stayed as they are. The scene may have reordered those that have nodes. */
  #messages: MessageList | null = null;
  /** How many listeners have been called with a message since the last change. */
  #calls = 0;

  constructor(id: ListenerID, owner: VectorOwner, route: Route | undefined) {
    super();
    this.scene = owner.scene;
    this.runner = owner.runner;
    this.#id = id;
    this.#owner = owner;
    this.#route = route;
  }

  /** Calls the listeners of a message, which takes no route. */
  sendMessage(event: EventCustom): void {
    const { runner } = this;
    if (this.#messages !== null && runner.observers.length === 0) this.#messages.send(event, runner);
    else this.#walkMessage(event);
  }

  override markDirty(entry: Registration): void {
    this.#changed();
    super.markDirty(entry);
  }

  override repair(scene: RunningScene, shuffles: number): void {
    this.#changed();
    super.repair(scene, shuffles);
  }

  update(entry: Registration): void {
    this.#changed();
    const node = entry.node?.$tree;
    const flags = entry.$flags;
    const added = (flags & (QUEUED | REMOVED)) === 0;
    const live = added && (node === undefined || node.scene === this.scene);
    if (live !== ((flags & LIVE) !== 0)) this.#setLive(entry, live);
    const dormant = added && !live;
    if (dormant !== ((flags & DORMANT) !== 0)) this.#setDormant(entry, dormant);
    entry.hears = live && node?.paused !== true && node?.withinInert !== true && entry.listener.enabled;
    this.#route?.listenerChanged?.(entry);
  }

  forget(entry: Registration): void {
    if (entry.$flags & DORMANT) this.#setDormant(entry, false);
    entry.$flags &= ~QUEUED;
    this.#countOut();
  }

  owes(entry: Registration): boolean {
    return this.#route?.owes?.(entry) ?? false;
  }

  /** Every registration but those that wait for a dispatch to end, in no particular order. */
  registrations(): Registration[] {
    return this.listLive().concat(this.#dormant?.list() ?? []);
  }

  /** The flat list is made only after walks that cost as much, so a vector that keeps changing never pays for one. */
  #walkMessage(event: EventCustom): void {
    const { runner } = this;
    this.walk((entry) => {
      // A mirror relies on an observer to silence objects that a callback removes. The flat list tells no observer, so
      // calls to a mirror's nodes do not count towards making that list.
      if (this.sceneCount === 0 || !this.scene.source) this.#calls++;
      runner.call(entry, event);
      return runner.isStopped(event);
    });
    if (this.#calls <= 2 * this.count || this.dirty || this.#messages) return;
    this.#messages = new MessageList(this.list());
    if (this.sceneCount === 0) this.#owner.fixedMessages[this.#id] = this.#messages;
  }

  #changed(): void {
    this.#calls = 0;
    if (!this.#messages) return;
    this.#messages.expire();
    this.#messages = null;
    this.#owner.fixedMessages[this.#id] = undefined;
  }

  #setLive(entry: Registration, live: boolean): void {
    entry.$flags ^= LIVE;
    if (entry.node) this.sceneCount += live ? 1 : -1;
    else this.fixedCount += live ? 1 : -1;
    if (live || this.walkers > 0) this.markDirty(entry);
    if (live) return;
    if (this.walkers > 0) this.#dropLater(entry);
    else this.drop(entry);
  }

  #dropLater(entry: Registration): void {
    this.runner.later(() => {
      if (entry.isLive || entry.$list !== this) return;
      this.drop(entry);
      // Its node may have entered another dispatcher's scene meanwhile.
      entry.refresh();
    });
  }

  #setDormant(entry: Registration, dormant: boolean): void {
    entry.$flags ^= DORMANT;
    if (dormant) (this.#dormant ??= new WeakList(this.#owner.collector, this.#countOut.bind(this))).add(entry);
    else this.#dormant?.delete(entry);
  }

  #countOut(): void {
    if (--this.count === 0) this.#owner.deleteVector(this.#id);
  }
}
