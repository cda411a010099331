import { checkOneOf } from '../core/checks.js';
import type { Point } from '../core/geometry.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import type { EventController } from '../events/event-controller.js';
import { EventFocus } from '../events/event-focus.js';
import { EventKeyboard } from '../events/event-keyboard.js';
import type { GameEvent } from '../events/game-event.js';
import { bubble } from '../gestures/emit.js';
import { coverAt, coveringListenerOf, pathTo } from '../gestures/pointer-path.js';
import { FingerRoute } from '../listeners/finger-route.js';
import { AFTER_SCENE } from '../listeners/order.js';
import { firstOn, type ListenerID } from '../listeners/registration.js';
import type { Route, RouteHost, Turn } from '../listeners/route.js';
import { worldBoundsOf } from '../picking/node-area.js';
import { firstHearing } from '../picking/node-listeners.js';
import { pick, pickerOf } from '../picking/picker.js';
import type { SceneNode } from '../scene/scene-node.js';
import { commandOf, type FocusMove } from './focus-keys.js';
import { DIRECTIONS, nearestInDirection, nextTabStop, type Focusable } from './focus-order.js';
import { FocusScopes } from './focus-scopes.js';

const managers = new WeakMap<RouteHost, FocusManager>();

/**
 * A dispatcher's focus. It moves by Tab, arrows, the D-pad and presses on focusable nodes, and hears keys just after the
 * scene's listeners, so that a control can keep a key for itself by stopping it.
 */
export class FocusManager {
  /** Whether keys and pads move the focus and click. Presses and calls move it either way. */
  enabled = true;
  readonly #host: RouteHost;
  readonly #scopes = new FocusScopes();
  #node: SceneNode | null = null;
  /** Those who had `onFocus` and are owed `onBlur`. */
  #told: Focusable[] = [];
  /** The focus came from a press, so the player is not navigating by keys. */
  #pressed = false;
  #checkQueued = false;
  #changes = 0;

  static of(dispatcher: AnyDispatcher): FocusManager {
    return FocusManager.$of(checkDispatcher(dispatcher));
  }

  /** @internal */
  static $of(host: RouteHost): FocusManager {
    const manager = managers.get(host) ?? new FocusManager(host);
    managers.set(host, manager);
    return manager;
  }

  private constructor(host: RouteHost) {
    this.#host = host;
  }

  /** As in `Ref`, this keeps a reactive store from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Praline';
  }

  /** Never a node that is hidden, paused, detached or outside an open modal. */
  get focused(): SceneNode | null {
    return this.#scopes.stopsOn(this.#node).length > 0 ? this.#node : null;
  }

  /**
   * Gives a node the focus, or with null takes it away. A node whose focus listener was added during this dispatch gets
   * it when the dispatch ends.
   * @returns False, with nothing changed, if the node cannot have it now.
   */
  focus(node: SceneNode | null): boolean {
    if (node && this.#scopes.stopsOn(node).length === 0) {
      let waits = false;
      for (let entry = firstOn(node); entry; entry = entry.next)
        waits ||= node.isRunning && entry.isQueued && entry.listener.type === 'focus';
      if (waits) this.#host.later(() => this.focus(node));
      return waits;
    }
    this.#scopes.sync(this.#node);
    this.#pressed = false;
    this.#change(node);
    return true;
  }

