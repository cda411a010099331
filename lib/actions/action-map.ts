import { badValue, checkKeys, checkNumber, checkOneOf } from '../core/checks.js';
import { guard } from '../core/errors.js';
import type { Point } from '../core/geometry.js';
import { checkAlive, Ref } from '../core/ref.js';
import { object, refuse } from '../core/schema.js';
import type { RumbleOptions } from '../devices/rumble.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import { EventDispatcher, type AnyDispatcher } from '../dispatch/event-dispatcher.js';
import type { Listener } from '../listeners/listener.js';
import type { RouteHost } from '../listeners/route.js';
import { Action, type ActionCallbacks, type ActionChange, type Context } from './action.js';
import { ActionRoute } from './action-route.js';
import { checkCallbacks, ownerOf, type ActionMapOptions, type BindingOf, type NamesOf } from './action-map-options.js';
import { definitionSchema, kindOf } from './binding-schemas.js';
import { readBindingsFile, writeBindingsFile, type SkippedBinding } from './bindings-file.js';
import type { ActionDefinition, ActionKind, Binding, BindingPart, ButtonBinding, Timing } from './bindings.js';
import { findClashes, type Clash } from './clashes.js';
import type { UsedDevice } from './device-use.js';
import type { InputDevice } from './held-controls.js';
import type { Player } from './player.js';
import { copyOf, isSameData, withBinding } from './rebinding.js';
import { isWithin } from './timing.js';

/**
 * Named actions, bound to keys, the mouse and pads. Actions yield to the UI: if a listener or the focus uses a press, no
 * action fires for it. A map consumes the presses that it uses.
 */
export class ActionMap<
  Actions extends Record<string, ActionDefinition> = Record<string, ActionDefinition>,
