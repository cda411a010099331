import type { AppObserver } from '../app/app-observer.js';
import type { Application } from '../app/application.js';
import { DispatcherLayer } from '../app/dispatcher-layer.js';
import type { DispatchProbe } from '../dispatch/dispatch-runner.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import { EventTouch } from '../events/event-touch.js';
import type { TouchPoint } from '../events/touch-point.js';
import type { Sites } from './labels.js';
import type { Tracer } from './tracer.js';

/** Everything that an inspector changes in what it watches, and the way to undo it. */
export class Hooks {
  readonly #app: Application | null;
  readonly #tracer: Tracer;
  readonly #sites: Sites;
  readonly #watched = new Set<AnyDispatcher>();
  readonly #hooked = new Set<AnyDispatcher>();
  /** The stack as it was when the probes last followed it. */
  #layers: unknown = null;
  #fingers: ReadonlyMap<number, TouchPoint> | null = null;

  readonly #observer: AppObserver = {
    eventStarted: (event) => {
      this.#tracer.appStarted(event, this.#app?.layers.$layers ?? []);
    },
    eventEnded: (event) => {
      this.#tracer.appEnded(event);
      this.#follow();
    },
    layerStarted: (layer, event) => {
      this.#tracer.layerStarted(layer, event);
    },
    layerEnded: (_layer, event) => {
      this.#tracer.layerEnded(event);
    },
    failed: (error) => {
      this.#tracer.failed(error);
    },
  };

  constructor(app: Application | null, tracer: Tracer, sites: Sites) {
    this.#app = app;
    this.#tracer = tracer;
    this.#sites = sites;
    if (!app) return;
    const { layers } = app;
    if (Object.hasOwn(layers, '$walk')) throw taken('application');
    for (const dispatcher of this.dispatchers) checkFree(dispatcher);
    const walk = layers.$walk.bind(layers);
    // Every push and pop runs its hooks through here, so the listeners that `onAttach` adds get their sites.
    layers.$walk = (action) => {
      this.#hookStack();
      walk(action);
      this.#follow();
    };
    app.$observers.push(this.#observer);
    this.#follow();
  }

  /** Those of the layers from the top down, and then the others. */
  get dispatchers(): AnyDispatcher[] {
    const layers = this.#app?.layers.$layers.toReversed() ?? [];
    const stacked = layers.flatMap((layer) =>
      layer instanceof DispatcherLayer ? (layer as DispatcherLayer).dispatcher : [],
    );
    return [...new Set<AnyDispatcher>([...stacked, ...this.#watched])];
  }

  get fingers(): TouchPoint[] {
    return this.#app?.input.touches ?? [...(this.#fingers?.values() ?? [])];
  }

  watch(dispatcher: AnyDispatcher): void {
    if (!this.#hooked.has(dispatcher)) checkFree(dispatcher);
    this.#watched.add(dispatcher);
    this.#hook(dispatcher);
  }

  remove(): void {
    for (const dispatcher of this.#hooked) this.#unhook(dispatcher);
    this.#watched.clear();
    this.#fingers = this.#layers = null;
    if (!this.#app) return;
    const { $observers: observers, layers } = this.#app;
    observers.splice(observers.indexOf(this.#observer), 1);
    Reflect.deleteProperty(layers, '$walk');
  }

  #hookStack(): void {
    if (this.#layers !== this.#app?.layers.$layers) for (const dispatcher of this.dispatchers) this.#hook(dispatcher);
  }

  /** A popped dispatcher keeps its probe until the event has ended, so that every start has its end. */
  #follow(): void {
    const app = this.#app;
    if (!app || this.#layers === app.layers.$layers || !this.#tracer.isIdle) return;
    if (!app.$observers.includes(this.#observer)) return;
    this.#hookStack();
    this.#layers = app.layers.$layers;
    const current = this.dispatchers;
    for (const dispatcher of this.#hooked) if (!current.includes(dispatcher)) this.#unhook(dispatcher);
  }

  #hook(dispatcher: AnyDispatcher): void {
    const registry = dispatcher.$registry;
    if (registry.runner.probe) return;
    const tracer = this.#tracer;
    this.#hooked.add(dispatcher);
    registry.runner.probe = {
      added: this.#sites.record.bind(this.#sites),
      eventStarted: (event) => {
        if (event instanceof EventTouch) this.#fingers = event.$down ?? this.#fingers;
        tracer.dispatchStarted(registry, event);
      },
      eventEnded: tracer.dispatchEnded.bind(tracer, registry),
      listenerStarted: tracer.callStarted.bind(tracer),
      listenerEnded: tracer.callEnded.bind(tracer),
      failed: tracer.failed.bind(tracer),
    } satisfies DispatchProbe;
  }

  #unhook(dispatcher: AnyDispatcher): void {
    this.#hooked.delete(dispatcher);
    dispatcher.$registry.runner.probe = null;
  }
}

function checkFree(dispatcher: AnyDispatcher): void {
  if (dispatcher.$registry.runner.probe) throw taken('dispatcher');
}

function taken(what: string): Error {
  return new Error(`The ${what} already has an inspector. Use that one, or dispose() it first.`);
}
