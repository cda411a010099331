import { EventFocusCommand } from '../events/event-focus.js';
import type { InputInit } from '../events/event-input.js';
import { bubble } from '../gestures/emit.js';
import { pathTo } from '../gestures/pointer-path.js';
import type { RouteHost } from '../listeners/route.js';
import type { SceneNode } from '../scene/scene-node.js';
import { nodeInDirection } from './arrow-search.js';
import { tell } from './focus-callbacks.js';
import { isDirection, type FocusCommand, type FocusMove } from './focus-keys.js';
import { blocksKeys, focusGroupOf } from './focus-layers.js';
import { FocusState, type FocusCause } from './focus-state.js';
import { KeyDrag, pointerAt, pointerEntriesOn } from './key-drag.js';
import { nearestStop } from './nearest-stop.js';
import { nextTabStop } from './tab-order.js';

const navigators = new WeakMap<RouteHost, Navigator>();

/** Carries out the player's commands in one dispatcher, whether they come from keys, a pad or a screen reader. */
export class Navigator {
  /** Whether keys and pads give commands. */
  enabled = true;
  readonly state: FocusState;
  #drag: KeyDrag | null = null;

  static of(host: RouteHost): Navigator {
    const navigator = navigators.get(host) ?? new Navigator(FocusState.of(host));
    navigators.set(host, navigator);
    return navigator;
  }

  private constructor(state: FocusState) {
    this.state = state;
  }

  /** The drag of one of this dispatcher's nodes, if one is under way. */
  get ownDrag(): KeyDrag | null {
    if (this.#drag?.isOver) this.#drag = null;
    return this.#drag;
  }

  /** The drag that is under way in any layer that shares this focus. */
  get drag(): KeyDrag | null {
    return focusGroupOf(this.state.host).reduce(
      (drag, host) => drag ?? navigators.get(host)?.ownDrag ?? null,
      this.ownDrag,
    );
  }

  /** @returns Whether the command was used. */
  obey(command: FocusCommand, source: InputInit & { readonly repeat?: boolean }): boolean {
    const { state, drag } = this;
    const node = state.focused;
    if (drag) {
      if (command !== 'confirm' && command !== 'lift' && command !== 'back') drag.move(command, source);
      else if (source.repeat) return true;
      else if (command === 'back') drag.cancel();
      else drag.drop(source);
      return true;
    }
    if (command === 'back') return this.#goBack(source);
    const { group } = state;
    const isBeneathModal = group.slice(0, group.indexOf(state)).some((upper) => upper.trap);
    const isElsewhere = !node && group.some((other) => other.focused && Navigator.of(other.host).enabled);
    if (isBeneathModal || isElsewhere) return false;
    if (node) state.set(node, 'keys');
    if (command !== 'confirm' && command !== 'lift') return this.#adjust(command, source) || this.move(command, 'keys');
    if (!node) return false;
    if (source.repeat) return true;
    if (command === 'confirm') return this.activate(node, source);
    // Shift+Enter on a node that cannot be lifted is still Enter.
    return this.lift(node, source) || (!('pad' in source) && this.activate(node, source));
  }

  /** @returns Whether a node has the focus afterwards. */
  move(move: FocusMove, cause: FocusCause): boolean {
    const { state } = this;
    const { stops, trap } = state;
    const from = state.stopsOn(state.focused)[0] ?? null;
    let to: SceneNode | null | undefined;
    if (from && isDirection(move)) {
      const named = from.listener.neighbours?.[move];
      if (state.stopsOn(named).length > 0) to = named;
      else if (named !== null)
        to = nodeInDirection(from.node, move, trap, (scope, search) => nearestStop(stops, scope, search)?.node);
      const reason = to ? (to === named ? 'named' : 'nearest') : named === null ? 'namedNowhere' : 'edge';
      state.explain(reason, (to ??= from.node));
    } else {
      const step = move === 'previous' ? -1 : 1;
      to = nextTabStop(stops, trap, from, step)?.node;
      if (!to && (trap ?? blocksKeys(state.host))) to = nextTabStop(stops, trap, null, step)?.node;
      if (to ?? from) state.explain(to ? 'tabOrder' : 'pastLast', to ?? null);
    }
    state.set(to ?? null, cause);
    return !!to;
  }

  /** Clicks a node. One with no `onClick` of its own is lifted, or else double-clicked. Returns whether anything heard. */
  activate(node: SceneNode, source: InputInit): boolean {
    const listeners = pointerEntriesOn(node).map(({ listener }) => listener);
    const clicks = listeners.some(({ onClick }) => onClick);
    if (!clicks && this.lift(node, source)) return true;
    const type = !clicks && listeners.some(({ onDoubleClick }) => onDoubleClick) ? 'doubleClick' : 'click';
    if (bubble(pathTo(node), type, pointerAt(node, source))) return true;
    this.state.explain('noClick');
    return false;
  }

  /** @returns Whether a drag has started. */
  lift(node: SceneNode, source: InputInit): boolean {
    const drag = this.drag ? null : KeyDrag.of(this.state, node, source);
    if (drag) (this.#drag = drag).start();
    return !!drag;
  }

  #adjust(move: FocusMove, source: InputInit): boolean {
    if (move !== 'left' && move !== 'right') return false;
    const entry = this.state.stopsOn(this.state.focused).find(({ listener }) => listener.onAdjust);
    return !!entry && tell(entry, new EventFocusCommand('adjust', source, move === 'left' ? -1 : 1));
  }

  #goBack(source: InputInit & { readonly repeat?: boolean }): boolean {
    const modal = this.state.modals.top;
    if (modal && !modal.listener.onBack) this.state.explain('noBack', modal.node);
    if (!modal?.listener.onBack || this.state.group.find((state) => state.trap) !== this.state) return false;
    // A held Escape must not close one modal after another.
    return !!source.repeat || tell(modal, new EventFocusCommand('back', source));
  }
}
