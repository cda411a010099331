import { checkFinite } from '../core/checks.js';
import type { Point } from '../core/geometry.js';
import { Ref } from '../core/ref.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import { EventDispatcher, type AnyDispatcher } from '../dispatch/event-dispatcher.js';
import type { GameEvent } from '../events/game-event.js';
import type { Listener } from '../listeners/listener.js';
import { actionNamed, readBindingsFile, writeBindingsFile } from './bindings-file.js';
import {
  readDefinition,
  refuse,
  type ActionDefinition,
  type ActionKind,
  type AxisBinding,
  type Bound,
  type ButtonBinding,
  type VectorBinding,
} from './bindings.js';
import { controlChangeOf, type ControlChange } from '../devices/control-change.js';
import { CONTROL_KINDS, PRESS_POINT } from './control-listeners.js';
import { FrameEdges } from '../devices/frame-edges.js';
import { HeldControls, usesControl } from './held-controls.js';

/** An action's new value. A button's or an axis's is `x`. */
export interface ActionChange extends Point {
  /** True when the player did not do it, as after a blur or a rebinding. */
  readonly synthetic: boolean;
}

export interface ActionCallbacks {
  /** A button went down, or an axis or a vector left its rest. */
  onPressed?: (change: ActionChange) => void;
  /** The last control that held it was let go. */
  onReleased?: (change: ActionChange) => void;
  /** Any change of value, those two included. */
  onChanged?: (change: ActionChange) => void;
}

type NamesOf<Actions, Kind extends string> = {
  [Name in keyof Actions & string]: Actions[Name] extends Record<Kind, unknown> ? Name : never;
}[keyof Actions & string];

type BindingOf<Definition> = Definition extends { button: unknown }
  ? ButtonBinding
  : Definition extends { axis: unknown }
    ? AxisBinding
    : VectorBinding;

const LAST = { priority: Infinity, node: null, serial: 0 };
const REST: Point = { x: 0, y: 0 };
// Short of the press point, so that a stick which trembles there presses once.
const RELEASE_POINT = 0.4;

/**
 * Named actions, bound to keys, chords, mouse buttons and pad controls. It listens last on its dispatcher, so it takes only
 * the presses that nothing else consumed, and consumes those that it uses. It hears every release, and every move
 * of a stick that it has taken.
 */
export class ActionMap<
  Actions extends Record<string, ActionDefinition> = Record<string, ActionDefinition>,
