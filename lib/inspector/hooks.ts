import type { AppObserver } from '../app/app-observer.js';
import type { Application } from '../app/application.js';
import { DispatcherLayer } from '../app/dispatcher-layer.js';
import type { Layer } from '../app/layer.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import type { TouchPoint } from '../events/touch-point.js';
import type { Registration } from '../listeners/registration.js';
import { describeFocus, describeRefusedDrop, describeWin } from './decisions.js';
import type { Sites } from './labels.js';
import type { TracedEvent } from './reasons.js';
import type { Tracer } from './tracer.js';

/** The applications and dispatchers that have an inspector. */
const inspected = new WeakSet();

/** Connects a tracer to an application and to the dispatchers that come and go in it, until `remove()`. */
export class Hooks implements AppObserver {
  readonly #app: Application | null;
  readonly #tracer: Tracer;
  readonly #sites: Sites;
  readonly #watched = new Set<AnyDispatcher>();
  /** The function that stops observing each dispatcher. */
  readonly #hooked = new Map<AnyDispatcher, () => void>();
  #stopObserving: (() => void) | undefined;
  /** A hooked dispatcher may have left the stack. */
  #isStale = false;
  #fingers: ReadonlyMap<number, TouchPoint> | null = null;

  constructor(app: Application | null, tracer: Tracer, sites: Sites) {
    this.#app = app;
    this.#tracer = tracer;
    this.#sites = sites;
    if (!app) return;
    if (inspected.has(app)) throw taken('application');
    for (const dispatcher of this.dispatchers) checkFree(dispatcher);
    inspected.add(app);
    this.#stopObserving = app.observe(this);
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

  get listeners(): Registration[] {
    return this.dispatchers.flatMap((dispatcher) => dispatcher.$registry.list());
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
    for (const dispatcher of this.#hooked.keys()) this.#unhook(dispatcher);
    this.#watched.clear();
    this.#fingers = null;
    if (this.#app) inspected.delete(this.#app);
    this.#stopObserving?.();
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

  /** A popped dispatcher is observed until the event has ended, so that every start has its end. */
  #unhookPopped(): void {
    if (!this.#isStale || !this.#tracer.isIdle) return;
    this.#isStale = false;
    const current = this.dispatchers;
    for (const dispatcher of this.#hooked.keys()) if (!current.includes(dispatcher)) this.#unhook(dispatcher);
  }

  #hook(dispatcher: AnyDispatcher): void {
    if (inspected.has(dispatcher)) return;
    const router = dispatcher.$router;
    const tracer = this.#tracer;
    const stop = dispatcher.observe({
      added: this.#sites.record.bind(this.#sites),
      eventStarted: (event) => {
        if (event instanceof EventTouch) this.#fingers = event.$down ?? this.#fingers;
        tracer.dispatchStarted(router, event as TracedEvent);
      },
      eventEnded: tracer.dispatchEnded.bind(tracer, router),
      listenerStarted: tracer.callStarted.bind(tracer, router),
      listenerEnded: tracer.callEnded.bind(tracer, router),
      claimed: tracer.claimed.bind(tracer),
      picked: tracer.picked.bind(tracer, router),
      consumed: tracer.consumed.bind(tracer),
      gestureWon: (winner, rivals) => {
        tracer.decided(describeWin(winner, rivals));
      },
      dropRefused: (over, refusers) => {
        const { event } = tracer;
        if (event) tracer.decided(describeRefusedDrop(event, over, refusers, this.listeners));
      },
      focusDecided: (reason, node) => {
        tracer.decided(describeFocus(reason, node));
      },
      failed: tracer.failed.bind(tracer),
    });
    inspected.add(dispatcher);
    this.#hooked.set(dispatcher, stop);
  }

  #unhook(dispatcher: AnyDispatcher): void {
    this.#hooked.get(dispatcher)?.();
    this.#hooked.delete(dispatcher);
    inspected.delete(dispatcher);
  }
}

function checkFree(dispatcher: AnyDispatcher): void {
  if (inspected.has(dispatcher)) throw taken('dispatcher');
}

function taken(what: string): Error {
  return new Error(`The ${what} already has an inspector. Use that one, or dispose() it first.`);
}
