import type { Layer } from '../app/layer.js';
import type { EventRouter } from '../dispatch/event-router.js';
import type { EventBase } from '../events/event-base.js';
import type { Registration } from '../listeners/registration.js';
import { EventMouse } from '../events/event-mouse.js';
import { EventTouch } from '../events/event-touch.js';
import { EventPointer } from '../events/event-pointer.js';
import { EventListenerTouchOneByOne } from '../listeners/listener-touch-one-by-one.js';
import type { Sites } from './labels.js';
import type { TracedEvent } from './reasons.js';
import { TraceBuilder, type Visit } from './trace-builder.js';
import type { ListenerCall, Trace } from './trace.js';

/** An application's event, a layer's turn, a dispatch or a listener's call that has not ended yet. */
interface Frame {
  readonly kind: 'app' | 'layer' | 'dispatch' | 'call';
  readonly event: EventBase;
  /** Null in an event that is not traced. */
  readonly builder: TraceBuilder | null;
  readonly visit: Visit | null;
  /** Where the builder goes when this frame ends. Null if it belongs to an outer frame. */
  readonly deliver: ((trace: Trace) => void) | null;
  readonly started: number;
  readonly consumed: number;
  readonly nested: Trace[];
  /** The listeners that claimed the press during this call. */
  readonly claimants: Registration[];
  error: string | null;
}

type Start = Pick<Frame, 'builder' | 'deliver'>;

/**
 * Turns the nested starts and ends that hooks report into traces. It may be attached half way through an event, so it
 * ignores an end whose start it did not see.
 */
export class Tracer {
  readonly #sites: Sites;
  readonly #wants: (event: TracedEvent) => boolean;
  readonly #deliver: (trace: Trace) => void;
  readonly #frames: Frame[] = [];
  readonly #untracedDecisions: string[] = [];
  /** The seconds spent on surveys, which durations leave out. */
  #overhead = 0;

  constructor(sites: Sites, wants: (event: TracedEvent) => boolean, deliver: (trace: Trace) => void) {
    this.#sites = sites;
    this.#wants = wants;
    this.#deliver = deliver;
  }

  get isIdle(): boolean {
    return this.#frames.length === 0;
  }

  /** The innermost event that is being dispatched. */
  get event(): TracedEvent | undefined {
    return this.#frames.findLast(({ kind }) => kind === 'dispatch')?.event as TracedEvent | undefined;
  }

  appStarted(event: TracedEvent, layers: readonly Layer[]): void {
    this.#open('app', event, this.#start(event, layers), null);
  }

  appEnded(event: TracedEvent): void {
    this.#close('app', event);
  }

  layerStarted(layer: Layer, event: TracedEvent): void {
    const top = this.#frames.at(-1);
    // A layer that is popped gets its releases outside any event of the application's.
    const start = top?.kind === 'app' ? { builder: top.builder, deliver: null } : this.#start(event);
    const visit = start.builder?.visit(layer) ?? null;
    if (visit?.trace.outcome === 'unreached') visit.trace.outcome = 'passed';
    this.#open('layer', event, start, visit);
  }

