import { ROUTED } from '../events/event-base.js';
import type { EventTouch, FingersDown } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import { builtInID, LISTENER_TYPES, type ListenerID } from '../listeners/listener.js';
import type { ListenerRegistry } from './listener-registry.js';

/** The ID of the vector that hears an event other than a touch. */
export function listenerIDOf(event: GameEvent): ListenerID {
  if (event.type === 'custom') return event.eventName;
  // An event's type starts with that of its listeners, except for keys and text.
  return builtInID(LISTENER_TYPES.find((kind) => event.type.startsWith(kind)) ?? 'keyboard');
}

/** Takes each kind of event to its listeners. It imports no event class, so a game ships only those that it makes. */
export class EventRouter {
  enabled = true;
  /** Lets a mirrored scene catch up. A listener would be too late: the order and the hit are settled before it runs. */
  beforeSend: ((event: GameEvent) => void) | null = null;
  readonly #registry: ListenerRegistry;
  readonly #down: FingersDown = new Map();
  readonly #ids = new Map<string, ListenerID>();
  #mouseHeardPress = false;

  constructor(registry: ListenerRegistry) {
    this.#registry = registry;
  }

  /** Dispatches an event that has been started. */
  send(event: GameEvent): void {
    const { runner, claims } = this.#registry;
    this.beforeSend?.(event);
    const touch = 'touches' in event ? event : null;
    // An application does this once for all its layers.
    const fingers = !(event.$state & ROUTED) && '$track' in event ? event.$track(this.#down) : touch;
    if (!this.enabled || !runner.enter(event)) {
      if (fingers?.$lifts) for (const { id } of fingers.touches) claims.cancelFinger(id);
      runner.settle();
      return;
    }
    try {
      if (touch) claims.dispatch(touch);
      else if (fingers) this.#sendAsFingerFirst(event, fingers);
      else this.#walk(event);
    } finally {
      // A callback may have disabled the dispatcher before the rest of the event was heard.
      if (!(this.enabled as boolean)) this.#registry.interrupt();
      runner.leave(event);
    }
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
    let id = event.type === 'custom' ? event.eventName : this.#ids.get(event.type);
    if (id === undefined) this.#ids.set(event.type, (id = listenerIDOf(event)));
    registry.offer(id, event, registry.picker);
  }
}