> extends Ref {
  readonly #defaults = new Map<string, Bound>();
  readonly #values = new Map<string, Point>();
  readonly #held = new HeldControls();
  readonly #pressed = new FrameEdges<string>();
  readonly #released = new FrameEdges<string>();
  readonly #changes: EventDispatcher<Record<string, { change: ActionChange; hook: keyof ActionCallbacks }>>;
  readonly #removeRoute: () => void;
  #bound: ReadonlyMap<string, Bound> = this.#defaults;

  /** @param options - `pad` limits the map to one gamepad, for local multiplayer. By default any will do. */
  constructor(dispatcher: AnyDispatcher, actions: Actions, { pad }: { pad?: number } = {}) {
    super();
    const host = checkDispatcher(dispatcher);
    if (pad !== undefined) checkFinite('pad', pad);
    for (const [name, definition] of Object.entries(actions)) {
      this.#defaults.set(name, readDefinition(name, definition, ['button', 'axis', 'vector']));
    }
    this.#changes = new EventDispatcher({ onError: host.report });
    const hear = (event: GameEvent, isTurn: boolean): void => {
      const change = controlChangeOf(event);
      if (!change) return;
      // Escape and the function keys type nothing.
      const isTyping = host.feedback?.isEnteringText && change.device === 'key' && !/^(Escape|F\d+)$/.test(change.name);
      const repeat = event.type === 'keyPressed' && event.repeat;
      // A direction that has been held since a menu was open counts from its next repeat, but a button must be pressed anew.
      const isPress = isTurn && change.value !== 0 && !isTyping && !(repeat && this.#binds(change, 'button'));
      const otherPad = pad !== undefined && change.pad !== pad && change.device.startsWith('pad');
      if (otherPad || !(isPress || this.#held.has(change))) return;
      const pushes = [...this.#bound.values()].flatMap((bound) => bound.pushes);
      if (this.#held.apply(change, pushes) && isTurn) event.stopPropagation();
      this.#update('synthetic' in event && event.synthetic);
    };
    // The map follows what it holds ahead of every listener, and takes new presses after the last.
    this.#removeRoute = host.addRoute({
      name: 'action map',
      joins: CONTROL_KINDS,
      before: (event) => {
        if (event.type === 'appUpdate') for (const edges of [this.#pressed, this.#released]) edges.advance();
        else hear(event, false);
      },
      turnIn: (event) => ({ place: () => LAST, take: hear.bind(undefined, event, true) }),
      wants: (event) => this.#binds(controlChangeOf(event)),
      interrupt: this.#releaseAll,
      dispose: this.dispose.bind(this),
    });
  }

  /** Whether a button is down, or an axis or a vector is off its rest. */
  isPressed(name: keyof Actions & string): boolean {
    return isActive(this.#valueOf(name));
  }

  /** Whether it was pressed since the last update. Exactly one update sees each press, however short. */
  wasPressed(name: keyof Actions & string): boolean {
    actionNamed(this.#bound, name);
    return this.#pressed.has(name);
  }

  wasReleased(name: keyof Actions & string): boolean {
    actionNamed(this.#bound, name);
    return this.#released.has(name);
  }

  /** From -1 to 1. */
  axis(name: NamesOf<Actions, 'axis'>): number {
    return this.#valueOf(name).x;
  }

  /** At most 1 long, with y pointing down. */
  vector(name: NamesOf<Actions, 'vector'>): Point {
    return { ...this.#valueOf(name) };
  }

  /** Hears an action as it changes, until the signal aborts or the returned listener is disposed. */
  listen(name: keyof Actions & string, callbacks: ActionCallbacks, options?: { signal?: AbortSignal }): Listener {
    actionNamed(this.#bound, name);
    if (!(callbacks.onPressed ?? callbacks.onReleased ?? callbacks.onChanged)) {
      refuse('callbacks', callbacks, 'an object with onPressed, onReleased or onChanged');
    }
    return this.#changes.addCustomEventListener<string>(
      name,
      ({ userData: { change, hook } }) => callbacks[hook]?.(change),
      options,
    );
  }

  /** A copy of an action's bindings. */
  getBindings<Name extends keyof Actions & string>(name: Name): BindingOf<Actions[Name]>[] {
    return JSON.parse(actionNamed(this.#bound, name).json) as BindingOf<Actions[Name]>[];
  }

  /** Replaces an action's bindings. If it was held through one that has gone, it is released. */
  setBindings<Name extends keyof Actions & string>(name: Name, bindings: readonly BindingOf<Actions[Name]>[]): void {
    const { kind } = actionNamed(this.#bound, name);
    this.#rebind(new Map(this.#bound).set(name, readDefinition(name, { [kind]: bindings }, [kind])));
  }

  /** Goes back to the bindings that the constructor was given. */
  resetBindings(): void {
    this.#rebind(this.#defaults);
  }

  /** All the bindings, as versioned JSON text. */
  saveBindings(): string {
    return writeBindingsFile(this.#bound);
  }

  /** Loads what `saveBindings` returned. If any of it is wrong, it throws an error that says where, and changes nothing. */
  loadBindings(text: string): void {
    this.#rebind(readBindingsFile(text, this.#defaults));
  }

  /** @internal */
  protected override $teardown(): void {
    this.#removeRoute();
    this.#releaseAll();
    const { runner } = this.#changes.$registry;
    runner.later(() => {
      this.#changes.dispose();
    });
    runner.settle();
  }

  readonly #releaseAll = (): void => {
    this.#held.clear();
    this.#update(true);
  };

  #binds(change: ControlChange | null, onlyKind?: ActionKind): boolean {
    return [...this.#bound.values()].some(
      ({ kind, pushes }) => kind === (onlyKind ?? kind) && pushes.some((push) => change && usesControl(push, change)),
    );
  }

  #valueOf(name: string): Point {
    actionNamed(this.#bound, name);
    return this.#values.get(name) ?? REST;
  }

  #rebind(bound: ReadonlyMap<string, Bound>): void {
    this.#bound = bound;
    this.#update(true);
  }

  /** Callbacks wait their turn, so each hears changes in the order that they happened, even those that a callback makes. */
  #update(synthetic: boolean): void {
    const { runner } = this.#changes.$registry;
    for (const [name, { kind, pushes }] of this.#bound) {
      const sum = this.#held.sum(pushes);
      const old = this.#valueOf(name);
      const value = kind === 'button' ? { x: sum.x >= (old.x ? RELEASE_POINT : PRESS_POINT) ? 1 : 0, y: 0 } : sum;
      if (value.x === old.x && value.y === old.y) continue;
      this.#values.set(name, value);
      const edge = !isActive(old) ? 'onPressed' : isActive(value) ? null : 'onReleased';
      if (edge) (edge === 'onPressed' ? this.#pressed : this.#released).add(name);
      const change = { ...value, synthetic };
      for (const hook of [edge, 'onChanged'] as const)
        if (hook) runner.later(() => this.#changes.dispatchCustomEvent(name, { change, hook }));
    }
    runner.settle();
  }
}

function isActive({ x, y }: Point): boolean {
  return x !== 0 || y !== 0;
}
