import type { GameEvent } from '../events/game-event.js';
import type { TouchPoint } from '../events/touch-point.js';
import { EventListenerCustom } from '../listeners/listener-custom.js';
import type { Listener, ListenerRegistration } from '../listeners/listener.js';
import { NodeAttachment } from '../scene/node-attachment.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { ListenerRegistry } from './listener-registry.js';
import type { ListenerVector } from './listener-vector.js';
import type { Claim } from './touch-claims.js';
import type { Ticket } from './weak-tickets.js';

/** One stay of a listener in a dispatcher, from the add call to its removal. Adding it again makes a new one. */
export class Registration extends NodeAttachment implements ListenerRegistration {
  /** Live, enabled and not paused. A dispatch reads only this and the next three, so they share a cache line. */
  hears = false;
  /** This and `preceding` link the entries of a vector. */
  following: Registration | null = null;
  /** The user's callback, where a dispatch can call it with no help from the listener. */
  readonly callback: ((event: GameEvent) => void) | null = null;
  readonly node: SceneNode | null = null;
  readonly listener: Listener;
  readonly registry: ListenerRegistry;
  /** Set once the add has been accepted. */
  vector!: ListenerVector;
  /** 0 for scene-graph priority. */
  priority: number;
  /** Breaks ties. It is negative for the library's own listeners, which users cannot see or remove. */
  readonly serial: number;
  state: 'queued' | 'added' | 'removed' = 'queued';
  /** Added, and its node, if it has one, is in the running scene. Only then does the vector hold it strongly. */
  live = false;
  preceding: Registration | null = null;
  chunk: Registration[] | null = null;
  dirtySlot = -1;
  claims: Claim[] | null = null;
  ticket: Ticket | null = null;
  readonly once: boolean;
  spent = false;
  declare next: Registration | null;

  constructor(
    registry: ListenerRegistry,
    listener: Listener,
    node: SceneNode | null,
    priority: number,
    serial: number,
    once: boolean,
  ) {
    super();
    if (!once && listener instanceof EventListenerCustom) this.callback = listener.callback as Registration['callback'];
    this.node = node;
    this.listener = listener;
    this.registry = registry;
    this.priority = priority;
    this.serial = serial;
    this.once = once;
  }

  join(vector: ListenerVector): void {
    this.vector = vector;
    this.listener.$registration = this;
    if (this.node) this.link(this.node);
  }

  activate(): void {
    if (this.state !== 'queued') return;
    this.state = 'added';
    this.refresh();
  }

  refresh(): void {
    const { node, registry } = this;
    const added = this.state === 'added';
    const live = added && (!node || node.$scene === registry.scene);
    if (live !== this.live) this.#setLive(live);
    if (node) registry.tickets.setDormant(this, added && !live);
    const hears = live && this.listener.$enabled && !node?.$paused;
    if (hears === this.hears) return;
    this.hears = hears;
    if (!hears) registry.claims.cancelHeldBy(this);
    this.listener.$hearingChanged?.(this);
  }

  enabledChanged(): void {
    this.refresh();
    this.registry.runner.settle();
  }

  remove(): void {
    if (this.state === 'removed') return;
    this.state = 'removed';
    this.listener.$registration = null;
    if (this.node) this.unlink(this.node);
    this.refresh();
    this.registry.forget(this);
  }

  spend(): void {
    if (!this.once) return;
    this.spent = true;
    if (!this.claims?.length) this.remove();
  }

  claim(touch: TouchPoint): boolean {
    if (this.state === 'removed') return false;
    this.registry.claims.claim(this, touch);
    return true;
  }

  #setLive(live: boolean): void {
    const { vector } = this;
    this.live = live;
    if (this.node) vector.sceneCount += live ? 1 : -1;
    if (live || vector.walkers > 0) vector.markDirty(this);
    if (live) return;
    if (vector.walkers > 0) this.#dropLater();
    else vector.drop(this);
  }

  #dropLater(): void {
    this.registry.runner.later(() => {
      if (!this.live) this.vector.drop(this);
    });
  }
}

/** The head of a node's list of registrations, which may belong to several dispatchers. */
export function firstOn(node: SceneNode): Registration | null {
  return node.$attachments as Registration | null;
}
