import type { WindowFeedback } from '../devices/window-feedback.js';
import { ROUTED } from '../events/event-base.js';
import { INPUT } from '../events/event-category.js';
import type { GameEvent } from '../events/game-event.js';
import { compareOrder, type Place } from '../listeners/order.js';
import type { ListenerID, Registration } from '../listeners/registration.js';
import type { LayerLink, ListenerKind, Route, RouteClass, RouteHost, Turn } from '../listeners/route.js';
import { DispatchRunner } from './dispatch-runner.js';
import { ListenerRegistry } from './listener-registry.js';

interface RouteTurn {
  readonly route: Route;
  readonly turn: Turn;
}

/** The routes that have each hook, for one type of event. */
type Plan = Record<'before' | 'deliver' | 'turnIn' | 'after', readonly Route[]>;

const NO_TURNS: RouteTurn[] = [];

/** Takes each event through the routes that the dispatcher's listeners have brought. It knows none of them. */
export class EventRouter extends DispatchRunner implements RouteHost {
  enabled = true;
  feedback: WindowFeedback | null = null;
  layer: LayerLink | null = null;
  routes: readonly Route[] = [];
  readonly registry = new ListenerRegistry(this, (kind) => this.#routeOf(kind));
  readonly scene = this.registry.scene;
  readonly #routesByKind = new Map<ListenerKind, Route>();
  readonly #plans = new Map<string, Plan>();
  /** Whether the routes have been asked for their turns in the event that is in flight. */
  #hadTurns = false;

  /** Whether a listener of this type has ever been added. */
  knowsType(type: string): boolean {
    return [...this.#routesByKind.keys()].some((kind) => kind.type === type);
  }

  use<Kind extends Route>(Class: RouteClass<Kind>): Kind {
    const route = this.routes.find((known): known is Kind => known instanceof Class) ?? new Class(this);
    this.addRoute(route);
    return route;
  }

  addRoute(route: Route): () => void {
    if (!this.routes.includes(route)) this.#setRoutes([...this.routes, route]);
    return () => {
      this.#setRoutes(this.routes.filter((other) => other !== route));
    };
  }

  /** Dispatches an event that has been started. */
  send(event: GameEvent): void {
    if (!this.enabled) return;
    if (!this.enter(event)) {
      // The event that a runaway chain has lost may be a release.
      if (event.isInCategory(INPUT)) this.interrupt();
      return;
    }
    const { type } = event;
    const plan = this.#planFor(type);
    const outerHadTurns = this.#hadTurns;
    this.#hadTurns = plan.turnIn.length === 0;
    // A route that throws must not keep the event, which may be a release, from the others.
    for (const route of plan.before) {
      const watched = this.observers.length > 0 && !event.handled;
      try {
        route.before?.(event);
      } catch (error) {
        this.report(error);
      }
      if (watched) this.#noteConsumer(route, event);
    }
    for (const route of plan.deliver) {
      try {
        route.deliver?.(event);
      } catch (error) {
        this.report(error);
      }
    }
    if (type === 'custom') this.offer(event.eventName, event);
    if (!this.#hadTurns) this.#offerToRoutes(event);
    for (const route of plan.after) {
      try {
        route.after?.(event);
      } catch (error) {
        this.report(error);
      }
    }
    this.#hadTurns = outerHadTurns;
    // A callback may have disabled the dispatcher before the rest of the event was heard.
    if (!(this.enabled as boolean)) this.interrupt();
    this.leave(event);
    event.$target = null;
  }

  dispatch(event: GameEvent): void {
    const outer = event.$start(ROUTED);
    this.send(event);
    event.$finish(outer);
  }

  offer(id: ListenerID, event: GameEvent, visit?: (registration: Registration) => void): void {
    if (this.isStopped(event)) return;
    const turns = this.#turnsIn(event, id);
    this.registry.ordered(id)?.walk((entry) => {
      if (turns.length > 0) {
        this.#takeTurns(turns, entry, event);
        if (this.isStopped(event)) return true;
        if (!entry.hears) return false;
      }
      try {
        if (visit) visit(entry);
        else this.call(entry, event);
      } catch (error) {
        this.report(error);
      }
      return this.isStopped(event);
    });
    if (turns.length > 0) this.#takeTurns(turns, null, event);
  }

  /** Ends whatever waits for input that will not come. */
  interrupt(): void {
    this.tellRoutes('interrupt');
  }

  tellRoutes(hook: 'interrupt' | 'layerChanged' | 'dispose'): void {
    this.batch(() => {
      for (const route of this.routes) route[hook]?.();
    });
  }

  /** With no listeners to go among, the routes still have their turns. */
  #offerToRoutes(event: GameEvent): void {
    if (event.type !== 'touchBegan') this.#takeTurns(this.#turnsIn(event), null, event);
    else
      for (const touch of event.touches) {
        event.$touch = touch;
        this.#takeTurns(this.#turnsIn(event), null, event);
        event.$confineStop(touch);
      }
  }

  /** The turns of the routes that join the listeners of an ID, or of all routes. */
  #turnsIn(event: GameEvent, id?: ListenerID): RouteTurn[] {
    let turns = NO_TURNS;
    for (const route of this.#planFor(event.type).turnIn) {
      if (this.isStopped(event) || (id && !route.joins?.includes(listenerTypeOf(id)))) continue;
      this.#hadTurns = true;
      try {
        const turn = route.turnIn?.(event);
        if (turn) turns = [...turns, { route, turn }];
      } catch (error) {
        this.report(error);
      }
    }
    return turns;
  }

  /** Gives their turns, in order, to the routes whose places come before the next listener's. */
  #takeTurns(turns: RouteTurn[], next: Registration | null, event: GameEvent): void {
    while (turns.length > 0 && !this.isStopped(event) && (next?.hears ?? true)) {
      let first: RouteTurn | undefined;
      let earliest: Place | null = next;
      let again = false;
      try {
        for (const waiting of turns) {
          const place = waiting.turn.place();
          if (!place || (earliest && compareOrder(place, earliest) >= 0)) continue;
          first = waiting;
          earliest = place;
        }
        again = first?.turn.take() === true;
      } catch (error) {
        this.report(error);
      }
      if (!first) return;
      if (!again) turns.splice(turns.indexOf(first), 1);
      this.#noteConsumer(first.route, event);
    }
  }

