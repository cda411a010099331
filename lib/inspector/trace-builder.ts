import { DispatcherLayer } from '../app/dispatcher-layer.js';
import type { Layer } from '../app/layer.js';
import type { EventRouter } from '../dispatch/event-router.js';
import type { Registration } from '../listeners/registration.js';
import { listenerLabel, type Sites } from './labels.js';
import { lacksCallback, type TracedEvent, type Verdict } from './reasons.js';
import { Survey } from './survey.js';
import type { LayerTrace, ListenerCall, Trace } from './trace.js';

/** How many calls and nested events one trace holds. */
const TRACE_SIZE = 200;

/** What one layer did with the event. The left mouse button comes twice, as a finger and as itself. */
export class Visit {
  readonly trace: LayerTrace;
  readonly surveys = new Map<EventRouter, Survey>();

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
export class TraceBuilder {
  readonly trace: Trace;
  readonly #event: TracedEvent;
  readonly #sites: Sites;
  readonly #root: TraceBuilder;
  readonly #visits = new Map<Layer | null, Visit>();
  #room = TRACE_SIZE;

  /** @param layers Those that it could reach, from the top down. */
  constructor(event: TracedEvent, layers: readonly Layer[], sites: Sites, outer: TraceBuilder | null) {
    const text = String(event).replace(/\d+\.\d+(?=[,)])/g, (number) => String(Math.round(+number * 10) / 10));
    this.trace = { type: event.type, event: text, takenBy: null, seconds: 0, layers: [], decisions: [], omitted: 0 };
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

  survey(visit: Visit, router: EventRouter): Survey {
    const survey = visit.surveys.get(router) ?? new Survey(router, this.#event);
    visit.surveys.set(router, survey);
    return survey;
  }

  /** Adds a call that has returned. */
  addCall(
    visit: Visit,
    router: EventRouter,
    registration: Registration,
    call: Omit<ListenerCall, 'listener' | 'site'>,
  ): void {
    const survey = visit.surveys.get(router);
    const took = call.outcome === 'swallowed' || call.outcome === 'stopped';
    const mattered = took || call.nested.length > 0;
    const idle = !mattered && call.outcome === 'heard' && call.error === null;
    const heard = !(idle && lacksCallback(registration, call.type));
    survey?.called.set(registration, heard);
    if (took) {
      if (survey) survey.taker ??= registration;
      this.noteTaker(visit, listenerLabel(registration));
    }
    if (heard && (mattered || this.takeRoom())) visit.trace.calls.push({ ...this.#sites.label(registration), ...call });
  }

  noteTaker(visit: Visit, label: string): void {
    visit.trace.outcome = 'consumed';
    this.trace.takenBy ??= label + (visit.trace.layer ? ` in ${visit.trace.layer}` : '');
  }

  finish(): void {
    for (const [layer, visit] of this.#visits) {
      let otherwise: Verdict = { reason: 'stopped', by: this.trace.takenBy };
      if (layer instanceof DispatcherLayer && visit.surveys.size === 0) {
        const { dispatcher } = layer as DispatcherLayer;
        this.survey(visit, dispatcher.$router);
        if (!dispatcher.enabled) otherwise = { reason: 'disabled' };
        else if (visit.trace.outcome === 'unreached') otherwise = { reason: 'unreached' };
      }
      for (const survey of visit.surveys.values()) survey.writeTo(visit.trace, this.#sites, otherwise);
      this.trace.layers.push(visit.trace);
    }
  }
}
