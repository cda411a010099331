import type { Point } from '../core/geometry.js';
import { controlChangeOf } from '../devices/control-change.js';
import { Pairing } from '../devices/pairing.js';
import { continuesPress, releaseOf, type Pressed } from '../devices/synthetic-release.js';
import { EventMouse } from '../events/event-mouse.js';
import type { GameEvent } from '../events/game-event.js';
import type { Registration } from './registration.js';
import type { ListenerKind, Route, RouteHost } from './route.js';

interface ControlPress {
  event: Pressed;
  /** The listener that stopped the event. */
  taker?: Registration;
  /** The route's count of arrivals at the press. */
  readonly arrivals: number;
}

/** The route of keyboard, mouse and controller listeners. A listener that saw a press gets exactly one release. */
export function createControlRoute(host: RouteHost, { id, callbacks }: ListenerKind): Route {
  let mouse: Point = { x: 0, y: 0 };
  /** The order in which listeners first came to hear here. */
  const arrivalOf = new WeakMap<object, number>();
  let arrivals = 0;

  const pairing = new Pairing<ControlPress, Registration>((holder, { event }) => {
    const release = releaseOf(event, mouse);
    host.later(() => {
      if (!holder.isSpent) host.notify(holder, release);
    });
  });

  function press(control: string, event: GameEvent & Pressed): void {
    const hold = (continuesPress(event) && pairing.find(control)) || pairing.begin(control, { event, arrivals });
    hold.latest.event = event;
    hold.latest.taker = undefined;
    host.offer(id, event, (entry) => {
      if (hold.isOver) return;
      hold.owed.add(entry);
      host.call(entry, event);
      if (event.handled) hold.latest.taker = entry;
    });
  }

  function release(control: string, event: GameEvent): void {
    const hold = pairing.end(control);
    host.offer(id, event, (entry) => {
      // A listener that is newer than the press hears the release too, since it may have been added to wait for it.
      const isNewer = (arrivalOf.get(entry.listener) ?? 0) > (hold?.latest.arrivals ?? 0);
      if (hold?.owed.delete(entry) || isNewer) host.call(entry, event);
    });
    if (hold) pairing.close(hold);
  }

  return {
    eventTypes: Object.keys(callbacks),
    audienceOf: () => [id],
    deliver(event) {
      if (event instanceof EventMouse && event.type !== 'mouseLeft') mouse = event;
      const change = controlChangeOf(event);
      if (!change) host.offer(id, event);
      else if (change.value === 0) release(change.id, event);
      else press(change.id, event as GameEvent & Pressed);
    },
    holds(control) {
      const hold = pairing.find(control);
      if (!hold?.latest.taker) return undefined;
      // Stopping one move of a stick does not take it from an action that is reading it.
      return hold.owed.has(hold.latest.taker) && (control.startsWith('padAxis') ? undefined : true);
    },
    listenerChanged(registration) {
      if (!registration.hears) pairing.cancelFor(registration);
      else if (!arrivalOf.has(registration.listener)) arrivalOf.set(registration.listener, ++arrivals);
    },
    interrupt() {
      for (const hold of pairing.holds) for (const holder of hold.owed) pairing.cancel(hold, holder);
    },
  };
}
