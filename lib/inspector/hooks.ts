import type { AppObserver } from '../app/app-observer.js';
import type { Application } from '../app/application.js';
import { DispatcherLayer } from '../app/dispatcher-layer.js';
import type { Layer } from '../app/layer.js';
import type { DispatchProbe } from '../dispatch/dispatch-runner.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import type { TouchPoint } from '../events/touch-point.js';
import type { Sites } from './labels.js';
import type { Tracer } from './tracer.js';

/** Connects a tracer to an application and to the dispatchers that come and go in it, until `remove()`. */
export class Hooks implements AppObserver {
  readonly #app: Application | null;
  readonly #tracer: Tracer;
  readonly #sites: Sites;
  readonly #watched = new Set<AnyDispatcher>();
  readonly #hooked = new Set<AnyDispatcher>();
  /** A hooked dispatcher may have left the stack. */
  #isStale = false;
  #fingers: ReadonlyMap<number, TouchPoint> | null = null;

  constructor(app: Application | null, tracer: Tracer, sites: Sites) {
    this.#app = app;
    this.#tracer = tracer;
    this.#sites = sites;
    if (!app) return;
    const { $observers: observers } = app.layers;
    if ([...observers].some((observer) => observer instanceof Hooks)) throw taken('application');
    for (const dispatcher of this.dispatchers) checkFree(dispatcher);
    observers.add(this);
    this.stackChanged();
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
    this.#fingers = null;
    this.#app?.layers.$observers.delete(this);
  }

  eventStarted(event: GameEvent): void {
    this.#tracer.appStarted(event, this.#app?.layers.$layers ?? []);
  }

  eventEnded(event: GameEvent): void {
    this.#tracer.appEnded(event);
    this.#unhookPopped();
  }

  layerStarted(layer: Layer, event: GameEvent): void {
    this.#tracer.layerStarted(layer, event);
  }

  layerEnded(_layer: Layer, event: GameEvent): void {
    this.#tracer.layerEnded(event);
  }

  stackChanged(): void {
    for (const dispatcher of this.dispatchers) this.#hook(dispatcher);
    this.#isStale = true;
    this.#unhookPopped();
  }

  failed(error: unknown): void {
    this.#tracer.failed(error);
  }

  /** A popped dispatcher keeps its probe until the event has ended, so that every start has its end. */
  #unhookPopped(): void {
    if (!this.#isStale || !this.#tracer.isIdle) return;
    this.#isStale = false;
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
