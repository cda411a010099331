import { HANDLED } from '../events/event-base.js';
import type { EventTouch } from '../events/event-touch.js';
import type { TouchPoint } from '../events/touch-point.js';
import { builtInID } from '../listeners/listener.js';
import type { ListenerRegistry } from './listener-registry.js';
import type { Registration } from './registration.js';

const ONE_BY_ONE = /* @__PURE__ */ builtInID('touchOneByOne');
const ALL_AT_ONCE = /* @__PURE__ */ builtInID('touchAllAtOnce');

interface Finger {
  readonly first: TouchPoint;
  readonly serial: number;
  last: TouchPoint;
  /** In the order of claiming, which later phases keep. */
  readonly oneByOne: Claim[];
  readonly allAtOnce: Claim[];
}

export interface Claim {
  /** Null once the claim is closed. Whoever closes it owes the holder its one end. */
  holder: Registration | null;
  readonly finger: Finger;
}

/** Who follows which finger. A move costs its claimants, not the scene. */
export class TouchClaims {
  readonly #registry: ListenerRegistry;
  readonly #fingers = new Map<number, Finger>();
  /** The cancels that are owed. They wait until no callback is half way through. */
  readonly #owed = new Map<Registration, TouchPoint[]>();
  #serial = 0;
  /** The latest event, whose time a cancel takes. There is one before any claim. */
  #latest!: EventTouch;

  constructor(registry: ListenerRegistry) {
    this.#registry = registry;
  }

  dispatch(event: EventTouch): void {
    this.#latest = event;
    if (event.type === 'touchBegan') this.#begin(event);
    else this.#follow(event);
  }

  /** Starts following a finger, and offers it to nobody. */
  open(touch: TouchPoint, event: EventTouch): void {
    this.#latest = event;
    this.cancelFinger(touch.id);
    this.sendCancels();
    // A cancel's callback may have put this same finger down again.
    this.cancelFinger(touch.id);
    this.#fingers.set(touch.id, { first: touch, serial: this.#serial++, last: touch, oneByOne: [], allAtOnce: [] });
  }

  claim(holder: Registration, touch: TouchPoint): void {
    const finger = this.#fingers.get(touch.id);
    // The callback that claims may itself have ended the finger, or silenced its listener.
    if (finger?.first !== touch || !holder.hears) {
      this.#owe(holder, touch);
      return;
    }
    const claim = { holder, finger };
    (holder.vector.id === ALL_AT_ONCE ? finger.allAtOnce : finger.oneByOne).push(claim);
    (holder.claims ??= []).push(claim);
  }

  /** Cancels a listener's claim on one finger, or on all. */
  cancelHeldBy(holder: Registration, id?: number): void {
    if (!holder.claims) return;
    for (const claim of [...holder.claims]) if (id === undefined || claim.finger.first.id === id) this.#cancel(claim);
  }

  cancelFinger(id: number): void {
    const finger = this.#fingers.get(id);
    this.#fingers.delete(id);
    if (finger) this.#cancelRest(finger);
  }

  cancelAll(): void {
    for (const id of this.#fingers.keys()) this.cancelFinger(id);
  }

  sendCancels(): void {
    if (this.#owed.size === 0) return;
    const { runner } = this.#registry;
    for (const [holder, touches] of this.#owed) {
      this.#owed.delete(holder);
      for (const group of holder.vector.id === ALL_AT_ONCE ? [touches] : touches.map((touch) => [touch])) {
        runner.notify(holder, this.#latest.$cancelOf(group));
      }
      if (holder.spent) holder.spend();
    }
  }

  #begin(event: EventTouch): void {
    const registry = this.#registry;
    for (const touch of event.touches) {
      this.open(touch, event);
      event.$touch = touch;
      registry.offer(ONE_BY_ONE, event, registry.picker);
      confineStop(event, touch);
    }
    if (event.handled) return;
    event.$touches = event.$consumed ? event.touches.filter((touch) => !event.isConsumed(touch)) : event.touches;
    registry.offer(ALL_AT_ONCE, event, null);
  }

  #follow(event: EventTouch): void {
    const { runner } = this.#registry;
    let watched: Finger[] | undefined;
    for (const touch of event.touches) {
      const finger = this.#fingers.get(touch.id);
      if (!finger) continue;
      finger.last = touch;
      if (event.$lifts) this.#fingers.delete(touch.id);
      for (const claim of finger.oneByOne) {
        const { holder } = claim;
        if (runner.isStopped(event)) break;
        if (!holder) continue;
        if (event.$lifts) close(claim);
        event.$touch = touch;
        this.#deliver(holder, event);
      }
      confineStop(event, touch);
      if (finger.allAtOnce.length > 0) (watched ??= []).push(finger);
      else if (event.$lifts) this.#cancelRest(finger);
    }
    if (!watched) return;
    this.#followAllAtOnce(event, watched);
    if (event.$lifts) for (const finger of watched) this.#cancelRest(finger);
  }

  #followAllAtOnce(event: EventTouch, watched: Finger[]): void {
    const fingers = watched.filter((finger) => !event.isConsumed(finger.last));
    // The newest finger was offered in the latest order, and to everyone who could hear it.
    const holders = new Set<Registration | null>();
    for (const finger of fingers.toSorted((a, b) => b.serial - a.serial)) {
      for (const claim of finger.allAtOnce) holders.add(claim.holder);
    }
    for (const holder of holders) {
      if (this.#registry.runner.isStopped(event)) return;
      const touches = [];
      for (const finger of fingers) {
        const claim = holder?.claims?.find((held) => held.finger === finger);
        if (claim) touches.push(finger.last);
        if (claim && event.$lifts) close(claim);
      }
      event.$touches = touches;
      if (holder && touches.length > 0) this.#deliver(holder, event);
    }
  }

  #deliver(holder: Registration, event: EventTouch): void {
    this.#registry.runner.call(holder, event);
    if (holder.spent) holder.spend();
  }

  #cancelRest(finger: Finger): void {
    for (const claim of finger.oneByOne) this.#cancel(claim);
    for (const claim of finger.allAtOnce) this.#cancel(claim);
  }

  #cancel(claim: Claim): void {
    if (claim.holder) this.#owe(claim.holder, claim.finger.last);
    close(claim);
  }

  #owe(holder: Registration, touch: TouchPoint): void {
    if (this.#owed.size === 0) {
      this.#registry.runner.later(() => {
        this.sendCancels();
      });
    }
    this.#owed.set(holder, [...(this.#owed.get(holder) ?? []), touch]);
  }
}

function close(claim: Claim): void {
  claim.holder?.claims?.splice(claim.holder.claims.indexOf(claim), 1);
  claim.holder = null;
}

/** A stop in a one-by-one callback concerns that finger only. */
function confineStop(event: EventTouch, touch: TouchPoint): void {
  if (!event.handled) return;
  event.$state &= ~HANDLED;
  event.consume(touch);
}
