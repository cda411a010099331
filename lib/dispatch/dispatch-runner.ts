import { report, reportUncaught, type ErrorHandler } from '../core/errors.js';
import { letGo, type Ref } from '../core/ref.js';
import { HALTED, HANDLED } from '../events/event-base.js';
import type { GameEvent } from '../events/game-event.js';
import type { SceneObserver } from '../scene/running-scene.js';
import type { ListenerVector } from './listener-vector.js';
import type { Registration } from './registration.js';

const MAX_NESTING = 200;
const STOPPED = HANDLED | HALTED;

/** Finds the listener that a hit test selects. It joins the walk of a vector, at its own place in the order. */
export interface Picker {
  pick(event: GameEvent): Registration | null;
  /** Calls the picked listener if its turn comes before `next`. Returns it if it has still to be called. */
  offer(picked: Registration, next: Registration | null, event: GameEvent): Registration | null;
}

/** Watches a dispatcher at work. Calls nest as dispatches do. */
export interface DispatchProbe {
  added(registration: Registration): void;
  eventStarted(event: GameEvent): void;
  eventEnded(event: GameEvent): void;
  listenerStarted(registration: Registration, event: GameEvent): void;
  listenerEnded(registration: Registration, event: GameEvent): void;
  failed(error: unknown): void;
}

/** Calls listeners, contains what they throw, and holds back changes until the outermost dispatch ends. */
export class DispatchRunner implements SceneObserver {
  depth = 0;
  onError: ErrorHandler = reportUncaught;
  probe: DispatchProbe | null = null;
  /** The events of a chain that nested too deep, gathered while it unwinds. No dispatch starts meanwhile. */
  runaway: Set<string> | null = null;
  #deferred: (() => void)[] = [];
  #settling = false;
  #reportingRunaway = false;

  /** Opens a dispatch, which `leave` must close. Returns false, and opens nothing, if the chain has run away. */
  enter(event: GameEvent): boolean {
    if (this.depth >= MAX_NESTING || this.runaway !== null) {
      this.runaway ??= new Set();
      return false;
    }
    this.#open(event);
    return true;
  }

  leave(event: GameEvent): void {
    event.$target = null;
    this.depth--;
    this.probe?.eventEnded(event);
    if (this.runaway !== null) this.#unwind(this.runaway, event);
    if (this.#deferred.length > 0) this.settle();
  }

  isStopped(event: GameEvent): boolean {
    return (event.$state & STOPPED) !== 0 || this.runaway !== null;
  }

  /** Offers an event that is not yet stopped to a vector's listeners, in the order that they have now, until it is. */
  walk(vector: ListenerVector | undefined, event: GameEvent, picker: Picker | null): void {
    let guest = picker?.pick(event);
    if (vector !== undefined) {
      const { order } = vector;
      vector.walkers++;
      for (let entry = vector.first; entry !== null;) {
        if (guest && entry.hears) {
          guest = picker?.offer(guest, entry, event);
          if (this.isStopped(event)) break;
        }
        // eslint-disable-next-line @typescript-eslint/no-unnecessary-boolean-literal-compare -- faster than truthiness
        if (entry.hears === true && this.#stopsAt(entry, event)) break;
        entry = vector.order === order ? entry.following : (order.frozen?.get(entry) ?? null);
      }
      if (vector.order === order) vector.walkers--;
    }
    if (guest) picker?.offer(guest, null, event);
  }

  /** Calls one listener, or `action` in its name. It never throws. */
  call(registration: Registration, event: GameEvent, action?: (event: GameEvent) => void): void {
    const { probe } = this;
    event.$target = registration.node;
    try {
      probe?.listenerStarted(registration, event);
      if (action) action(event);
      else registration.listener.$receive(event, registration);
    } catch (error) {
      this.report(error);
    }
    probe?.listenerEnded(registration, event);
  }

  /** Tells one listener that something it was following has ended. Nothing can refuse this, not even a runaway chain. */
  notify(registration: Registration, event: GameEvent, action?: (event: GameEvent) => void): void {
    this.#open(event);
    this.call(registration, event, action);
    this.leave(event);
  }

  report(error: unknown): void {
    this.probe?.failed(error);
    report(this.onError, error);
  }

  /** Queues a task for `settle`. */
  later(task: () => void): void {
    this.#deferred.push(task);
  }

  /** Runs what was held back, in order, unless a dispatch is still running. */
  settle(): void {
    if (this.depth > 0 || this.#settling || this.#deferred.length === 0) return;
    this.#settling = true;
    for (const task of this.#deferred) {
      try {
        task();
      } catch (error) {
        this.report(error);
      }
    }
    this.#deferred = [];
    this.#settling = false;
  }

  /** Makes several changes before users' code sees any of them. */
  batch(changes: () => void): void {
    this.depth++;
    try {
      changes();
    } finally {
      this.depth--;
      this.settle();
    }
  }

  release(ref: Ref): void {
    if (this.depth === 0 && this.#deferred.length === 0 && ref.$count > 1) {
      ref.release();
      return;
    }
    this.later(() => {
      letGo(ref);
    });
    this.settle();
  }

  /** Calls one listener of a walk, and returns whether the walk ends there. */
  #stopsAt(entry: Registration, event: GameEvent): boolean {
    const { callback } = entry;
    if (callback === null || this.probe !== null) {
      this.call(entry, event);
      return this.isStopped(event);
    }
    // Only messages come this way. V8 reads an event several times slower in code that has met more than four classes.
    event.$target = entry.node;
    try {
      callback(event);
    } catch (error) {
      this.report(error);
    }
    return (event.$state & STOPPED) !== 0 || this.runaway !== null;
  }

  #open(event: GameEvent): void {
    this.depth++;
    this.probe?.eventStarted(event);
  }

  #unwind(names: Set<string>, event: GameEvent): void {
    names.add(event.type === 'custom' ? `"${event.eventName}"` : event.type);
    if (this.depth > 0) return;
    this.runaway = null;
    const list = [...names].reverse().join(', ');
    const error = new RangeError(
      `Dispatches of ${list} nested over ${MAX_NESTING} deep. Break the cycle, or queue one of them.`,
    );
    // If onError itself starts the chain, telling it again would never end.
    if (this.#reportingRunaway) reportUncaught(error);
    else {
      this.#reportingRunaway = true;
      this.report(error);
      this.#reportingRunaway = false;
    }
  }
}
