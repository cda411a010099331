import type { Point } from '../core/geometry.js';
import type { EventMouse } from '../events/event-mouse.js';
import type { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import type { PointerRegistration } from '../gestures/pointer-callbacks.js';
import type { Route, RouteHost } from '../listeners/route.js';
import { Hover } from './hover.js';

/** Lets the route of one layer find those of the others. */
const mouseRoutes = new WeakMap<RouteHost, MouseRoute>();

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
    mouseRoutes.set(host, this);
  }

  before(event: GameEvent): void {
    if (event.type !== 'appTick') {
      if (event.type !== 'mouseMoved') this.interrupt();
      else if (!event.handled) this.moveTo(event, event);
      return;
    }
    const resting = this.#isCovered() ? null : this.#host.layer?.restingMouse();
    if (resting && resting !== this.hover.position?.point) this.moveTo(resting, resting);
    else if (resting === null || this.#host.feedback?.isPointerLocked) this.interrupt();
    else {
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
    let cursor: string | null = null;
    for (const { hears, listener } of path) cursor ??= (hears && listener.cursor) || null;
    if (cursor && !this.dragPath && this.#host.layer?.dispatchers().some((other) => mouseRoutes.get(other)?.dragPath))
      cursor = null;
    if (cursor !== this.#cursor) this.#host.feedback?.setHoverCursor((this.#cursor = cursor));
  }

  /** The layers above have heard of the mouse's position already. */
  #isCovered(): boolean {
    for (const other of this.#host.layer?.dispatchers() ?? []) {
      if (other === this.#host) break;
      if (mouseRoutes.get(other)?.hover.reaches.at(-1)?.covers) return true;
    }
    return false;
  }
}
