import { DispatcherLayer } from '../app/dispatcher-layer.js';
import type { Layer } from '../app/layer.js';
import type { ListenerRegistry } from '../dispatch/listener-registry.js';
import type { Registration } from '../dispatch/registration.js';
import { fingerIdOf } from '../events/event-mouse.js';
import { EventPointer } from '../pointer/event-pointer.js';
import { bubblePath } from '../picking/node-listeners.js';
import { listenerLabel, type Sites } from './labels.js';
import { lacksCallback, type TracedEvent, type Verdict } from './reasons.js';
import { Survey } from './survey.js';
import type { LayerTrace, ListenerCall, Trace } from './trace.js';

/** How many calls and nested events one trace holds. */
const TRACE_SIZE = 200;

/** What one layer did with the event. The left mouse button comes twice, as a finger and as itself. */
export class Visit {
  readonly trace: LayerTrace;
  readonly surveys = new Map<ListenerRegistry, Survey>();

  constructor(layer: Layer | null) {
    this.trace = {
      layer: layer && String(layer),
      outcome: layer ? 'unreached' : 'passed',
      seconds: 0,
      error: null,
      calls: [],
      passedOver: [],
      passedOverCounts: {},
      nested: [],
    };
  }
}

/** One event's trace in the making. */
export class Recording {
  readonly trace: Trace;
  readonly #event: TracedEvent;
  readonly #sites: Sites;
  readonly #root: Recording;
  readonly #visits = new Map<Layer | null, Visit>();
  #room = TRACE_SIZE;

  /** @param layers Those that it could reach, from the top down. */
  constructor(event: TracedEvent, layers: readonly Layer[], sites: Sites, outer: Recording | null) {
    const text = String(event).replace(/\d+\.\d+(?=[,)])/g, (number) => String(Math.round(+number * 10) / 10));
    this.trace = { type: event.type, event: text, takenBy: null, seconds: 0, layers: [], omitted: 0 };
    this.#event = event;
    this.#sites = sites;
    this.#root = outer ? outer.#root : this;
    for (const layer of layers) this.visit(layer);
  }

  /** Whether one more call or nested event fits. */
  takeRoom(): boolean {
    const root = this.#root;
    if (root.#room-- > 0) return true;
    root.trace.omitted++;
    return false;
  }

  visit(layer: Layer | null): Visit {
    const visit = this.#visits.get(layer) ?? new Visit(layer);
    this.#visits.set(layer, visit);
    return visit;
  }

  survey(visit: Visit, registry: ListenerRegistry): Survey {
    const survey = visit.surveys.get(registry) ?? new Survey(registry, this.#event);
    visit.surveys.set(registry, survey);
    return survey;
  }

  /** Adds a call that has returned. */
  addCall(
    visit: Visit,
    registration: Registration,
    event: TracedEvent,
    call: Omit<ListenerCall, 'listener' | 'site'>,
  ): void {
    const survey = visit.surveys.get(registration.registry);
    const took = call.outcome === 'swallowed' || call.outcome === 'stopped';
    const isHit = registration.listener.type === 'pointer' && !(event instanceof EventPointer);
    const mattered = took || call.nested.length > 0;
    const idle = !mattered && call.outcome === 'heard' && call.error === null;
    if (idle && registration.serial < 0) return;
    const heard = !(idle && lacksCallback(registration, event.type));
    survey?.called.set(registration, heard);
    if (survey && isHit) survey.winner ??= registration;
    if (took) {
      if (survey) survey.taker ??= registration;
      visit.trace.outcome = 'consumed';
      this.trace.takenBy ??= listenerLabel(registration) + (visit.trace.layer ? ` in ${visit.trace.layer}` : '');
    }
    if (heard && (mattered || this.takeRoom())) visit.trace.calls.push({ ...this.#sites.label(registration), ...call });
    if (isHit && event.type === 'touchBegan') this.#addAncestors(visit, registration, event.type, event.$touch.id);
    if (isHit && event.type === 'mouseButtonPressed' && event.button)
      this.#addAncestors(visit, registration, event.type, fingerIdOf(event.button));
  }

  /** A listener heard an event that was made of this one, as a click is made of a touch. */
  noteHeard(visit: Visit, registration: Registration): void {
    visit.surveys.get(registration.registry)?.called.set(registration, true);
  }

  finish(): void {
    for (const [layer, visit] of this.#visits) {
      let otherwise: Verdict = { reason: 'stopped', by: this.trace.takenBy };
      if (layer instanceof DispatcherLayer && visit.surveys.size === 0) {
        const { dispatcher } = layer as DispatcherLayer;
        this.survey(visit, dispatcher.$registry);
        if (!dispatcher.enabled) otherwise = { reason: 'disabled' };
        else if (visit.trace.outcome === 'unreached') otherwise = { reason: 'unreached' };
      }
      for (const survey of visit.surveys.values()) survey.writeTo(visit.trace, this.#sites, otherwise);
      this.trace.layers.push(visit.trace);
    }
  }

  /** They claim the finger as the press bubbles, with or without a callback to call. */
  #addAncestors(visit: Visit, winner: Registration, type: string, finger: number): void {
    for (const holder of bubblePath(winner.node)) {
      if (holder === winner || !holder.claims?.some((claim) => claim.finger.first.id === finger)) continue;
      this.noteHeard(visit, holder);
      if (!this.takeRoom()) continue;
      const label = this.#sites.label(holder);
      visit.trace.calls.push({ ...label, type, outcome: 'claimed', seconds: 0, error: null, nested: [] });
    }
  }
}
