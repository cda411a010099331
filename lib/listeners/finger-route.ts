import { Fingers } from '../devices/fingers.js';
import { ROUTED } from '../events/event-base.js';
import type { GameEvent } from '../events/game-event.js';
import type { Route, RouteHost } from './route.js';

// prettier-ignore
export const FINGER_EVENTS = [
  'touchBegan', 'touchMoved', 'touchEnded', 'touchCancelled', 'mouseButtonPressed', 'mouseMoved', 'mouseButtonReleased',
];

/**
 * Tracks the fingers of a dispatcher on its own, and offers the left mouse button as a finger ahead of the mouse event.
 * An application has done both already, once for all its layers.
 */
export class FingerRoute implements Route {
  readonly eventTypes = FINGER_EVENTS;
  readonly priority = -1;
  readonly #host: RouteHost;
  readonly #fingers = new Fingers();
  /** A release whose finger was consumed. The mouse listeners that saw the press still hear it. */
  #consumedRelease: GameEvent | null = null;

  constructor(host: RouteHost) {
    this.#host = host;
  }

  before(event: GameEvent): void {
    const finger = event.$state & ROUTED ? null : this.#fingers.track(event);
    if (!finger || finger === event) return;
    this.#host.dispatch(finger);
    if (finger.handled && finger.$lifts) this.#consumedRelease = event;
    else if (finger.handled) event.stopPropagation();
  }

  after(event: GameEvent): void {
    if (event === this.#consumedRelease) event.stopPropagation();
    this.#consumedRelease = null;
  }

  interrupt(): void {
    this.#fingers.down.clear();
  }
}
