import { EventFocus } from '../events/event-focus.js';
import type { FocusReason } from '../listeners/observer.js';
import type { RouteHost } from '../listeners/route.js';
import type { SceneNode } from '../scene/scene-node.js';
import { tell, type FocusRegistration } from './focus-callbacks.js';
import { focusGroupOf } from './focus-layers.js';
import { FocusSpot } from './focus-spot.js';
import { FocusStops } from './focus-stops.js';
import { Modals } from './modals.js';
import { reveal } from './reveal.js';
import { announceLabel } from './spoken-text.js';
import { nextTabStop } from './tab-order.js';

/** What moved the focus. Pads and screen readers count as keys. */
export type FocusCause = 'keys' | 'pointer' | 'code';

/** When a loop clears a list, the focus would hop from row to row. After this many hops it waits for the next frame or key. */
const MAX_HOPS = 4;

const states = new WeakMap<RouteHost, FocusState>();

/** Which node of a dispatcher has the focus. It tells listeners of each change, and keeps the focus on a node that can have it. */
export class FocusState {
  readonly host: RouteHost;
  readonly stops: FocusStops;
  readonly modals = new Modals();
  /** A press brought the focus here, so the keys of actions stay with the game. */
  cameFromPress = false;
  /** Tells screen readers of a change, where the window has a tree for them. Otherwise the label is announced. */
  mirror: ((cause: FocusCause) => void) | null = null;
  #node: SceneNode | null = null;
  #spot: FocusSpot | null = null;
  /** Where the focus was when a modal of another layer took it. */
  #lent: FocusSpot | null = null;
  /** The listeners that had `onFocus` and are owed `onBlur`. */
  readonly #told: FocusRegistration[] = [];
  #hidesRing = false;
  #pointerWasLast: boolean | undefined;
  #hops = 0;
  #changes = 0;
  #isCheckQueued = false;

  static of(host: RouteHost): FocusState {
    const state = states.get(host) ?? new FocusState(host);
    states.set(host, state);
    return state;
  }

  private constructor(host: RouteHost) {
    this.host = host;
    this.stops = new FocusStops(host);
  }