  /**
   * Moves as an arrow key or Tab would. Past the last stop, `'next'` wraps round in a modal and otherwise clears the focus.
   * @returns Whether a node has the focus afterwards.
   */
  move(direction: FocusMove): boolean {
    checkOneOf('The direction', direction, [...DIRECTIONS, 'next', 'previous']);
    this.#check();
    const from = this.#scopes.stopsOn(this.#node)[0] ?? null;
    const candidates = this.#scopes.candidates();
    let to: Focusable | null;
    if (!from || direction === 'next' || direction === 'previous') {
      const step = direction === 'previous' ? -1 : 1;
      to = nextTabStop(candidates, from, step);
      if (!to && (this.#scopes.trap ?? blocksKeys(this.#host))) to = nextTabStop(candidates, null, step);
    } else {
      const named = from.listener.neighbours?.[direction];
      to =
        named === null
          ? from
          : (this.#scopes.stopsOn(named)[0] ?? nearestInDirection(candidates, from.node, direction) ?? from);
    }
    this.#change(to?.node ?? null);
    this.#pressed = false;
    return to !== null;
  }

  /** @internal The route of focus listeners. */
  $route(listenerID: ListenerID): Route {
    this.#host.use(FingerRoute);
    return {
      name: 'focus navigation',
      eventTypes: [
        'appTick',
        'keyPressed',
        'controllerButtonPressed',
        'touchBegan',
        'mouseButtonPressed',
        'focusChanged',
      ],
      joins: ['keyboard', 'controller', 'touchOneByOne', 'mouse'],
      before: (event) => {
        if (event.type === 'appTick') this.#check();
      },
      deliver: (event) => {
        if (event.type === 'focusChanged') this.#host.offer(listenerID, event);
      },
      turnIn: (event) => this.#turnIn(event),
      listenerChanged: (entry) => {
        if (entry.node) this.#listenerChanged(entry as Focusable);
      },
      layerChanged: () => {
        // A modal in a layer that is pushed again needs the focus again.
        if (this.#host.layer) this.#check(true);
        else this.focus(null);
      },
    };
  }

  #turnIn(event: GameEvent): Turn | null {
    if (event.type === 'keyPressed' || event.type === 'controllerButtonPressed')
      return { place: () => AFTER_SCENE, take: this.#obey.bind(this, event) };
    const isOtherButton = event.type === 'mouseButtonPressed' && event.button !== 'left';
    if (!(event.type === 'touchBegan' || isOtherButton) || event.locked) return null;
    const point = event.type === 'touchBegan' ? event.$touch : (event as Point);
    const target = coverAt(this.#host, point)?.node ?? null;
    // The focus moves just before the pointer listener that is hit hears the press.
    const isHit = (): boolean => !!target && !!coveringListenerOf(target);
    return {
      place: () => (isHit() ? { priority: 0, node: target, serial: 0 } : isOtherButton ? null : AFTER_SCENE),
      take: () => {
        this.#followPress(point, isHit() ? target : null);
      },
    };
  }

  #listenerChanged(entry: Focusable): void {
    this.#scopes.hearingChanged(entry);
    if (entry.hears) pickerOf(this.#host).include?.(entry.node);
    if (this.#checkQueued || (this.#node && entry.node !== this.#node && !entry.listener.modal)) return;
    this.#checkQueued = true;
    this.#host.later(() => {
      this.#checkQueued = false;
      // A modal may have opened empty, and have its first stop now.
      this.#check(this.#scopes.trap !== null);
    });
  }

  /** Catches up with modals that opened or closed, and with a focused node that can no longer have focus. */
  #check(seek = false): void {
    const scopes = this.#scopes;
    const returns = scopes.sync(this.#node);
    if (this.#node ? this.focused : !returns && !seek) return;
    const back = returns?.find((node) => scopes.stopsOn(node).length > 0);
    this.#change(back ?? (scopes.trap && nextTabStop(scopes.candidates(), null, 1)?.node) ?? null);
  }

  /** Focus goes to what was pressed or to its nearest focusable ancestor. */
  #followPress(point: Point, target: SceneNode | null): void {
    let node = pick(this.#host, point, (each) => each === target || !!firstHearing(each, 'focus'))?.node ?? target;
    while (node && this.#scopes.stopsOn(node).length === 0) node = node.$parent;
    if (node ?? !this.#scopes.trap) this.focus(node);
    this.#pressed = true;
  }

  #obey(event: EventKeyboard | EventController): void {
    const command = commandOf(event);
    if (!command || !this.enabled) return;
    this.#check();
    const node = this.#node;
    if (!node && this.#peers().some((other) => managers.get(other)?.focused)) return;
    if ((!node || this.#pressed) && this.#belongsToAction(event)) return;
    if (command === 'click' ? node && this.#click(node, event) : this.move(command)) event.stopPropagation();
  }

  /** Outside a modal, a button on the HUD must not take the arrows and Space from the game. */
  #belongsToAction(event: GameEvent): boolean {
    if (this.#scopes.trap ?? blocksKeys(this.#host)) return false;
    return [this.#host, ...this.#peers()].some(({ routes }) => routes.some((route) => route.wants?.(event)));
  }

  #click(target: SceneNode, source: EventKeyboard | EventController): boolean {
    const byKey = source instanceof EventKeyboard;
    if (byKey && source.repeat) return true;
    const { left, top, right, bottom } = worldBoundsOf(target);
    const point = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const pointerType = byKey ? 'keyboard' : 'controller';
    return bubble(pathTo(target), 'click', {
      id: -1,
      pointerType,
      hit: { node: target },
      point,
      source,
      button: 'left',
      clickCount: 1,
    });
  }

  #change(next: SceneNode | null): void {
    const previous = this.#node;
    if (next === previous) return;
    const host = this.#host;
    const event = new EventFocus(previous, (this.#node = next));
    const change = ++this.#changes;
    // A callback may move the focus again, and then that change does the rest.
    const stands = (): boolean => this.#changes === change;
    host.batch(() => {
      for (const other of this.#peers()) if (next && stands()) managers.get(other)?.focus(null);
      for (let entry; stands() && (entry = this.#told.shift());) this.#tell(entry, 'blur', event);
      for (const entry of this.#scopes.stopsOn(next)) {
        if (!stands() || !entry.hears) continue;
        this.#told.push(entry);
        if (entry.listener.label) host.feedback?.announce(entry.listener.label);
        this.#tell(entry, 'focus', event);
      }
      if (stands()) host.dispatch(event);
    });
  }

  #tell(entry: Focusable, type: 'focus' | 'blur', event: EventFocus): void {
    const callback = entry.listener.callbackFor(type);
    if (!callback) return;
    entry.spend();
    this.#host.notify(entry, event, callback.bind(entry.listener, event));
  }

  /** The layers that share one focus with this one: those that no blocking layer parts from it. */
  #peers(): RouteHost[] {
    let group: RouteHost[] = [];
    for (const layer of this.#host.layer?.dispatchers().toReversed() ?? []) {
      if (blocksKeys(layer)) {
        if (group.includes(this.#host)) break;
        group = [];
      }
      group.push(layer);
    }
    return group.filter((layer) => layer !== this.#host);
  }
}

function blocksKeys({ layer }: RouteHost): boolean {
  return layer?.blocks(new EventKeyboard('keyPressed', { code: 'Tab' })) ?? false;
}
