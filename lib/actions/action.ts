import type { Point } from '../core/geometry.js';
import type { ActionKind, Binding, Timing } from './bindings.js';
import type { UsedDevice } from './device-use.js';
import type { Source } from './held-controls.js';
import { pushesOf, type Push } from './pushes.js';
import { afterChange, endsSingleTap, progressOf, repeatsOf, UNTOUCHED } from './timing.js';

/** An action's new value. A button's or an axis's is `x`. */
export interface ActionChange extends Point {
  /** True when the player did not do it, as after a blur or a rebinding. */
  readonly synthetic: boolean;
  /** True for the presses that a held button repeats. */
  readonly repeat: boolean;
}

export interface ActionCallbacks {
  /** A button went down or repeated, or an axis or a vector left its rest. */
  onPressed?: (change: ActionChange) => unknown;
  /** The last control that held it was let go. */
  onReleased?: (change: ActionChange) => unknown;
  /** Any change of value, the first press and the release included. */
  onChanged?: (change: ActionChange) => unknown;
}

/** @internal An action map, as its dispatcher's route sees it. */
export interface Context {
  readonly actions: ReadonlyMap<string, Action>;
  enabled: boolean;
  priority: number;
  owns(source: Source): boolean;
  /** Runs the callbacks of one action. */
  tell(name: string, hook: keyof ActionCallbacks, change: ActionChange): void;
  /** The player has used one of the map's devices. */
  deviceUsed(used: UsedDevice): void;
  dispose(): void;
}

/** @internal A push whose controls are all held. */
export interface Match {
  readonly push: Push;
  /** That of the weakest control. */
  readonly strength: number;
  readonly isPressed: boolean;
  readonly isFresh: boolean;
  readonly isCovered: boolean;
  /** For the wheel or the mouse, how much this one event adds to an axis. */
  readonly motion: number | undefined;
}

/** @internal One recalculation of the actions. */
export interface Step {
  /** The seconds of all updates so far. */
  readonly now: number;
  readonly synthetic: boolean;
  readonly emit: (action: Action, hook: keyof ActionCallbacks, change: ActionChange) => void;
}

const REST: Point = { x: 0, y: 0 };

/** @internal One action's bindings and present value. */
export class Action {
  readonly context: Context;
  readonly name: string;
  readonly kind: ActionKind;
  readonly timing: Timing;
  readonly defaults: readonly Binding[];
  bindings: readonly Binding[] = [];
  pushes: readonly Push[] = [];
  /** The stamp of when it was last bound or enabled. Only a later press can fire a button. */
  boundAt = 0;
  value = REST;
  /** When the press that `consume` has yet to take happened. */
  bufferedAt: number | null = null;
  /** The ids of the pushes that hold a button down. Each began with a fresh press. */
  #holders: readonly string[] = [];
  #history = UNTOUCHED;
  #repeats = 0;
  #isCovered = false;
  /** The parts of an axis's or a vector's value: the held controls, and the motion before and since the last update. */
  #held = REST;
  #motion = REST;
  #nextMotion = REST;

  constructor(context: Context, name: string, kind: ActionKind, timing: Timing, defaults: readonly Binding[]) {
    this.context = context;
    this.name = name;
    this.kind = kind;
    this.timing = timing;
    this.defaults = defaults;
    this.bind(defaults);
  }

  get isActive(): boolean {
    return !isRest(this.value);
  }

  /** Whether nothing can change it but new input. */
  get isIdle(): boolean {
    return !this.isActive && !this.#history.isDown && [this.#held, this.#motion, this.#nextMotion].every(isRest);
  }

  bind(bindings: readonly Binding[]): void {
    this.bindings = bindings;
    this.pushes = pushesOf(this.kind, bindings);
  }

  /** A button that is down when a modal opens stays down until it is let go. */
  outlastsCover(push: Push): boolean {
    return this.isActive && this.#holders.includes(push.id);
  }

  progress(now: number): number {
    return progressOf(this.timing, this.#history, now);
  }

  /** Takes the value that its matches give now. */
  follow(matches: readonly Match[], step: Step): void {
    if (this.kind === 'button') this.#followButton(matches, step);
    else {
      for (const { push, motion } of matches) if (motion) this.#nextMotion = add(this.#nextMotion, push, motion);
      this.#held = sumOf(matches.filter(({ motion }) => motion === undefined));
      this.#set(add(this.#held, this.#motion), step);
    }
  }

  /** An update begins. */
  tick(step: Step): void {
    if (this.kind !== 'button') {
      [this.#motion, this.#nextMotion] = [this.#nextMotion, REST];
      this.#set(add(this.#held, this.#motion), step);
    } else if (!this.isActive) this.#setButton(this.progress(step.now) === 1, step);
    else {
      const repeats = repeatsOf(this.timing, this.#history, step.now);
      if (repeats > this.#repeats && !this.#isCovered) this.#emit('onPressed', step, true);
      this.#repeats = repeats;
    }
  }

  /** Forgets the input that is waiting to count: taps, motion and a buffered press. */
  forget(): void {
    this.#motion = this.#nextMotion = REST;
    this.#history = { ...this.#history, taps: 0 };
    this.bufferedAt = null;
  }

  #followButton(matches: readonly Match[], step: Step): void {
    const holding = matches.filter(
      ({ push, isPressed, isFresh }) => isPressed && (isFresh || this.#holders.includes(push.id)),
    );
    this.#holders = holding.map(({ push }) => push.id);
    this.#isCovered = holding.every(({ isCovered }) => isCovered);
    if (holding.length > 0 === this.#history.isDown) return;
    this.#history = step.synthetic ? UNTOUCHED : afterChange(this.timing, this.#history, step.now);
    this.#repeats = 0;
    if (endsSingleTap(this.timing, this.#history)) this.#setButton(true, step);
    this.#setButton(this.progress(step.now) === 1, step);
  }

  #setButton(isPressed: boolean, step: Step): void {
    this.#set({ x: Number(isPressed), y: 0 }, step);
  }

  #set(value: Point, step: Step): void {
    if (value.x === this.value.x && value.y === this.value.y) return;
    const wasActive = this.isActive;
    this.value = value;
    if (wasActive !== this.isActive) this.#emit(wasActive ? 'onReleased' : 'onPressed', step);
    this.#emit('onChanged', step);
  }

  #emit(hook: keyof ActionCallbacks, { now, synthetic, emit }: Step, repeat = false): void {
    if (hook === 'onPressed') this.bufferedAt = now;
    emit(this, hook, { x: this.value.x, y: this.value.y, synthetic, repeat });
  }
}

/** The strongest push each way counts, and a diagonal is no faster than a straight line. */
function sumOf(matches: readonly Match[]): Point {
  if (matches.length === 0) return REST;
  const strongest = (axis: 'x' | 'y', sign: number): number =>
    Math.max(0, ...matches.map(({ push, strength }) => sign * push[axis] * strength));
  const x = strongest('x', 1) - strongest('x', -1);
  const y = strongest('y', 1) - strongest('y', -1);
  const longest = Math.max(...matches.map(({ push }) => Math.hypot(push.x, push.y)));
  const length = Math.hypot(x, y);
  return length > longest ? { x: (x / length) * longest, y: (y / length) * longest } : { x, y };
}

function add(a: Point, b: Point, times = 1): Point {
  return { x: a.x + b.x * times, y: a.y + b.y * times };
}

function isRest({ x, y }: Point): boolean {
  return x === 0 && y === 0;
}
