import { checkOneOf } from '../core/checks.js';
import type { Point } from '../core/geometry.js';
import { addBuiltIn, AFTER_SCENE } from '../dispatch/built-in.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import type { ListenerRegistry } from '../dispatch/listener-registry.js';
import type { EventController } from '../events/event-controller.js';
import { EventFocus } from '../events/event-focus.js';
import { EventKeyboard } from '../events/event-keyboard.js';
import type { GameEvent } from '../events/game-event.js';
import { EventListenerApp } from '../listeners/listener-app.js';
import { EventListenerController } from '../listeners/listener-controller.js';
import { EventListenerKeyboard } from '../listeners/listener-keyboard.js';
import { EventListenerTouchOneByOne } from '../listeners/listener-touch-one-by-one.js';
import { builtInID } from '../listeners/listener.js';
import { compareDrawOrder } from '../scene/draw-order.js';
import type { SceneNode } from '../scene/scene-node.js';
import { commandOf, type FocusMove } from './focus-keys.js';
import { DIRECTIONS, nearestInDirection, nextTabStop, type Focusable } from './focus-order.js';
import { FocusScopes } from './focus-scopes.js';
import { targetAt } from '../picking/hit-test.js';
import { LayerContext } from '../pointer/layer-context.js';
import { worldBoundsOf } from '../picking/node-area.js';
import { bubblePath } from '../picking/node-listeners.js';
import { bubble } from '../pointer/pointer-delivery.js';
import { PointerSystem } from '../pointer/pointer-system.js';
import { indexOf } from '../picking/spatial-index.js';

/**
 * A dispatcher's focus. It moves by Tab, arrows, the D-pad and presses on focusable nodes, and hears keys just after the
 * scene's listeners, so that a control can keep a key for itself by stopping it.
 */
export class FocusManager {
  /** Whether keys and pads move the focus and click. Presses and calls move it either way. */
  enabled = true;
  readonly #registry: ListenerRegistry;
  readonly #layer: LayerContext;
  readonly #scopes = new FocusScopes();
  #node: SceneNode | null = null;
  /** Those who had `onFocus` and are owed `onBlur`. */
  #told: Focusable[] = [];
  /** The focus came from a press, so the player is not navigating by keys. */
  #pressed = false;
  #checkQueued = false;
  #changes = 0;

  static of(dispatcher: AnyDispatcher): FocusManager {
    return checkDispatcher(dispatcher).service(FocusManager);
  }

  /** @internal */
  constructor(registry: ListenerRegistry) {
    this.#registry = registry;
    this.#layer = registry.service(LayerContext);
    this.#layer.focus = this;
    registry.service(PointerSystem).onPress = this.#followPress;
    addBuiltIn(
      registry,
      new EventListenerApp({
        onAppTick: () => {
          this.#check();
        },
      }),
      -Infinity,
    );
    const afterScene = [
      new EventListenerKeyboard({ onKeyPressed: this.#obey }),
      new EventListenerController({ onButtonPressed: this.#obey }),
      // It hears the presses that hit no pointer listener.
      new EventListenerTouchOneByOne({ onTouchBegan: (touch) => this.#followPress(touch, null) }),
    ];
    for (const listener of afterScene) addBuiltIn(registry, listener, AFTER_SCENE);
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
      const { queued, runner } = this.#registry;
      const waits =
        node.isRunning && [...queued].some((entry) => entry.node === node && entry.listener.type === 'focus');
      if (waits) runner.later(() => this.focus(node));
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
      if (!to && (this.#scopes.trap ?? blocksKeys(this.#layer))) to = nextTabStop(candidates, null, step);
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

  /** @internal Its layer is back in a stack, and a modal in it needs the focus again. */
  $reopen(): void {
    this.#check(true);
  }

  /** @internal */
  $hearingChanged(entry: Focusable): void {
    this.#scopes.hearingChanged(entry);
    if (entry.hears) indexOf(this.#registry.scene).include(entry.node);
    if (this.#checkQueued || (this.#node && entry.node !== this.#node && !entry.listener.modal)) return;
    this.#checkQueued = true;
    this.#registry.runner.later(() => {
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

  /** Focus goes to what was pressed or to its nearest focusable ancestor. It never claims the finger. */
  readonly #followPress = (point: Point, target: SceneNode | null): false => {
    let node = targetAt(indexOf(this.#registry.scene), point, 'focus');
    if (!node || (target?.isRunning && compareDrawOrder(target, node) > 0)) node = target;
    while (node && this.#scopes.stopsOn(node).length === 0) node = node.$parent;
    if (node ?? !this.#scopes.trap) this.focus(node);
    this.#pressed = true;
    return false;
  };

  readonly #obey = (event: EventKeyboard | EventController): void => {
    const command = commandOf(event);
    if (!command || !this.enabled) return;
    this.#check();
    const node = this.#node;
    if (!node && this.#peers().some((other) => other.focus?.focused)) return;
    if ((!node || this.#pressed) && this.#belongsToAction(event)) return;
    if (command === 'click' ? node && this.#click(node, event) : this.move(command)) event.stopPropagation();
  };

  /** Outside a modal, a button on the HUD must not take the arrows and Space from the game. */
  #belongsToAction(event: GameEvent): boolean {
    if (this.#scopes.trap ?? blocksKeys(this.#layer)) return false;
    return [this.#layer, ...this.#peers()].some(({ bindings }) => [...bindings].some((binds) => binds(event)));
  }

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
    const change = ++this.#changes;
    // A callback may move the focus again, and then that change does the rest.
    const stands = (): boolean => this.#changes === change;
    registry.runner.batch(() => {
      for (const other of this.#peers()) if (next && stands()) other.focus?.focus(null);
      for (let entry; stands() && (entry = this.#told.shift());) this.#tell(entry, 'blur', event);
      for (const entry of this.#scopes.stopsOn(next)) {
        if (!stands() || !entry.hears) continue;
        this.#told.push(entry);
        if (entry.listener.label) registry.feedback?.announce(entry.listener.label);
        this.#tell(entry, 'focus', event);
      }
      if (!stands() || !registry.runner.enter(event)) return;
      registry.offer(builtInID('focus'), event, null);
      registry.runner.leave(event);
    });
  }

  #tell(entry: Focusable, type: 'focus' | 'blur', event: EventFocus): void {
    const callback = entry.listener.$callbackFor(type);
    if (!callback) return;
    entry.spend();
    this.#registry.runner.notify(entry, event, callback.bind(entry.listener));
  }

  /** The layers that share one focus with this one: those that no blocking layer parts from it. */
  #peers(): LayerContext[] {
    let group: LayerContext[] = [];
    for (const layer of this.#layer.stack?.() ?? []) {
      if (blocksKeys(layer)) {
        if (group.includes(this.#layer)) break;
        group = [];
      }
      group.push(layer);
    }
    return group.filter((layer) => layer !== this.#layer);
  }
}

function blocksKeys(layer: LayerContext): boolean {
  return layer.blocks?.(new EventKeyboard('keyPressed', { code: 'Tab' })) ?? false;
}
