import type { Layer } from '../app/layer.js';
import type { ListenerRegistry } from '../dispatch/listener-registry.js';
import type { Registration } from '../dispatch/registration.js';
import { EventMouse } from '../events/event-mouse.js';
import { EventTouch } from '../events/event-touch.js';
import { EventPointer } from '../pointer/event-pointer.js';
import { EventListenerTouchOneByOne } from '../listeners/listener-touch-one-by-one.js';
import type { Sites } from './labels.js';
import type { TracedEvent } from './reasons.js';
import { Recording, type Visit } from './trace-builder.js';
import type { ListenerCall, Trace } from './trace.js';

/** An application's event, a layer's turn, a dispatch or a listener's call that has not ended yet. */
interface Frame {
  readonly kind: 'app' | 'layer' | 'dispatch' | 'call';
  readonly event: TracedEvent;
  /** Null in an event that is not traced. */
  readonly recording: Recording | null;
  readonly visit: Visit | null;
  /** Where the recording goes when this frame ends. Null if it belongs to an outer frame. */
  readonly deliver: ((trace: Trace) => void) | null;
  readonly started: number;
  readonly consumed: number;
  readonly nested: Trace[];
  claims: number;
  error: string | null;
}

type Start = Pick<Frame, 'recording' | 'deliver'>;

/**
 * Turns the nested starts and ends that hooks report into traces. It may be attached half way through an event, so it
 * ignores an end whose start it did not see.
 */
export class Tracer {
  readonly #sites: Sites;
  readonly #wants: (event: TracedEvent) => boolean;
  readonly #deliver: (trace: Trace) => void;
  readonly #frames: Frame[] = [];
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

  appStarted(event: TracedEvent, layers: readonly Layer[]): void {
    this.#open('app', event, this.#start(event, layers), null);
  }

  appEnded(event: TracedEvent): void {
    this.#close('app', event);
  }

  layerStarted(layer: Layer, event: TracedEvent): void {
    const top = this.#frames.at(-1);
    // A layer that is popped gets its releases outside any event of the application's.
    const start = top?.kind === 'app' ? { recording: top.recording, deliver: null } : this.#start(event);
    const visit = start.recording?.visit(layer) ?? null;
    if (visit?.trace.outcome === 'unreached') visit.trace.outcome = 'passed';
    this.#open('layer', event, start, visit);
  }

  layerEnded(event: TracedEvent): void {
    this.#close('layer', event, ({ visit: { trace }, recording, consumed, nested, error }, seconds) => {
      trace.seconds += seconds;
      trace.error ??= error;
      trace.nested.push(...nested);
      if (trace.outcome === 'consumed' || consumedOf(event) === consumed) return;
      trace.outcome = 'blocked';
      recording.trace.takenBy ??= trace.layer;
    });
  }

  dispatchStarted(registry: ListenerRegistry, event: TracedEvent): void {
    const top = this.#frames.at(-1);
    const isMouseFinger = top?.kind === 'dispatch' && top.event instanceof EventMouse && event instanceof EventTouch;
    const outer = isMouseFinger || (top?.kind === 'layer' && top.event === event) ? top : null;
    const start = outer ? { recording: outer.recording, deliver: null } : this.#start(event);
    const { recording } = start;
    const visit = outer ? outer.visit : (recording?.visit(null) ?? null);
    if (recording && visit) this.#offTheClock(() => recording.survey(visit, registry));
    this.#open('dispatch', event, start, visit);
  }

  dispatchEnded(registry: ListenerRegistry, event: TracedEvent): void {
    this.#close('dispatch', event, ({ visit, deliver, nested }, seconds) => {
      visit.surveys.get(registry)?.noteQueued();
      visit.trace.nested.push(...nested);
      if (deliver) visit.trace.seconds = seconds;
    });
  }

  callStarted(registration: Registration, event: TracedEvent): void {
    const top = this.#frames.at(-1);
    if (event instanceof EventPointer) {
      const cause = this.#frames.findLast((frame) => frame.kind === 'call');
      if (cause?.visit && event.type !== 'pointerEnter' && event.type !== 'pointerLeave')
        cause.recording?.noteHeard(cause.visit, registration);
    }
    const frame = this.#open('call', event, { recording: top?.recording ?? null, deliver: null }, top?.visit ?? null);
    frame.claims = registration.claims?.length ?? 0;
  }

  callEnded(registration: Registration, event: TracedEvent): void {
    this.#close('call', event, (frame, seconds) => {
      const { recording, visit, nested, error } = frame;
      const outcome = outcomeOf(registration, frame);
      recording.addCall(visit, registration, event, { type: event.type, outcome, seconds, error, nested });
    });
  }

  failed(error: unknown): void {
    const top = this.#frames.at(-1);
    if (top) top.error ??= error instanceof Error || typeof error === 'string' ? String(error) : `a ${typeof error}`;
  }

  #start(event: TracedEvent, layers: readonly Layer[] = []): Start {
    const top = this.#frames.at(-1);
    const inTrace = this.#frames.findLast((frame) => frame.recording);
    if (!top || !inTrace?.visit) {
      const recording = this.#wants(event) ? new Recording(event, layers.toReversed(), this.#sites, null) : null;
      return { recording, deliver: this.#deliver };
    }
    const outer = inTrace.recording;
    const recording = outer?.takeRoom() ? new Recording(event, layers.toReversed(), this.#sites, outer) : null;
    return { recording, deliver: (trace) => top.nested.push(trace) };
  }

  #open(kind: Frame['kind'], event: TracedEvent, { recording, deliver }: Start, visit: Visit | null): Frame {
    const started = recording ? this.#now() : 0;
    const consumed = consumedOf(event);
    const frame = { kind, event, recording, visit, deliver, started, consumed, nested: [], claims: 0, error: null };
    this.#frames.push(frame);
    return frame;
  }

  #close(
    kind: Frame['kind'],
    event: TracedEvent,
    write?: (frame: Frame & { recording: Recording; visit: Visit }, seconds: number) => void,
  ): void {
    const frame = this.#frames.at(-1);
    if (frame?.kind !== kind || frame.event !== event) return;
    this.#frames.pop();
    const { recording, visit, deliver } = frame;
    if (!recording) return;
    const seconds = Math.max(this.#now() - frame.started, 0);
    if (visit) write?.({ ...frame, recording, visit }, seconds);
    if (!deliver) return;
    recording.trace.seconds = seconds;
    this.#offTheClock(() => {
      recording.finish();
    });
    deliver(recording.trace);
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
function consumedOf(event: TracedEvent): number {
  return event.handled ? Infinity : event instanceof EventTouch ? (event.$consumed?.length ?? 0) : 0;
}

function outcomeOf({ listener, claims }: Registration, before: Frame): ListenerCall['outcome'] {
  const { event } = before;
  const claimed = (claims?.length ?? 0) > before.claims;
  if (consumedOf(event) === before.consumed) return claimed ? 'claimed' : 'heard';
  if (listener.type === 'pointer') return event instanceof EventPointer ? 'stopped' : 'swallowed';
  const swallows = listener instanceof EventListenerTouchOneByOne && listener.swallowTouches;
  return !event.handled || (swallows && (claimed || event.type !== 'touchBegan')) ? 'swallowed' : 'stopped';
}
