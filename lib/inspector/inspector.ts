import { Application } from '../app/application.js';
import { badValue, checkKeys } from '../core/checks.js';
import { guard, reportUncaught } from '../core/errors.js';
import { checkAlive, Ref } from '../core/ref.js';
import { checkInstance } from '../core/usable.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import { EventDispatcher, type AnyDispatcher } from '../dispatch/event-dispatcher.js';
import { Hooks } from './hooks.js';
import { Sites } from './labels.js';
import { leakReportOf, type LeakReport } from './leak-report.js';
import type { TracedEvent } from './reasons.js';
import type { Trace } from './trace.js';
import { Tracer } from './tracer.js';

const STREAMS = /^(app.*|.*Moved|acceleration|drag|dragOver|pointerMove|pinch)$/;

export interface InspectorOptions {
  /** How many of the latest traces to keep. Default 100. */
  limit?: number;
  /** Which events to trace. By default all but those that come many times a second: frames, moves and acceleration. */
  filter?: (event: TracedEvent) => boolean;
  /** Gets each trace when its event has ended. */
  onTrace?: (trace: Trace) => void;
}

/** Records who heard each event, and why the others did not. It watches from its creation until `dispose()`. */
export class Inspector extends Ref {
  /** @internal */
  readonly $hooks: Hooks;
  readonly #sites = new Sites();
  readonly #traces: Trace[] = [];
  #lastPress: Trace | null = null;

  /** An application's `DispatcherLayer`s are watched while they are in its stack. */
  constructor(subject: Application | AnyDispatcher, options: InspectorOptions = {}) {
    super();
    checkKeys('An inspector', options, ['limit', 'filter', 'onTrace']);
    const { limit = 100, filter = (event: TracedEvent) => !STREAMS.test(event.type), onTrace } = options;
    const app = subject instanceof Application ? subject : null;
    const Kind = 'layers' in Object(subject) ? Application : EventDispatcher;
    checkInstance('What to inspect', subject, Kind, 'an Application or an EventDispatcher');
    if (!(Number.isInteger(limit) && limit >= 0)) throw badValue('limit', limit, 'a whole number from 0 up');
    for (const [name, callback] of Object.entries({ filter, onTrace }))
      if (callback !== undefined && typeof callback !== 'function') throw badValue(name, callback, 'a function');
    const keep = (trace: Trace): void => {
      if (this.#traces.push(trace) > limit) this.#traces.shift();
      if (trace.type === 'touchBegan' || trace.type === 'mouseButtonPressed') this.#lastPress = trace;
      guard(() => onTrace?.(trace), reportUncaught);
    };
    const tracer = new Tracer(this.#sites, (event) => guard(() => filter(event), reportUncaught) ?? false, keep);
    this.$hooks = new Hooks(app, tracer, this.#sites);
    if (!app) this.watch(subject as AnyDispatcher);
  }

  /** The latest traces, oldest first. An event that another caused is inside that one's trace. */
  get traces(): Trace[] {
    return [...this.#traces];
  }

  /** The latest press of a finger or a mouse button, however many events have followed: the answer to "who took my tap?". */
  get lastPress(): Trace | null {
    return this.#lastPress;
  }

  /** Also watches a dispatcher that is in no layer, or not yet, until `dispose()`. */
  watch(dispatcher: AnyDispatcher): void {
    checkAlive(this);
    checkDispatcher(dispatcher);
    this.$hooks.watch(dispatcher);
  }

  /** Forgets the traces so far. */
  clear(): void {
    this.#traces.length = 0;
    this.#lastPress = null;
  }

  /** The listeners that the watched dispatchers hold now, with where each was added. */
  leakReport(): LeakReport {
    return leakReportOf(this.$hooks.listeners, this.#sites);
  }

  /** @internal */
  protected override $teardown(): void {
    this.$hooks.remove();
  }
}
