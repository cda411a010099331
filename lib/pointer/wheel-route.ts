import { Pairing } from '../devices/pairing.js';
import { scaleOfWheel } from '../devices/trackpad.js';
import { KEPT_IN_LAYER } from '../events/event-base.js';
import type { EventMouse } from '../events/event-mouse.js';
import type { Pointer } from '../events/event-pointer.js';
import type { GameEvent } from '../events/game-event.js';
import { bubble, emit } from '../gestures/emit.js';
import { wantsPinch, type PointerRegistration } from '../gestures/pointer-callbacks.js';
import type { Reach } from '../gestures/pointer-path.js';
import { settingsOf } from '../gestures/settings.js';
import type { Route, RouteHost, Turn } from '../listeners/route.js';
import { turnAt } from './hit-turn.js';

interface TrackpadPinch {
  pointer: Pointer & { source: EventMouse };
  scale: number;
  /** The seconds of the frames since its latest event. */
  pause: number;
}

/** Takes the wheel to the node under the mouse. A trackpad's pinch arrives as a wheel with `ctrlKey` and no key down. */
export class WheelRoute implements Route {
  readonly eventTypes = ['mouseScrolled'];
  readonly joins = ['mouse'];
  readonly #host: RouteHost;
  readonly #controlKeys = new Set<string>();
  readonly #pinches = new Pairing<TrackpadPinch, PointerRegistration>((owner, pinch) => {
    this.#host.later(() => {
      this.#end(owner, pinch, true);
    });
  });
  /** Only a dispatcher that has a pinch listener need follow the keys and the frames. */
  readonly #watcher: Route = {
    eventTypes: ['mouseScrolled', 'keyPressed', 'keyReleased', 'appTick'],
    before: this.#watch.bind(this),
  };

  constructor(host: RouteHost) {
    this.#host = host;
  }

  turnIn(event: GameEvent): Turn | null {
    if (event.type !== 'mouseScrolled' || event.locked) return null;
    return turnAt(this.#host, event, 'mouse', event, this.#deliver.bind(this, event));
  }

  owes(registration: PointerRegistration): boolean {
    return this.#pinches.owes(registration);
  }

  listenerChanged(registration: PointerRegistration): void {
    if (!registration.hears) this.#pinches.cancelFor(registration);
    else if (wantsPinch(registration.listener)) this.#host.addRoute(this.#watcher);
  }

  interrupt(): void {
    this.#pinches.closeAll();
    this.#controlKeys.clear();
  }

  #watch(event: GameEvent): void {
    if (event.type === 'keyPressed' && event.code.startsWith('Control')) this.#controlKeys.add(event.code);
    if (event.type === 'keyReleased') this.#controlKeys.delete(event.code);
    const hold = this.#pinches.holds[0];
    if (!hold) return;
    const pinch = hold.latest;
    if (event.type === 'appTick') pinch.pause += event.seconds;
    const gap = event.type === 'mouseScrolled' ? event.time - pinch.pointer.source.time : 0;
    if (Math.max(pinch.pause, gap) < settingsOf(this.#host).trackpadPauseSeconds) return;
    for (const owner of hold.owed) if (hold.owed.delete(owner)) this.#end(owner, pinch, false);
    this.#pinches.close(hold);
  }

  #deliver(event: EventMouse, { hit, path, covers }: Reach): void {
    const pointer = { id: -1, pointerType: 'mouse', hit, point: event, source: event } as const;
    const isPinch = event.ctrlKey && this.#controlKeys.size === 0;
    const [current] = this.#pinches.holds[0]?.owed ?? [];
    const owner = isPinch && covers ? (current ?? path.find(({ listener }) => wantsPinch(listener))) : undefined;
    if (owner) this.#pinch(owner, pointer);
    const heard = owner ?? bubble(path, 'wheel', pointer, { deltaX: event.deltaX, deltaY: event.deltaY });
    if (covers && heard) event.stopPropagation();
    // A node with no use for the wheel lets the page scroll, but still covers the layers beneath.
    else if (covers) event.$state |= KEPT_IN_LAYER;
  }

  #pinch(owner: PointerRegistration, pointer: TrackpadPinch['pointer']): void {
    let hold = this.#pinches.holds[0];
    if (!hold?.owed.has(owner)) {
      hold = this.#pinches.begin('trackpad', { pointer, scale: 1, pause: 0 });
      hold.owed.add(owner);
      this.#host.addRoute(this.#watcher);
      emit(owner, 'pinchStart', pointer);
    }
    const deltaScale = scaleOfWheel(pointer.source.deltaY);
    const { scale } = (hold.latest = { pointer, scale: hold.latest.scale * deltaScale, pause: 0 });
    if (hold.owed.has(owner)) emit(owner, 'pinch', pointer, { scale, deltaScale });
  }

  #end(owner: PointerRegistration, { pointer, scale }: TrackpadPinch, cancelled: boolean): void {
    emit(owner, 'pinchEnd', pointer, { scale, cancelled });
    if (owner.isSpent) owner.spend();
  }
}
