import { Pairing, type Hold } from '../devices/pairing.js';
import { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import type { TouchPoint } from '../events/touch-point.js';
import type { CallbackListener } from './callback-listener.js';
import { FINGER_EVENTS, FingerRoute } from './finger-route.js';
import { defineListenerKind } from './listener.js';
import type { ListenerID, Registrable, Registration } from './registration.js';
import type { Route, RouteHost } from './route.js';

type Claimant = Registration<
  Registrable & Pick<CallbackListener, 'callbackFor' | '$kind'> & { swallowTouches?: boolean }
>;
type Finger = Hold<TouchPoint, Claimant>;

const createRoute = (host: RouteHost): Route => host.use(TouchRoute);

export const ONE_BY_ONE = /* @__PURE__ */ defineListenerKind({
  type: 'touchOneByOne',
  callbacks: {
    touchBegan: 'onTouchBegan',
    touchMoved: 'onTouchMoved',
    touchEnded: 'onTouchEnded',
    touchCancelled: 'onTouchCancelled',
  },
  settings: ['swallowTouches'],
  createRoute,
});

export const ALL_AT_ONCE = /* @__PURE__ */ defineListenerKind({
  type: 'touchAllAtOnce',
  callbacks: {
    touchBegan: 'onTouchesBegan',
    touchMoved: 'onTouchesMoved',
    touchEnded: 'onTouchesEnded',
    touchCancelled: 'onTouchesCancelled',
  },
  createRoute,
});

/** The route of both kinds of touch listener. After its first phase a finger goes only to those who claimed it. */
class TouchRoute implements Route {
  readonly eventTypes = FINGER_EVENTS;
  readonly #host: RouteHost;
  /** The cancels that wait until no callback is half way through. */
  readonly #cancels = new Map<Claimant, TouchPoint[]>();
  readonly #claims = new Pairing<TouchPoint, Claimant>((claimant, touch) => {
    if (this.#cancels.size === 0) this.#host.later(this.#sendCancels);
    this.#cancels.set(claimant, [...(this.#cancels.get(claimant) ?? []), touch]);
  });
  /** A cancel takes its time from the latest event. There is one before any claim. */
  #latest!: EventTouch;

  constructor(host: RouteHost) {
    this.#host = host;
    host.use(FingerRoute);
  }

  deliver(event: GameEvent): void {
    if (!(event instanceof EventTouch)) return;
    this.#latest = event;
    if (event.type === 'touchBegan') this.#begin(event);
    else this.#follow(event);
  }

  audienceOf(event: GameEvent): ListenerID[] {
    const isPress = event.type === 'touchBegan' || (event.type === 'mouseButtonPressed' && event.button === 'left');
    return isPress ? [ONE_BY_ONE.id, ALL_AT_ONCE.id] : [];
  }

  owes(registration: Claimant): boolean {
    return this.#claims.owes(registration);
  }

  listenerChanged(registration: Claimant): void {
    if (!registration.hears) this.#claims.cancelFor(registration);
  }

  interrupt(): void {
    this.#claims.closeAll();
  }

  #begin(event: EventTouch): void {
    const host = this.#host;
    const fingers = event.touches.map((touch) => {
      // If the finger's last press never ended, its claimants hear of that before they are offered this one.
      const unfinished = this.#claims.end(touch.id);
      if (unfinished) this.#claims.close(unfinished);
      this.#sendCancels();
      const finger = this.#claims.begin(touch.id, touch);
      event.$touch = touch;
      host.offer(ONE_BY_ONE.id, event, (entry) => {
        if (!entry.isSpent) this.#offerOne(entry as Claimant, finger, touch, event);
      });
      event.$confineStop(touch);
      return { finger, touch };
    });
    host.offer(ALL_AT_ONCE.id, event, (entry) => {
      if (entry.isSpent) return;
      const left = fingers.filter(({ touch }) => !event.isConsumed(touch));
      host.call(entry, event, () => {
        for (const { finger } of left) this.#claim(entry as Claimant, finger, event);
        entry.spend();
        return tell(
          entry as Claimant,
          left.map(({ touch }) => touch),
          event,
        );
      });
    });
  }

  #offerOne(entry: Claimant, finger: Finger, touch: TouchPoint, event: EventTouch): void {
    this.#host.call(entry, event, () => {
      const answer = tell(entry, touch, event);
      if (answer && !entry.isRemoved) {
        this.#claim(entry, finger, event);
        entry.spend();
        if (entry.listener.swallowTouches) event.stopPropagation();
      }
      return answer;
    });
  }

  #claim(claimant: Claimant, finger: Finger, event: EventTouch): void {
    finger.owed.add(claimant);
    for (const observer of this.#host.observers) observer.claimed?.(claimant, event);
    // The callback that claims may itself have ended the finger, or silenced its listener.
    if (finger.isOver || !claimant.hears) this.#claims.cancel(finger, claimant);
  }

  #follow(event: EventTouch): void {
    const lifts = event.$lifts;
    const fingers: Finger[] = [];
    let hasAllAtOnce = false;
    for (const touch of event.touches) {
      const finger = lifts ? this.#claims.end(touch.id) : this.#claims.find(touch.id);
      if (!finger) continue;
      finger.latest = touch;
      // A callback may put this finger down again, which must not cut short the ends that are on their way.
      if (lifts) finger.id = null;
      fingers.push(finger);
      for (const claimant of finger.owed) {
        if (claimant.listener.$kind === ALL_AT_ONCE) hasAllAtOnce = true;
        else if (!this.#host.isStopped(event)) this.#followOne(claimant, finger, touch, event);
      }
      event.$confineStop(touch);
    }
    if (hasAllAtOnce) this.#followAllAtOnce(fingers, event);
    if (lifts) for (const finger of fingers) this.#claims.close(finger);
  }

  #followOne(claimant: Claimant, finger: Finger, touch: TouchPoint, event: EventTouch): void {
    if (event.$lifts) finger.owed.delete(claimant);
    this.#host.call(claimant, event, () => {
      try {
        return tell(claimant, touch, event);
      } finally {
        if (claimant.listener.swallowTouches) event.stopPropagation();
      }
    });
    if (claimant.isSpent) claimant.spend();
  }

  #followAllAtOnce(changed: Finger[], event: EventTouch): void {
    const fingers = changed.filter((finger) => !event.isConsumed(finger.latest));
    const { holds } = this.#claims;
    // The newest finger was offered in the latest order, and to everyone who could hear it.
    const newestFirst = fingers.toSorted((a, b) => holds.indexOf(b) - holds.indexOf(a));
    for (const claimant of new Set(newestFirst.flatMap((finger) => [...finger.owed]))) {
      if (this.#host.isStopped(event)) return;
      const claimed = fingers.filter((finger) => finger.owed.has(claimant));
      if (claimant.listener.$kind !== ALL_AT_ONCE || claimed.length === 0) continue;
      if (event.$lifts) for (const finger of claimed) finger.owed.delete(claimant);
      this.#host.call(claimant, event, () =>
        tell(
          claimant,
          claimed.map((finger) => finger.latest),
          event,
        ),
      );
      if (claimant.isSpent) claimant.spend();
    }
  }

  readonly #sendCancels = (): void => {
    for (const [claimant, touches] of this.#cancels) {
      this.#cancels.delete(claimant);
      for (const group of claimant.listener.$kind === ALL_AT_ONCE ? [touches] : touches) {
        const cancel = new EventTouch('touchCancelled', [group].flat(), { time: this.#latest.time, synthetic: true });
        cancel.$down = this.#latest.$down;
        this.#host.notify(claimant, cancel, () => tell(claimant, group, cancel));
      }
      if (claimant.isSpent) claimant.spend();
    }
  };
}

function tell({ listener }: Claimant, touches: TouchPoint | TouchPoint[], event: EventTouch): unknown {
  return listener.callbackFor(event.type)?.call(listener, touches, event);
}
