import type { Point } from '../core/geometry.js';
import type { EventMouse } from '../events/event-mouse.js';
import type { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import type { PointerRegistration } from '../gestures/pointer-callbacks.js';
import type { Route, RouteHost } from '../listeners/route.js';
import { Hover } from './hover.js';

/** What the mouse, or a pen in the air, has that a finger has not: hover without a press, and a cursor. */
export class MouseRoute implements Route {
  readonly eventTypes = ['mouseMoved', 'mouseLeft', 'appTick'];
  readonly hover: Hover;
  /** The listeners of the mouse's drag, whose cursor stays wherever the mouse goes. Null while there is none. */
  dragPath: readonly PointerRegistration[] | null = null;
  readonly #host: RouteHost;
  #cursor: string | null = null;

  constructor(host: RouteHost) {
    this.#host = host;
    this.hover = new Hover(host);
  }

  before(event: GameEvent): void {
    const resting = event.type === 'appTick' ? this.#host.layer?.restingMouse() : undefined;
    if (event.type === 'mouseMoved' && !event.handled) this.moveTo(event, event);
    else if (resting) this.moveTo(resting, resting);
    else if (event.type === 'mouseLeft' || resting === null || this.#host.feedback?.isPointerLocked) this.interrupt();
    else if (event.type === 'appTick') {
      this.hover.refresh();
      this.showCursor();
    }
  }

  listenerChanged(registration: PointerRegistration): void {
    this.hover.listenerChanged(registration);
    if (this.#cursor && !registration.hears && this.hover.path.includes(registration))
      this.#host.later(this.showCursor.bind(this));
  }

  interrupt(): void {
    this.hover.moveTo(null);
    this.showCursor();
  }

  moveTo(point: Point, source: EventMouse | EventTouch): void {
    const pointerType = 'pointerType' in source ? source.pointerType : (this.hover.position?.pointerType ?? 'mouse');
    this.hover.moveTo(source.locked || this.#isCovered() ? null : { id: -1, pointerType, point, source });
    this.showCursor();
  }

  showCursor(): void {
    const path = this.dragPath ?? this.hover.path;
    let cursor = path.find(({ hears, listener }) => hears && listener.cursor)?.listener.cursor ?? null;
    if (cursor && !this.dragPath && this.#inStack().some((other) => other.dragPath)) cursor = null;
    if (cursor !== this.#cursor) this.#host.feedback?.setHoverCursor((this.#cursor = cursor));
  }

  /** The layers above have heard of the mouse's position already. */
  #isCovered(): boolean {
    const above = this.#inStack().find((other) => other === this || other.hover.reaches.at(-1)?.covers);
    return above !== undefined && above !== this;
  }

  /** The mouse routes of every layer, from the top down. */
  #inStack(): MouseRoute[] {
    const found = [];
    for (const { routes } of this.#host.layer?.dispatchers() ?? [])
      for (const route of routes) if (route instanceof MouseRoute) found.push(route);
    return found;
  }
}