  get focused(): SceneNode | null {
    return this.stopsOn(this.#node).length > 0 ? this.#node : null;
  }

  /** The node of the topmost modal, which confines the focus. */
  get trap(): SceneNode | null {
    return this.modals.top?.node ?? null;
  }

  get isFocusVisible(): boolean {
    return !!this.focused && !this.#hidesRing && !this.#usesPointer;
  }

  /** The states of the layers that share one focus, this one included, from the top down. */
  get group(): FocusState[] {
    return focusGroupOf(this.host).flatMap((host) => states.get(host) ?? []);
  }

  /** The listeners through which a node may have the focus now. */
  stopsOn(node: SceneNode | null | undefined): FocusRegistration[] {
    return node ? this.stops.on(node, this.trap) : [];
  }

  /** Notes what kind of input came last. An application knows that for all its layers. */
  noteInput(isPointer: boolean): void {
    const input = this.host.layer?.application?.input;
    if (input) input.$pointerWasLast = isPointer;
    this.#pointerWasLast = isPointer;
  }

  /** Tells the inspector why a node has the focus, or is about to. */
  explain(reason: FocusReason, node = this.#node): void {
    for (const observer of this.host.observers) observer.focusDecided?.(reason, node);
  }

  /** Gives the focus to a node that can have it, or takes it away. */
  set(node: SceneNode | null, cause: FocusCause): void {
    if (cause !== 'code') this.noteInput(cause === 'pointer');
    this.modals.sync(this.#spot);
    this.cameFromPress = cause === 'pointer';
    this.#lent = null;
    this.#change(node, cause);
  }

  listenerChanged(entry: FocusRegistration): void {
    if (entry.listener.modal) this.modals.update(entry);
    else this.stops.update(entry);
    // A modal may have opened empty, and have its first stop now.
    const matters = entry.listener.modal || (this.#node ? entry.node === this.#node : entry.hears);
    if (this.#isCheckQueued || !matters) return;
    this.#isCheckQueued = true;
    this.host.later(() => {
      this.#isCheckQueued = false;
      this.#check(true);
    });
  }

  /**
   * Catches up with what nothing announces: nodes and modals that were hidden or shown, and layers that came to share a focus.
   * @param entersModal - Whether an open modal takes the focus if no node has it.
   */
  refresh(entersModal = false): void {
    this.#hops = 0;
    this.#check(entersModal);
    if (this.#lent) this.#takeBack(this.#lent);
    if (!this.#node) return;
    this.#spot?.follow();
    const holders = this.group.filter((state) => state.#node);
    const keeper = holders.find((state) => state.trap) ?? holders[0];
    for (const state of holders) if (keeper && state !== keeper) state.#giveWayTo(keeper);
  }

  #giveWayTo(other: FocusState): void {
    const lent = other.trap && (this.#spot ?? this.#lent);
    this.set(null, 'code');
    this.#lent = lent;
  }

  #takeBack(lent: FocusSpot): void {
    const { group } = this;
    if (group.some((state) => state.trap)) return;
    this.#lent = null;
    const node = lent.node.deref();
    if (!node || this.stopsOn(node).length === 0 || group.some((state) => state.focused)) return;
    this.cameFromPress = lent.cameFromPress;
    this.explain('modalClosed', node);
    this.#change(node, 'code');
  }

  get #usesPointer(): boolean | undefined {
    return this.host.layer?.application?.input.$pointerWasLast ?? this.#pointerWasLast;
  }

  #check(entersModal: boolean): void {
    const change = this.modals.sync(this.#spot);
    if (this.focused || !(change ?? this.#spot ?? (entersModal && this.trap))) return;
    if (!change && this.#spot && this.#hops++ >= MAX_HOPS) {
      this.#change(null, 'code', this.#spot);
      return;
    }
    const { trap, stops } = this;
    const root = trap ?? this.host.scene.root;
    const home = change?.returns.find(({ node }) => this.stopsOn(node.deref()).length > 0);
    const back = home?.node.deref();
    if (home) this.cameFromPress = home.cameFromPress;
    const isNavigating = this.#usesPointer === false && !this.#hidesRing;
    const lost = change?.hasOpened || !isNavigating ? null : (change?.returns[0] ?? this.#spot);
    const next = back ?? (root && lost?.neighbour(stops, root)) ?? (trap && nextTabStop(stops, trap, null, 1)?.node);
    if (next ?? this.#node) this.explain(back ? 'modalClosed' : trap && !lost ? 'modalOpened' : 'lost', next ?? null);
    this.#change(next ?? null, 'code');
  }

  #change(next: SceneNode | null, cause: FocusCause, spot = next && new FocusSpot(next, this.cameFromPress)): void {
    const { host } = this;
    const previous = this.#node;
    this.#spot = spot;
    if (next) this.#hidesRing = this.#usesPointer === true;
    if (next === previous) return;
    const event = new EventFocus(previous, (this.#node = next), !!next && !this.#hidesRing);
    const change = ++this.#changes;
    // A callback may move the focus again, and then that change does the rest.
    const stands = (): boolean => this.#changes === change;
    host.batch(() => {
      for (const other of this.group) if (other !== this && next && stands()) other.#giveWayTo(this);
      for (let entry; stands() && (entry = this.#told.shift());) tell(entry, event, 'blur');
      if (stands() && !this.mirror) announceLabel(host, this.stopsOn(next));
      for (const entry of this.stopsOn(next)) {
        if (!stands() || !entry.hears) continue;
        this.#told.push(entry);
        tell(entry, event, 'focus');
      }
      // Scrolling under a pointer that is down would make it miss.
      if (next && stands() && cause !== 'pointer') reveal(host, next);
      if (stands()) host.dispatch(event);
      if (!stands()) return;
      spot?.follow();
      this.mirror?.(cause);
    });
  }
}
