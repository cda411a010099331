import { controlChangeOf, type ControlChange } from '../devices/control-change.js';
import type { InputState } from '../devices/input-state.js';
import { isTypingKey } from '../devices/key-codes.js';
import type { EventInput } from '../events/event-input.js';
import type { GameEvent } from '../events/game-event.js';
import type { Route, RouteHost } from '../listeners/route.js';
import { HeldControls, type HeldControl } from './held-controls.js';

/** What was true as an event set off down the layers. */
export interface EventStart {
  /** From `nextStamp`. */
  readonly stamp: number;
  readonly wasBlocked: boolean;
}

/** How the latest event of a held control fared on its way to the maps. */
interface Journey {
  readonly event: GameEvent;
  readonly reachedDispatcher: boolean;
  /** It got past every listener, or the maps were already reading the control. */
  reachedMaps: boolean;
  /** A modal has hidden it. Once none does, it counts, whoever consumed it. */
  wasBlocked: boolean;
  /** It went down during text entry, and never counts. */
  readonly isTyped: boolean;
}

/** @internal Follows the controls that are held, and works out which of them a dispatcher's maps may use. */
export class ControlTracker extends HeldControls {
  readonly #host: RouteHost;
  /** The maps' own route. */
  readonly #route: Route;
  readonly #journeys = new WeakMap<HeldControl, Journey>();
  /** For on-screen controls, whether a modal hides them. */
  readonly #blockTests = new WeakMap<HeldControl, () => boolean>();

  constructor(host: RouteHost, route: Route) {
    super();
    this.#route = route;
    this.#host = host;
  }

  /** Records a change, and returns its control unless that was released. */
  follow(
    change: ControlChange,
    event: GameEvent,
    reachedDispatcher: boolean,
    start?: EventStart,
  ): HeldControl | undefined {
    const before = this.all.get(change.id);
    const old = before && this.#journeys.get(before);
    const control = this.apply(change, event as EventInput);
    if (!control) return undefined;
    if (start) control.changedAt = start.stamp;
    // A stick that crosses its centre without resting there stays with the maps.
    const earlier = control === before || change.device === 'padAxis' ? old : undefined;
    const wasCounted = !!earlier && (earlier.reachedMaps || !before?.isCovered);
    control.isCovered = !wasCounted;
    this.#journeys.set(control, {
      event,
      reachedDispatcher,
      reachedMaps: wasCounted,
      wasBlocked: start?.wasBlocked ?? false,
      isTyped: !!earlier?.isTyped || this.#isForTextField(control),
    });
    return control;
  }

  followOnScreen(change: ControlChange, isBlocked: () => boolean): HeldControl | undefined {
    const control = this.apply(change, {}, 'touch');
    if (control) this.#blockTests.set(control, isBlocked);
    return control;
  }

  /** No listener has consumed the control's latest event. */
  reachedMaps(control: HeldControl): void {
    const journey = this.#journeys.get(control);
    if (journey) journey.reachedMaps = true;
  }

  /** Takes over what is held in an application, and forgets everything else. */
  matchApplication(input: InputState | undefined): void {
    for (const id of this.all.keys()) if (!input?.$held.has(id)) this.all.delete(id);
    for (const [id, event] of input?.$held ?? []) {
      const change = controlChangeOf(event);
      if (change && !this.all.has(id)) this.follow(change, event, false);
    }
  }

  /** The held controls, each with `isCovered` brought up to date. */
  list(): HeldControl[] {
    const controls = [...this.all.values()];
    for (const control of controls) control.isCovered = this.#isCovered(control);
    return controls;
  }

  #isCovered(control: HeldControl): boolean {
    const journey = this.#journeys.get(control);
    if (!journey) return this.#blockTests.get(control)?.() ?? false;
    if (journey.isTyped || this.#isForTextField(control)) return true;
    const { layer } = this.#host;
    if (layer?.isBlocked(journey.event)) return (journey.wasBlocked = true);
    const stack = layer?.dispatchers() ?? [];
    const above = stack.slice(0, stack.indexOf(this.#host));
    const holdsAbove = above.flatMap(({ routes }) => routes.map((route) => route.holds?.(control.id)));
    if (holdsAbove.includes(true)) return true;
    if (!journey.reachedDispatcher)
      return !journey.wasBlocked && !!layer?.isTaken(control.id) && !holdsAbove.includes(false);
    const holdsHere = this.#host.routes.map((route) => (route === this.#route ? undefined : route.holds?.(control.id)));
    return holdsHere.includes(true) || !(journey.reachedMaps || holdsHere.includes(false));
  }

  #isForTextField({ device, name }: HeldControl): boolean {
    return device === 'keyboard' && !!this.#host.feedback?.isEnteringText && isTypingKey(name);
  }
}
