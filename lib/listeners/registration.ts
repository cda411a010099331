import { badValue } from '../core/checks.js';
import { checkAlive, letGo, type Ref } from '../core/ref.js';
import type { EventBase } from '../events/event-base.js';
import { NodeAttachment } from '../scene/node-attachment.js';
import type { RunningScene } from '../scene/running-scene.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Place } from './order.js';
import { SignalGroup } from './signals.js';

/** A custom listener's ID is its event name. The other kinds have symbols, with which no name can collide. */
export type ListenerID = string | symbol;

export interface AddOptions {
  /** Removes the listener at its first call. One that is following a finger stays until that finger ends. */
  once?: boolean;
  /** Removes the listener on abort. With a signal that is already aborted, it is not added. */
  signal?: AbortSignal;
}

export const ADD_OPTIONS = ['once', 'signal'];

/** What a registration needs of its listener. */
export interface Registrable extends Ref {
  readonly type: string;
  readonly listenerID: ListenerID;
  readonly enabled: boolean;
  /** @internal */
  $registration: Registration | null;
  /** @internal Throws if the listener cannot be added to this node, or with null at a fixed priority. */
  $checkAddable(node: SceneNode | null): void;
  /** @internal Calls the user's callback for this event, if there is one, and returns its result. */
  $receive(event: EventBase, registration: Registration): unknown;
  /** @internal */
  $removed?(): void;
}

/** @internal What a registration needs of the listener vector that it is in. */
export interface RegistrationList {
  readonly scene: RunningScene;
  /** Brings `live` and `hears` up to date. */
  update(registration: Registration): void;
  /** Counts out a registration that is not live. */
  forget(registration: Registration): void;
  /** Whether the listener is owed the end of a press. */
  owes(registration: Registration): boolean;
  readonly runner: Notifier;
}

/** @internal */
export interface Notifier {
  notify(registration: Registration, event: EventBase, action?: () => unknown): void;
}

/** @internal A running scene, whose dispatcher takes in the listeners of the nodes that enter it. */
export interface ListeningScene extends RunningScene {
  adopt(registration: Registration): void;
}

// The bits of `$flags`.
/** Its add waits for the outermost dispatch to end. */
export const QUEUED = 1;
export const REMOVED = 2;
/** Added, and its node, if it has one, is in the running scene. Only then does the vector hold it strongly. */
export const LIVE = 4;
/** Added, and its node is off the scene. */
export const DORMANT = 8;
export const ONCE = 16;
const SPENT = 32;
/** It came by `node.addListener`, so it outlives the dispatcher that it is in. */
export const CARRIED = 64;

/** One stay of a listener on a node or at a fixed priority, from the add call to its removal. */
export class Registration<Kind extends Registrable = Registrable> extends NodeAttachment implements Place {
  /** Whether the listener may be called now: it is added, in the scene, enabled, and neither paused nor inert. */
  hears = false;
  /** @internal This and the next three belong to the listener vector. */
  $following: Registration | null = null;
  /** @internal */
  $preceding: Registration | null = null;
  /** @internal */
  $chunk: Registration[] | null = null;
  /** @internal */
  $dirtySlot = -1;
  /** @internal */
  $list: RegistrationList | null = null;
  /** @internal */
  $flags = 0;
  readonly node: SceneNode | null;
  readonly listener: Kind;
  /** 0 for scene-graph priority. */
  priority = 0;
  serial = 1;
  #signalGroup: SignalGroup | null = null;
  declare next: Registration | null;

  /** @internal Checks an add call and registers the listener, as yet in no dispatcher. Null if its signal has aborted. */
  static open(listener: Registrable, node: SceneNode | null, options: AddOptions | undefined): Registration | null {
    if (node) checkAlive(node);
    checkAlive(listener);
    listener.$checkAddable(node);
    const signal = options?.signal;
    if (signal && typeof signal.aborted !== 'boolean') throw badValue('signal', signal, 'an AbortSignal');
    if (signal?.aborted) return null;
    const registration = (listener.$registration = new Registration(listener.$retain(), node));
    if (options?.once) registration.$flags = ONCE;
    if (signal) registration.#signalGroup = SignalGroup.join(signal, registration);
    return registration;
  }

  private constructor(listener: Kind, node: SceneNode | null) {
    super();
    this.node = node;
    this.listener = listener;
    if (!node) return;
    this.serial += (firstOn(node)?.previous as Registration | undefined)?.serial ?? 0;
    this.link(node);
  }

  /** Whether it is added and in the running scene, though it may be paused or disabled. */
  get isLive(): boolean {
    return (this.$flags & LIVE) !== 0;
  }

  get isQueued(): boolean {
    return (this.$flags & QUEUED) !== 0;
  }

  get isRemoved(): boolean {
    return (this.$flags & REMOVED) !== 0;
  }

  /** A `once` listener has had its turn, and stays only to see its fingers end. */
  get isSpent(): boolean {
    return (this.$flags & SPENT) !== 0;
  }

  /** Uses up a `once` listener. Call it before the callback. The listener stays while its route owes it an end. */
  spend(): void {
    if (!(this.$flags & ONCE)) return;
    this.$flags |= SPENT;
    if (!this.$list?.owes(this)) this.remove();
  }

  /** Works out again whether the listener hears, and moves it to the dispatcher that now runs its node. */
  refresh(): void {
    this.$list?.update(this);
    if (this.isLive) return;
    const scene = this.node?.$scene as ListeningScene | null | undefined;
    if (!scene || scene === this.$list?.scene || this.isRemoved) return;
    // A vector that is being walked still links to it, and refreshes it again when the walk is over.
    if (this.$chunk || this.$dirtySlot >= 0) return;
    this.$leaveList();
    scene.adopt(this);
  }

  /** @internal Leaves its dispatcher, in which it must not be live, and stays on its node. */
  $leaveList(): void {
    this.$list?.forget(this);
    this.$list = null;
  }

  remove(): void {
    if (this.isRemoved) return;
    const { listener, node, $list: list } = this;
    this.$flags |= REMOVED;
    listener.$registration = null;
    if (node) this.unlink(node);
    this.#signalGroup?.leave(this);
    list?.update(this);
    list?.forget(this);
    listener.$removed?.();
    if (list) list.scene.observer.release(listener);
    else letGo(listener);
  }

  /** @internal */
  batch(changes: () => void): void {
    if (this.$list) this.$list.scene.observer.batch(changes);
    else changes();
  }
}

/** The head of a node's list of registrations, in order of adding. */
export function firstOn(node: SceneNode): Registration | null {
  return node.$attachments as Registration | null;
}