> extends Ref {
  /** Is called when `lastDevice` changes, or another kind of pad is used. */
  onDeviceChanged: ((device: InputDevice) => unknown) | undefined;
  /** @internal */
  readonly $route: ActionRoute;
  /** @internal The pad that was used last. */
  $lastPad: UsedDevice | undefined;
  readonly #host: RouteHost;
  readonly #player: Player | undefined;
  readonly #actions = new Map<string, Action>();
  readonly #context: Context;
  readonly #changes: EventDispatcher<Record<string, { change: ActionChange; hook: keyof ActionCallbacks }>>;
  #lastDevice: InputDevice;
  /** The loaded entries of actions that this map lacks. */
  #unknownEntries: ReadonlyMap<string, unknown> = new Map();

  constructor(dispatcher: AnyDispatcher, actions: Actions, options: ActionMapOptions = {}) {
    super();
    const host = (this.#host = checkDispatcher(dispatcher));
    checkKeys('An ActionMap', options, ['enabled', 'priority', 'player', 'pad', 'initialDevice', 'onDeviceChanged']);
    const { enabled = true, priority = 0, initialDevice = 'keyboard', onDeviceChanged } = options;
    checkCallbacks({ onDeviceChanged });
    this.#lastDevice = checkOneOf('initialDevice', initialDevice, ['keyboard', 'mouse', 'touch', 'pad']);
    this.onDeviceChanged = onDeviceChanged;
    this.#changes = new EventDispatcher({ onError: host.report });
    this.#context = {
      actions: this.#actions,
      enabled: checkFlag(enabled),
      priority: checkNumber('priority', priority),
      owns: ownerOf(options),
      tell: (name, hook, change) => this.#changes.dispatchCustomEvent(name, { change, hook }),
      deviceUsed: (used) => {
        if (this.#changeDevice(used))
          this.$route.actions.queue(() => guard(() => this.onDeviceChanged?.(used.device), host.report));
      },
      dispose: this.dispose.bind(this),
    };
    object(actions, 'The actions');
    const checkDefinition = definitionSchema();
    for (const [name, given] of Object.entries<ActionDefinition>(actions)) {
      checkDefinition(given, name);
      const definition = copyOf(given) as Timing & Partial<Record<ActionKind, readonly Binding[]>>;
      const kind = kindOf(definition);
      this.#actions.set(name, new Action(this.#context, name, kind, definition, definition[kind] ?? []));
    }
    this.$route = host.use(ActionRoute);
    this.#player = options.player;
    const used = this.$route.lastDeviceOf(this.#context) ?? this.#player?.$device;
    if (used) this.#changeDevice(used);
    this.$route.add(this.#context);
  }

  /** A disabled map releases its actions, and leaves its controls to the other maps. */
  get enabled(): boolean {
    return this.#context.enabled;
  }
  set enabled(value: boolean) {
    if (checkFlag(value) === this.enabled) return;
    this.#context.enabled = value;
    for (const action of this.#actions.values()) action.forget();
    this.$route.reconfigure(this.#actions.values());
  }

  /** Of the dispatcher's enabled maps that bind a control, the one with the highest priority gets it. Of equals, the oldest. */
  get priority(): number {
    return this.#context.priority;
  }
  set priority(value: number) {
    this.#context.priority = checkNumber('priority', value);
    this.$route.reconfigure([]);
  }

  /** Which of the map's devices was used last, for prompts. */
  get lastDevice(): InputDevice {
    return this.#lastDevice;
  }

  /** Whether a button is down, or an axis or a vector is off its rest. */
  isPressed(name: keyof Actions & string): boolean {
    return this.$action(name).isActive;
  }

  /** Whether it was pressed, or repeated, since the last update. Exactly one update sees each press, however short. */
  wasPressed(name: keyof Actions & string): boolean {
    return this.$route.actions.wasPressed(this.$action(name));
  }

  wasReleased(name: keyof Actions & string): boolean {
    return this.$route.actions.wasReleased(this.$action(name));
  }

  /** From 0 to 1, how much of a button's `hold` has passed. */
  progress(name: NamesOf<Actions, 'button'>): number {
    return this.$action(name).progress(this.$route.actions.now);
  }

  /** True once for each press, if it is asked within the button's `buffer` or in the update that sees the press. */
  consume(name: NamesOf<Actions, 'button'>): boolean {
    const action = this.$action(name);
    const { bufferedAt, timing } = action;
    action.bufferedAt = null;
    if (bufferedAt === null) return false;
    return this.wasPressed(name) || isWithin(this.$route.actions.now - bufferedAt, timing.buffer ?? 0);
  }

  /** From -1 to 1, times the binding's `scale`. The pixels of a wheel or a mouse are added to that. */
  axis(name: NamesOf<Actions, 'axis'>): number {
    return this.$action(name).value.x;
  }

  /** At most 1 long, times the binding's `scale`, with y pointing down. The pixels of a mouse are added to that. */
  vector(name: NamesOf<Actions, 'vector'>): Point {
    return { ...this.$action(name).value };
  }

  /** Hears an action as it changes, until the signal aborts or the returned listener is disposed. */
  listen(name: keyof Actions & string, callbacks: ActionCallbacks, options?: { signal?: AbortSignal }): Listener {
    checkAlive(this);
    this.$action(name);
    checkKeys('A listen', callbacks, ['onPressed', 'onReleased', 'onChanged']);
    checkKeys('A listen', options, ['signal']);
    const { onPressed, onReleased, onChanged } = Object(callbacks) as ActionCallbacks;
    if (!(onPressed ?? onReleased ?? onChanged))
      refuse('callbacks', callbacks, 'an object with onPressed, onReleased or onChanged');
    checkCallbacks({ onPressed, onReleased, onChanged });
    return this.#changes.addCustomEventListener<string>(
      name,
      ({ userData: { change, hook } }) => callbacks[hook]?.(change),
      options,
    );
  }

  /** Shakes the player's pad, or else the pad that is in use. Returns false if there is none that can shake. */
  rumble(options?: RumbleOptions): boolean {
    const pad = this.#player ? this.#player.pad : this.#lastDevice === 'pad' ? this.$lastPad?.pad : null;
    const window = this.#host.layer?.application?.window ?? this.#host.feedback;
    // No pad is in slot -1, so the window only checks the options.
    return window?.rumble?.(pad ?? -1, options) ?? false;
  }

  /** A copy of an action's bindings. */
  getBindings<Name extends keyof Actions & string>(name: Name): BindingOf<Actions[Name]>[] {
    return copyOf(this.$action(name).bindings) as BindingOf<Actions[Name]>[];
  }

  /** Replaces an action's bindings. If it was held through one that has gone, it is released. */
  setBindings<Name extends keyof Actions & string>(name: Name, bindings: readonly BindingOf<Actions[Name]>[]): void {
    const action = this.$action(name);
    definitionSchema()({ [action.kind]: bindings }, name);
    this.#rebind([action], () => copyOf(bindings));
  }

  /** A copy of one of a button's bindings, or of one part of another action's. Undefined if no control or chord is there. */
  getControl(name: keyof Actions & string, index: number, part?: BindingPart): ButtonBinding | undefined {
    const { kind, bindings } = this.$action(name);
    const binding = bindings[index] as (ButtonBinding & Partial<Record<BindingPart, ButtonBinding>>) | undefined;
    const control = part ? binding?.[part] : kind === 'button' ? binding : undefined;
    return control && copyOf(control);
  }

  /** Replaces one of an action's bindings. The index after the last adds one. */
  replaceBinding<Name extends keyof Actions & string>(
    name: Name,
    index: number,
    binding: BindingOf<Actions[Name]>,
  ): void;
  /** Replaces one part, such as `'up'`, of an axis's or a vector's binding. */
  replaceBinding(name: keyof Actions & string, index: number, binding: ButtonBinding, part?: BindingPart): void;
  replaceBinding(name: keyof Actions & string, index: number, binding: Binding, part?: BindingPart): void {
    this.setBindings(name, withBinding(this.$action(name).bindings, index, binding, part) as never[]);
  }

  /** The places where this map already binds a control or a chord. */
  clashes(binding: ButtonBinding): Clash<keyof Actions & string>[] {
    return findClashes(this.#actions.values(), binding, this.$route.actions.input?.$typedKeys);
  }

  /** Gives one action, or all of them, the bindings that the constructor was given. */
  resetBindings(name?: keyof Actions & string): void {
    this.#rebind(name === undefined ? [...this.#actions.values()] : [this.$action(name)], ({ defaults }) => defaults);
  }

  /** JSON text of the bindings that differ from the defaults, and of loaded ones for actions that this map lacks. */
  saveBindings(): string {
    const entries = new Map(this.#unknownEntries);
    for (const { name, kind, bindings, defaults } of this.#actions.values())
      if (!isSameData(bindings, defaults)) entries.set(name, { [kind]: bindings });
    return writeBindingsFile(entries);
  }

  /**
   * Loads what `saveBindings` returned. The actions that it leaves out get their defaults. If the text as a whole is wrong
   * or too large, this throws and changes nothing.
   * @returns What it could not use.
   */
  loadBindings(text: string): SkippedBinding[] {
    const { known, unknown, skipped } = readBindingsFile(text, (name) => this.#actions.get(name)?.kind);
    this.#unknownEntries = unknown;
    this.#rebind([...this.#actions.values()], ({ name, defaults }) => known.get(name) ?? defaults);
    return skipped;
  }

  /** @internal */
  $action(name: string): Action {
    return this.#actions.get(name) ?? refuse('The action', name, `one of ${[...this.#actions.keys()].join(', ')}`);
  }

  /** @internal */
  protected override $teardown(): void {
    for (const action of this.#actions.values()) action.forget();
    this.$route.remove(this.#context);
    // The releases may still be waiting for a callback to return.
    this.$route.actions.queue(this.#changes.dispose.bind(this.#changes));
    this.$route.actions.runCallbacks();
  }

  /** Returns whether the prompts change. */
  #changeDevice(used: UsedDevice): boolean {
    const isChange = used.device !== this.#lastDevice || (used.device === 'pad' && used.name !== this.$lastPad?.name);
    this.#lastDevice = used.device;
    if (used.device === 'pad') this.$lastPad = used;
    return isChange;
  }

  #rebind(actions: readonly Action[], bindingsFor: (action: Action) => readonly Binding[]): void {
    for (const action of actions) action.bind(bindingsFor(action));
    this.$route.reconfigure(actions);
  }
}

function checkFlag(enabled: boolean): boolean {
  if (typeof enabled !== 'boolean') throw badValue('enabled', enabled, 'true or false');
  return enabled;
}