  layerEnded(event: TracedEvent): void {
    this.#close('layer', event, ({ visit: { trace }, builder, consumed, nested, error }, seconds) => {
      trace.seconds += seconds;
      trace.error ??= error;
      trace.nested.push(...nested);
      if (trace.outcome === 'consumed' || consumedOf(event) === consumed) return;
      trace.outcome = 'blocked';
      builder.trace.takenBy ??= trace.layer;
    });
  }

  dispatchStarted(router: EventRouter, event: TracedEvent): void {
    const top = this.#frames.at(-1);
    const isMouseFinger = top?.kind === 'dispatch' && top.event instanceof EventMouse && event instanceof EventTouch;
    const outer = isMouseFinger || (top?.kind === 'layer' && top.event === event) ? top : null;
    const start = outer ? { builder: outer.builder, deliver: null } : this.#start(event);
    const { builder } = start;
    const visit = outer ? outer.visit : (builder?.visit(null) ?? null);
    if (builder && visit) this.#offTheClock(() => builder.survey(visit, router));
    this.#open('dispatch', event, start, visit);
  }

  dispatchEnded(router: EventRouter, event: EventBase): void {
    this.#close('dispatch', event, ({ visit, deliver, nested }, seconds) => {
      visit.surveys.get(router)?.noteQueued();
      visit.trace.nested.push(...nested);
      if (deliver) visit.trace.seconds = seconds;
    });
  }

  callStarted(router: EventRouter, registration: Registration, event: EventBase): void {
    const top = this.#frames.at(-1);
    // A listener that hears a click has heard the touch that the click was made of.
    if (event instanceof EventPointer && event.type !== 'pointerEnter' && event.type !== 'pointerLeave') {
      const cause = this.#frames.findLast((frame) => frame.kind === 'call');
      cause?.visit?.surveys.get(router)?.called.set(registration, true);
    }
    this.#open('call', event, { builder: top?.builder ?? null, deliver: null }, top?.visit ?? null);
  }

  callEnded(router: EventRouter, registration: Registration, event: EventBase): void {
    this.#close('call', event, (frame, seconds) => {
      const { builder, visit, nested, error, claimants } = frame;
      const { type } = event;
      builder.addCall(visit, router, registration, {
        type,
        outcome: outcomeOf(registration, frame),
        seconds,
        error,
        nested,
      });
      // The ancestors of a node that is hit claim the press too, with or without a callback to call.
      for (const other of new Set(claimants)) {
        if (other !== registration)
          builder.addCall(visit, router, other, { type, outcome: 'claimed', seconds: 0, error: null, nested: [] });
      }
    });
  }

  claimed(registration: Registration): void {
    this.#frames.at(-1)?.claimants.push(registration);
  }

  picked(router: EventRouter, winner: Registration, path: readonly Registration[], covers: boolean): void {
    const survey = this.#frames.at(-1)?.visit?.surveys.get(router);
    if (covers && survey && !survey.winner) Object.assign(survey, { winner, path });
  }

  /** A decision in an event that is not traced, such as a move, goes to the next trace, such as the `dragStart`'s. */
  decided(sentence: string | null): void {
    const trace = this.#frames.findLast((frame) => frame.builder)?.builder?.trace;
    const decisions = trace?.decisions ?? this.#untracedDecisions;
    // A pinch wins each of its fingers.
    if (sentence && sentence !== decisions.at(-1)) decisions.push(sentence);
    if (this.#untracedDecisions.length > 5) this.#untracedDecisions.shift();
  }

  consumed(routeName: string): void {
    const { builder, visit } = this.#frames.at(-1) ?? {};
    if (visit) builder?.noteTaker(visit, routeName);
  }

  failed(error: unknown): void {
    const top = this.#frames.at(-1);
    if (top) top.error ??= error instanceof Error || typeof error === 'string' ? String(error) : `a ${typeof error}`;
  }

  #start(event: TracedEvent, layers: readonly Layer[] = []): Start {
    const top = this.#frames.at(-1);
    const inTrace = this.#frames.findLast((frame) => frame.builder);
    if (!top || !inTrace?.visit) {
      const builder = this.#wants(event) ? new TraceBuilder(event, layers.toReversed(), this.#sites, null) : null;
      builder?.trace.decisions.push(...this.#untracedDecisions.splice(0));
      return { builder, deliver: this.#deliver };
    }
    const outer = inTrace.builder;
    const builder = outer?.takeRoom() ? new TraceBuilder(event, layers.toReversed(), this.#sites, outer) : null;
    return { builder, deliver: (trace) => top.nested.push(trace) };
  }

  #open(kind: Frame['kind'], event: EventBase, { builder, deliver }: Start, visit: Visit | null): void {
    const started = builder ? this.#now() : 0;
    const consumed = consumedOf(event);
    this.#frames.push({
      kind,
      event,
      builder,
      visit,
      deliver,
      started,
      consumed,
      nested: [],
      claimants: [],
      error: null,
    });
  }

  #close(
    kind: Frame['kind'],
    event: EventBase,
    write?: (frame: Frame & { builder: TraceBuilder; visit: Visit }, seconds: number) => void,
  ): void {
    const frame = this.#frames.at(-1);
    if (frame?.kind !== kind || frame.event !== event) return;
    this.#frames.pop();
    const { builder, visit, deliver } = frame;
    if (!builder) return;
    const seconds = Math.max(this.#now() - frame.started, 0);
    if (visit) write?.({ ...frame, builder, visit }, seconds);
    if (!deliver) return;
    builder.trace.seconds = seconds;
    this.#offTheClock(() => {
      builder.finish();
    });
    deliver(builder.trace);
  }

  #now(): number {
    return performance.now() / 1000 - this.#overhead;
  }

  #offTheClock(work: () => void): void {
    const started = this.#now();
    work();
    this.#overhead += this.#now() - started;
  }
}

/** Grows whenever the event, or one of its fingers, is consumed. */
function consumedOf(event: EventBase): number {
  return event.handled ? Infinity : event instanceof EventTouch ? (event.$consumed?.length ?? 0) : 0;
}

function outcomeOf(registration: Registration, before: Frame): ListenerCall['outcome'] {
  const { listener } = registration;
  const { event } = before;
  const claimed = before.claimants.includes(registration);
  if (consumedOf(event) === before.consumed) return claimed ? 'claimed' : 'heard';
  if (listener.type === 'pointer') return event instanceof EventPointer ? 'stopped' : 'swallowed';
  const swallows = listener instanceof EventListenerTouchOneByOne && listener.swallowTouches;
  return !event.handled || (swallows && (claimed || event.type !== 'touchBegan')) ? 'swallowed' : 'stopped';
}