  #noteConsumer({ name }: Route, event: GameEvent): void {
    if (name && event.handled) for (const observer of this.observers) observer.consumed?.(name, event);
  }

  #routeOf(kind: ListenerKind): Route {
    let route = this.#routesByKind.get(kind);
    if (route) return route;
    route = kind.createRoute(this, kind);
    this.#routesByKind.set(kind, route);
    this.addRoute(route);
    return route;
  }

  #planFor(type: string): Plan {
    let plan = this.#plans.get(type);
    if (plan) return plan;
    const routes = routesFor(this, type);
    const having = (hook: keyof Plan): Route[] => routes.filter((route) => hook in route);
    plan = {
      before: having('before'),
      deliver: having('deliver'),
      turnIn: having('turnIn'),
      after: having('after'),
    };
    this.#plans.set(type, plan);
    return plan;
  }

  #setRoutes(routes: Route[]): void {
    this.routes = routes.sort((a, b) => (a.priority ?? 0) - (b.priority ?? 0));
    this.#plans.clear();
  }
}

/** The IDs of the listeners that have a chance to hear an event. */
export function audienceOf(host: RouteHost, event: GameEvent): ListenerID[] {
  if (event.type === 'custom') return [event.eventName];
  return routesFor(host, event.type).flatMap((route) => route.audienceOf?.(event) ?? []);
}

/** A kind's symbol is described by its type. */
function listenerTypeOf(id: ListenerID): string {
  return (id as symbol).description ?? 'custom';
}

function routesFor({ routes }: RouteHost, type: string): Route[] {
  return routes.filter(({ eventTypes }) => eventTypes?.includes(type) ?? true);
}
