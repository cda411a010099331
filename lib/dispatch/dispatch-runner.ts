import { guard, report, reportUncaught, watchRejection, type ErrorHandler } from '../core/errors.js';
import { letGo, type Ref } from '../core/ref.js';
import { HALTED, HANDLED, type EventBase } from '../events/event-base.js';
import { EventCustom } from '../events/event-custom.js';
import type { DispatchObserver } from '../listeners/observer.js';
import type { Registration } from '../listeners/registration.js';
import type { SceneObserver } from '../scene/running-scene.js';

const MAX_NESTING = 200;
const STOPPED = HANDLED | HALTED;

/** Calls listeners, contains what they throw, and holds back changes until the outermost dispatch ends. */
export class DispatchRunner implements SceneObserver {
  depth = 0;
  onError: ErrorHandler = reportUncaught;
  /** The array is replaced, never changed, so an observer that leaves during a call makes no other miss it. */
  observers: readonly DispatchObserver[] = [];
  /** The events of a chain that nested too deep, gathered while it unwinds. No dispatch starts meanwhile. */
  runaway: Set<string> | null = null;
  #deferred: (() => void)[] = [];
  #settling = false;
  #reportingRunaway = false;

  /** @returns A function that stops the observer. */
  observe(observer: DispatchObserver): () => void {
    this.observers = [...this.observers, observer];
    return () => {
      this.observers = this.observers.filter((other) => other !== observer);
    };
  }

  /** Opens a dispatch, which `leave` must close. Returns false, and opens nothing, if the chain has run away. */
  enter(event: EventBase): boolean {
    if (this.depth >= MAX_NESTING || this.runaway !== null) return this.#refuse();
    this.depth++;
    if (this.observers.length > 0) this.#tell('eventStarted', event);
    return true;
  }

  leave(event: EventBase): void {
    this.depth--;
    if (this.observers.length > 0) this.#tell('eventEnded', event);
    if (this.runaway !== null) this.#unwind(this.runaway, event);
    if (this.#deferred.length > 0) this.settle();
  }

  isStopped(event: EventBase): boolean {
    return (event.$state & STOPPED) !== 0 || this.runaway !== null;
  }

  /** Calls one listener, or `action` in its name. It never throws. */
  call(registration: Registration, event: EventBase, action?: () => unknown): void {
    try {
      event.$target = registration.node;
      for (const observer of this.observers) observer.listenerStarted?.(registration, event);
      watchRejection(action ? action() : registration.listener.$receive(event, registration), this.report);
    } catch (error) {
      this.report(error);
    }
    for (const observer of this.observers) observer.listenerEnded?.(registration, event);
  }

  /** Gives one listener an event of its own, such as a cancel. Nothing can refuse this, not even a runaway chain. */
  notify(registration: Registration, event: EventBase, action?: () => unknown): void {
    this.depth++;
    this.#tell('eventStarted', event);
    this.call(registration, event, action);
    // The event is the listener's own, and a store may have frozen it.
    Reflect.set(event, '$target', null);
    this.leave(event);
  }

  readonly report = (error: unknown): void => {
    for (const observer of this.observers) observer.failed?.(error);
    report(this.onError, error);
  };

  /** Queues a task for `settle`. */
  later(task: () => void): void {
    this.#deferred.push(task);
  }

  /** Runs what was held back, in order, unless a dispatch is still running. */
  settle(): void {
    if (this.depth > 0 || this.#settling || this.#deferred.length === 0) return;
    this.#settling = true;
    for (const task of this.#deferred) guard(task, this.report);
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
      ref.$release();
      return;
    }
    this.later(() => {
      letGo(ref, this.report);
    });
    this.settle();
  }

  // This and the next are apart from `enter` and `leave` so that those stay small enough for V8 to inline.
  #refuse(): false {
    this.runaway ??= new Set();
    return false;
  }

  #tell(hook: 'eventStarted' | 'eventEnded', event: EventBase): void {
    for (const observer of this.observers) observer[hook]?.(event);
  }

  #unwind(names: Set<string>, event: EventBase): void {
    names.add(event instanceof EventCustom ? `"${String(event.eventName)}"` : event.type);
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
