import { badValue, checkOneOf } from '../core/checks.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import { firstOn } from '../listeners/registration.js';
import type { RouteHost } from '../listeners/route.js';
import { SceneNode } from '../scene/scene-node.js';
import { DIRECTIONS, type FocusMove } from './focus-keys.js';
import { Navigator } from './navigator.js';

const managers = new WeakMap<RouteHost, FocusManager>();

/** A dispatcher's focus. It moves by Tab, arrows, a pad, a screen reader and presses on focusable nodes. */
export class FocusManager {
  readonly #navigator: Navigator;

  static of(dispatcher: AnyDispatcher): FocusManager {
    const host = checkDispatcher(dispatcher);
    const manager = managers.get(host) ?? new FocusManager(host);
    managers.set(host, manager);
    return manager;
  }

  private constructor(host: RouteHost) {
    this.#navigator = Navigator.of(host);
  }

  /** Whether keys and pads move the focus and click. Presses, screen readers and calls do either way. */
  get enabled(): boolean {
    return this.#navigator.enabled;
  }
  set enabled(value: boolean) {
    this.#navigator.enabled = value;
    if (!value) this.#navigator.ownDrag?.cancel();
  }

  /** Never a node that is hidden, paused, inert, detached or outside an open modal. */
  get focused(): SceneNode | null {
    return this.#navigator.state.focused;
  }

  /** Whether to draw a ring round `focused`. Like CSS's `:focus-visible`, it is false while the player uses a pointer. */
  get isFocusVisible(): boolean {
    return this.#navigator.state.isFocusVisible;
  }

  /** The node of this dispatcher that is being dragged without a pointer. */
  get lifted(): SceneNode | null {
    return this.#navigator.ownDrag?.node ?? null;
  }

  /**
   * Gives a node the focus, or with null takes it away. A node whose focus listener was added during this dispatch gets
   * it when the dispatch ends.
   * @returns False, with nothing changed, if the node cannot have it now.
   */
  focus(node: SceneNode | null): boolean {
    const { state } = this.#navigator;
    if (node !== null && state.stopsOn(checkNode(node)).length === 0) {
      let waits = false;
      for (let entry = firstOn(node); entry; entry = entry.next)
        waits ||= node.isRunning && entry.isQueued && entry.listener.type === 'focus';
      if (waits) state.host.later(() => this.focus(node));
      return waits;
    }
    state.set(node, 'code');
    return true;
  }

  /**
   * Moves the focus, or a lifted node, as an arrow key or Tab would.
   * Past the last stop, `'next'` wraps round in a modal and otherwise clears the focus.
   * @returns Whether a node has the focus afterwards.
   */
  move(direction: FocusMove): boolean {
    checkOneOf('The direction', direction, [...DIRECTIONS, 'next', 'previous']);
    const { state, drag } = this.#navigator;
    state.refresh();
    drag?.move(direction, {});
    return drag ? !!state.focused : this.#navigator.move(direction, 'code');
  }

  /**
   * Focuses a node and starts to drag it without a pointer, as Shift+Enter does.
   * @returns False if the node cannot have the focus or be dragged, no target accepts it, or another node is lifted.
   */
  lift(node: SceneNode): boolean {
    const { state, drag } = this.#navigator;
    if (state.stopsOn(checkNode(node)).length === 0 || drag) return false;
    state.set(node, 'code');
    return this.#navigator.lift(node, {});
  }
}

function checkNode(node: SceneNode): SceneNode {
  if (!(node instanceof SceneNode)) throw badValue('The node', node, 'a SceneNode');
  return node;
}
