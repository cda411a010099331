import { audienceOf, type EventRouter } from '../dispatch/event-router.js';
import type { ListenerRegistry } from '../dispatch/listener-registry.js';
import { EventPointer } from '../events/event-pointer.js';
import { compareOrder } from '../listeners/order.js';
import type { ListenerID, Registration } from '../listeners/registration.js';
import { listenerLabel, nodeLabel, type Sites } from './labels.js';
import { distanceOf, isPointer, lacksCallback, missOf, pointsOf, silenceOf } from './reasons.js';
import type { TracedEvent, Verdict } from './reasons.js';
import { PASS_REASONS, type LayerTrace, type PassReason } from './trace.js';

const LISTED_PER_REASON = 5;

interface Entry {
  verdict: Verdict | null;
  registration: Registration;
  distance: number;
}

/** Why one dispatcher's other listeners did not hear one event. It looks before callbacks can move or pause anything. */
export class Survey {
  /** The listener that consumed the event. */
  taker: Registration | null = null;
  /** The pointer listener that the hit test chose. */
  winner: Registration | null = null;
  /** The listeners that the event was to bubble through. */
  path: readonly Registration[] = [];
  /** Maps to false those that were called but have no callback for the event. */
  readonly called = new Map<Registration, boolean>();
  readonly #registry: ListenerRegistry;
  readonly #event: TracedEvent;
  readonly #audience: ListenerID[];
  readonly #queued = new Set<Registration>();
  /** A null verdict says that nothing was in the listener's way at the start. */
  readonly #entries: Entry[] = [];

  constructor(router: EventRouter, event: TracedEvent) {
    const { registry } = router;
    this.#registry = registry;
    this.#event = event;
    this.#audience = event instanceof EventPointer ? [] : audienceOf(router, event);
    const points = pointsOf(event);
    this.noteQueued();
    for (const registration of this.#audience.flatMap((id) => registry.list(id))) {
      if (registration.isQueued) continue;
      const reason = silenceOf(registration);
      const verdict = reason ? { reason } : isPointer(registration) ? missOf(registration, event) : null;
      this.#entries.push({ registration, verdict, distance: distanceOf(registration, points) });
    }
  }

  /** Call it before the dispatch has ended, when the adds still wait. */
  noteQueued(): void {
    for (const registration of this.#registry.queued)
      if (this.#audience.includes(registration.listener.listenerID)) this.#queued.add(registration);
  }

  /** `otherwise` is the verdict on those that nothing in this dispatcher kept the event from. */
  writeTo(trace: LayerTrace, sites: Sites, otherwise: Verdict): void {
    const bubbled = new Set(this.path);
    const nearest = new Map<PassReason, Entry[]>();
    for (const registration of this.#queued)
      this.#entries.push({ registration, verdict: { reason: 'queued' }, distance: 0 });
    for (const entry of this.#entries) {
      const { registration } = entry;
      // A paused or inert node takes the press without hearing it.
      if (this.called.get(registration) && !/^(paused|inert)$/.test(entry.verdict?.reason ?? '')) continue;
      // An ancestor of the winner hears by bubbling, wherever the pointer is.
      if (bubbled.has(registration) && entry.verdict?.reason === 'outside') entry.verdict = null;
      const { reason } = (entry.verdict ??= this.#judge(registration, bubbled.has(registration)) ?? otherwise);
      trace.passedOverCounts[reason] = (trace.passedOverCounts[reason] ?? 0) + 1;
      nearest.set(reason, keepNearest(nearest.get(reason) ?? [], entry));
    }
    for (const reason of PASS_REASONS) {
      for (const { registration, verdict } of nearest.get(reason) ?? []) {
        const by = verdict?.by ?? null;
        const label = by === null || typeof by === 'string' ? by : nodeLabel(by);
        trace.passedOver.push({ ...sites.label(registration), reason, by: label });
      }
    }
  }

  #judge(registration: Registration, bubbled: boolean): Verdict | null {
    const { taker, winner } = this;
    const ignoresWheel = bubbled && this.#event.type === 'mouseScrolled' && lacksCallback(registration, 'wheel');
    if (ignoresWheel || this.called.has(registration)) return { reason: 'noCallback' };
    const coverer = isPointer(registration) && !bubbled ? winner : null;
    const silence = silenceOf(registration);
    const obstacle = coverer ?? taker;
    // It may have been silenced before its turn, or only by the callback that had already taken the event from it.
    if (silence && !(obstacle && comesFirst(obstacle, registration))) return { reason: silence };
    if (coverer) return { reason: 'covered', by: coverer.node };
    return taker && { reason: 'stopped', by: listenerLabel(taker) };
  }
}

function comesFirst(a: Registration, b: Registration): boolean {
  const kinds = [a, b].map(({ listener }) => (listener.type === 'pointer' ? 'touchOneByOne' : listener.type));
  const canCompare = kinds[0] === kinds[1] && [a, b].every(({ node }) => !node || node.isRunning);
  return !canCompare || compareOrder(a, b) < 0;
}

function keepNearest(entries: Entry[], entry: Entry): Entry[] {
  const farthest = entries[LISTED_PER_REASON - 1];
  if (farthest && !(entry.distance < farthest.distance)) return entries;
  return [...entries, entry].sort((a, b) => a.distance - b.distance).slice(0, LISTED_PER_REASON);
}
