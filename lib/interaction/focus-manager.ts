import { checkOneOf } from '../core/checks.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import type { ListenerRegistry } from '../dispatch/listener-registry.js';
import type { EventController } from '../events/event-controller.js';
import { EventFocus } from '../events/event-focus.js';
import { EventKeyboard } from '../events/event-keyboard.js';
import { EventListenerApp } from '../listeners/listener-app.js';
import { EventListenerController } from '../listeners/listener-controller.js';
import { EventListenerKeyboard } from '../listeners/listener-keyboard.js';
import { builtInID } from '../listeners/listener.js';
import type { SceneNode } from '../scene/scene-node.js';
import { commandOf, type FocusMove } from './focus-keys.js';
import { nearestInDirection, nextTabStop, type Focusable } from './focus-order.js';
import { FocusScopes } from './focus-scopes.js';
import { LayerContext } from './layer-context.js';
import { worldBoundsOf } from './node-area.js';
import { bubblePath } from './node-listeners.js';
import { bubble } from './pointer-delivery.js';
import { PointerSystem } from './pointer-system.js';

/**
 * A dispatcher's focus. It moves by Tab, arrows, the D-pad and presses on focusable nodes, and hears keys just after the
 * scene's listeners, so that a control can keep a key for itself by stopping it.
 */
export class FocusManager {
  /** Turn it off while the arrows and Space belong to the game. Focus can then be moved only by calls. */
  enabled = true;
  readonly #registry: ListenerRegistry;
  readonly #layer: LayerContext;
  readonly #scopes = new FocusScopes();
  #node: SceneNode | null = null;
  /** Those who had `onFocus` and are owed `onBlur`. */
  #told: Focusable[] = [];
  #checkQueued = false;

  static of(dispatcher: AnyDispatcher): FocusManager {
    return dispatcher.$registry.service(FocusManager);
  }

  /** @internal */
  constructor(registry: ListenerRegistry) {
    this.#registry = registry;
    this.#layer = registry.service(LayerContext);
    this.#layer.focus = this;
    registry.service(PointerSystem).onPress = (target) => {
      let node: SceneNode | null = target;
      while (node && this.#scopes.stopsOn(node).length === 0) node = node.$parent;
      if (this.enabled && (node ?? !this.#scopes.trap)) this.focus(node);
    };
    registry.add(new EventListenerApp({ onAppTick: this.#check }), null, -Infinity, undefined, true);
    registry.add(new EventListenerKeyboard({ onKeyPressed: this.#obey }), null, Number.MIN_VALUE, undefined, true);
    registry.add(new EventListenerController({ onButtonPressed: this.#obey }), null, Number.MIN_VALUE, undefined, true);
  }

  /** Never a node that is hidden, paused, detached or outside an open modal. */
  get focused(): SceneNode | null {
    return this.#scopes.stopsOn(this.#node).length > 0 ? this.#node : null;
  }

  /**
   * Gives a node the focus, or with null takes it away.
   * @returns False, with nothing changed, if the node cannot have it now.
   */
  focus(node: SceneNode | null): boolean {
    if (node && this.#scopes.stopsOn(node).length === 0) return false;
    this.#scopes.sync(this.#node);
    this.#change(node);
    return true;
  }

  /**
   * Moves as an arrow key or Tab would. Past the last stop, `'next'` wraps round in a modal and otherwise clears the focus.
   * @returns Whether a node has the focus afterwards.
   */
  move(direction: FocusMove): boolean {
    checkOneOf('The direction', direction, ['up', 'down', 'left', 'right', 'next', 'previous']);
    this.#check();
    const from = this.#scopes.stopsOn(this.#node)[0] ?? null;
    const candidates = this.#scopes.candidates();
    let to: Focusable | null;
    if (!from || direction === 'next' || direction === 'previous') {
      const step = direction === 'previous' ? -1 : 1;
      to = nextTabStop(candidates, from, step);
      if (!to && (this.#scopes.trap ?? this.#isModalLayer())) to = nextTabStop(candidates, null, step);
    } else {
      const named = from.listener.neighbours?.[direction];
      to =
        named === null
          ? from
          : (this.#scopes.stopsOn(named)[0] ?? nearestInDirection(candidates, from.node, direction) ?? from);
    }
    this.#change(to?.node ?? null);
    return to !== null;
  }

  /** @internal */
  $hearingChanged(entry: Focusable): void {
    this.#scopes.hearingChanged(entry);
    if (this.#checkQueued || !(entry.listener.modal === true || entry.node === this.#node)) return;
    this.#checkQueued = true;
    this.#registry.runner.later(() => {
      this.#checkQueued = false;
      this.#check();
    });
  }

  /** Catches up with modals that opened or closed, and with a focused node that can no longer have focus. */
  readonly #check = (): void => {
    const scopes = this.#scopes;
    const returns = scopes.sync(this.#node);
    if (this.#node ? this.focused : !returns) return;
    const back = returns?.find((node) => scopes.stopsOn(node).length > 0);
    this.#change(back ?? (scopes.trap && nextTabStop(scopes.candidates(), null, 1)?.node) ?? null);
  };

  readonly #obey = (event: EventKeyboard | EventController): void => {
    const command = commandOf(event);
    if (!command || !this.enabled) return;
    this.#check();
    const node = this.#node;
    // One focus serves a whole stack of layers, unless this one hides the others.
    if (!node && !this.#isModalLayer() && this.#otherLayers().some((other) => other.focus?.focused)) return;
    if (command === 'click' ? node && this.#click(node, event) : this.move(command)) event.stopPropagation();
  };

  #click(target: SceneNode, source: EventKeyboard | EventController): boolean {
    const byKey = source instanceof EventKeyboard;
    if (byKey && source.repeat) return true;
    const { left, top, right, bottom } = worldBoundsOf(target);
    const point = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const pointerType = byKey ? 'keyboard' : 'controller';
    return bubble(bubblePath(target), 'click', {
      id: -1,
      pointerType,
      target,
      point,
      source,
      button: 'left',
      clickCount: 1,
    });
  }

  #change(next: SceneNode | null): void {
    const previous = this.#node;
    if (next === previous) return;
    const registry = this.#registry;
    const event = new EventFocus(previous, (this.#node = next));
    if (next && !this.#isModalLayer()) for (const other of this.#otherLayers()) other.focus?.focus(null);
    // A callback may move the focus again, and then that change does the rest.
    const stands = (): boolean => this.#node === next;
    registry.runner.batch(() => {
      for (const entry of this.#told.splice(0)) this.#tell(entry, 'blur', event);
      for (const entry of this.#scopes.stopsOn(next)) {
        if (!stands() || !entry.hears || this.#told.includes(entry)) continue;
        this.#told.push(entry);
        if (entry.listener.label) registry.feedback?.announce(entry.listener.label);
        this.#tell(entry, 'focus', event);
      }
      if (!stands() || !registry.runner.enter(event)) return;
      registry.runner.walk(registry.ordered(builtInID('focus')), event, null);
      registry.runner.leave(event);
    });
  }

  #tell(entry: Focusable, type: 'focus' | 'blur', event: EventFocus): void {
    const callback = entry.listener.$callbackFor(type);
    if (!callback) return;
    entry.spend();
    this.#registry.runner.notify(entry, event, callback);
  }

  #isModalLayer(): boolean {
    return this.#layer.blocks?.(new EventKeyboard('keyPressed', { code: 'Tab' })) ?? false;
  }

  #otherLayers(): LayerContext[] {
    return this.#layer.stack?.().filter((other) => other !== this.#layer) ?? [];
  }
}
