import { ROUTED } from '../events/event-base.js';
import { EventMouse } from '../events/event-mouse.js';
import { EventTouch } from '../events/event-touch.js';
import { FingerTracker } from '../events/finger-tracker.js';
import type { GameEvent } from '../events/game-event.js';
import { builtInID, type ListenerID, type ListenerType } from '../listeners/listener.js';
import type { ListenerRegistry } from './listener-registry.js';

// Every event type starts with the name of its kind, except for text.
const KINDS = ['mouse', 'app', 'window', 'controller', 'focus', 'acceleration'] as const;

/** The ID of the vector that hears an event other than a touch. */
export function listenerIDOf(event: GameEvent): ListenerID {
  if (event.type === 'custom') return event.eventName;
  const kind: ListenerType = KINDS.find((prefix) => event.type.startsWith(prefix)) ?? 'keyboard';
  return builtInID(kind);
}

/** Takes each kind of event to its listeners. */
export class EventRouter {
  enabled = true;
  readonly #registry: ListenerRegistry;
  readonly #fingers = new FingerTracker();
  readonly #ids = new Map<string, ListenerID>();
  #mouseHeardPress = false;

  constructor(registry: ListenerRegistry) {
    this.#registry = registry;
  }

  /** Dispatches an event that has been started. */
  send(event: GameEvent): void {
    const { runner, claims } = this.#registry;
    // An application does this once for all its layers.
    const tracks = !(event.$state & ROUTED);
    if (tracks && event instanceof EventTouch) this.#fingers.track(event);
    const finger = tracks && event instanceof EventMouse ? this.#fingers.touchOf(event, 'left') : null;
    if (!this.enabled || !runner.enter(event)) {
      const lost = event instanceof EventTouch ? event : finger;
      if (lost?.$lifts) for (const touch of lost.touches) claims.cancelFinger(touch.id);
      runner.settle();
      return;
    }
    try {
      if (event instanceof EventTouch) claims.dispatch(event);
      else if (finger) this.#sendAsFingerFirst(event, finger);
      else this.#walk(event);
    } finally {
      this.#leave(event);
    }
  }

  #leave(event: GameEvent): void {
    // A callback may have disabled the dispatcher before the event's other fingers were claimed.
    if (!this.enabled) this.#registry.claims.cancelAll();
    this.#registry.runner.leave(event);
  }

  #sendAsFingerFirst(event: GameEvent, finger: EventTouch): void {
    finger.$start(ROUTED);
    this.send(finger);
    finger.$finish(0);
    if (finger.type === 'touchBegan') this.#mouseHeardPress = !finger.handled;
    // The release goes where the press went, whatever becomes of the finger.
    if (finger.$lifts ? this.#mouseHeardPress : !finger.handled) this.#walk(event);
    if (finger.handled) event.stopPropagation();
  }

  #walk(event: GameEvent): void {
    const registry = this.#registry;
    let id = this.#ids.get(event.type);
    if (id === undefined) {
      id = listenerIDOf(event);
      if (event.type !== 'custom') this.#ids.set(event.type, id);
    }
    registry.runner.walk(registry.ordered(id), event, event instanceof EventMouse ? registry.picker : null);
  }
}
