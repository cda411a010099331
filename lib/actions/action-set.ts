import { FrameEdges } from '../devices/frame-edges.js';
import type { InputState } from '../devices/input-state.js';
import type { Action, Context, Step } from './action.js';
import { BindingIndex } from './binding-index.js';
import type { HeldControl } from './held-controls.js';

/** @internal The actions of all the maps of one dispatcher. Only those that input concerns are ever visited. */
export class ActionSet {
  /** The oldest first. */
  contexts: readonly Context[] = [];
  /** The seconds of all updates so far. */
  now = 0;
  /** The ids of the controls that bindings have taken. */
  used: ReadonlySet<string> = new Set();
  #index: BindingIndex | null = null;
  /** The actions that are not idle. */
  readonly #busy = new Set<Action>();
  readonly #pressed = new FrameEdges<Action>();
  readonly #released = new FrameEdges<Action>();
  /** The last application that it was in. Its updates go on while the dispatcher hears none. */
  #input: InputState | undefined;
  #updates = 0;
  readonly #calls: (() => void)[] = [];
  #isCalling = false;

  get index(): BindingIndex {
    return (this.#index ??= new BindingIndex(this.contexts));
  }

  get input(): InputState | undefined {
    return this.#input;
  }

  bindingsChanged(): void {
    this.#index = null;
  }

  countUpdatesOf(input: InputState): void {
    this.#catchUp();
    this.#input = input;
    this.#updates = input.$updates;
  }

  wasPressed(action: Action): boolean {
    this.#catchUp();
    return this.#pressed.has(action);
  }

  wasReleased(action: Action): boolean {
    this.#catchUp();
    return this.#released.has(action);
  }

  /** Gives every action the value that these controls make. */
  resolve(controls: readonly HeldControl[], synthetic: boolean): void {
    const { byAction, used } = this.index.match(controls);
    const step = this.#step(synthetic, false);
    this.used = used;
    // Releases come first, so that of two actions which swap a control, only one is ever pressed.
    for (const action of this.#busy) if (!byAction.has(action)) action.follow([], step);
    for (const [action, matches] of byAction) {
      action.follow(matches, step);
      this.#busy.add(action);
    }
    for (const action of this.#busy) if (action.isIdle) this.#busy.delete(action);
  }

  /** An update begins, and sees what its time has caused. */
  tick(seconds: number, inApplication: boolean): void {
    this.now += seconds;
    if (inApplication) this.#catchUp();
    else this.#advance();
    if (this.#busy.size === 0) return;
    const step = this.#step(false, true);
    for (const action of this.#busy) {
      action.tick(step);
      if (action.isIdle) this.#busy.delete(action);
    }
  }

  /** Input has stopped. Without an application no update may follow, so the presses are dropped now. */
  interrupt(): void {
    for (const { actions } of this.contexts) for (const action of actions.values()) action.forget();
    if (!this.#input) for (let twice = 0; twice < 2; twice++) this.#advance();
    this.resolve([], true);
  }

  queue(call: () => void): void {
    this.#calls.push(call);
  }

  /** Callbacks wait their turn, so each hears changes in the order that they happened, even those that a callback makes. */
  runCallbacks(): void {
    if (this.#isCalling || this.#calls.length === 0) return;
    this.#isCalling = true;
    try {
      for (let call; (call = this.#calls.shift());) call();
    } finally {
      this.#isCalling = false;
    }
  }

  #step(synthetic: boolean, isInUpdate: boolean): Step {
    this.#catchUp();
    return {
      now: this.now,
      synthetic,
      emit: (action, hook, change) => {
        const edges = hook === 'onPressed' ? this.#pressed : hook === 'onReleased' ? this.#released : null;
        (isInUpdate ? edges?.seen : edges)?.add(action);
        this.queue(() => {
          action.context.tell(action.name, hook, change);
        });
      },
    };
  }

  #catchUp(): void {
    const updates = this.#input?.$updates ?? 0;
    for (let missed = Math.min(updates - this.#updates, 2); missed > 0; missed--) this.#advance();
    this.#updates = updates;
  }

  #advance(): void {
    this.#pressed.advance();
    this.#released.advance();
  }
}
