import { followMouse } from '../devices/fingers.js';
import { Pairing } from '../devices/pairing.js';
import { fingerIdOf, type EventMouse } from '../events/event-mouse.js';
import { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import { TouchPoint } from '../events/touch-point.js';
import { ClickCounter } from '../gestures/click-counter.js';
import type { PointerRegistration } from '../gestures/pointer-callbacks.js';
import type { Reach } from '../gestures/pointer-path.js';
import { FINGER_EVENTS, FingerRoute } from '../listeners/finger-route.js';
import type { ListenerID } from '../listeners/registration.js';
import type { ListenerKind, Route, RouteHost, Turn } from '../listeners/route.js';
import { pickerOf } from '../picking/picker.js';
import { turnAt } from './hit-turn.js';
import { Hover } from './hover.js';
import { MouseRoute } from './mouse-route.js';
import { PointerPress, type PressContext } from './press.js';
import { WheelRoute } from './wheel-route.js';

/** The route of pointer listeners. It starts a press on the node that is hit, and follows that press to its end. */
export class PointerRoute implements Route, PressContext {
  readonly eventTypes = [...FINGER_EVENTS, 'mouseScrolled', 'appTick', 'appRender'];
  readonly host: RouteHost;
  readonly clicks = new ClickCounter();
  readonly pairing = new Pairing<PointerPress, PointerRegistration>((registration, press) => {
    this.host.later(() => {
      press.cancelFor(registration);
      this.#tidy(press);
    });
  });
  frameTime = 0;
  readonly #listenerID: ListenerID;
  readonly #mouse: MouseRoute;
  readonly #wheel: WheelRoute;
  #pressesSeen = 0;

  constructor(host: RouteHost, kind: ListenerKind) {
    this.host = host;
    this.#listenerID = kind.id;
    host.use(FingerRoute);
    this.#mouse = host.use(MouseRoute);
    this.#wheel = host.use(WheelRoute);
    host.addRoute({
      eventTypes: ['touchBegan', 'mouseButtonPressed'],
      joins: ['touchOneByOne', 'mouse'],
      turnIn: this.#turnIn.bind(this),
    });
  }

  /** An application also counts the presses that other layers took. */
  get pressCount(): number {
    return this.host.layer?.application?.input.$presses ?? this.#pressesSeen;
  }

  pressesDown(test: (press: PointerPress) => boolean): PointerPress[] {
    const presses = [];
    for (const { latest, isOver } of this.pairing.holds) if (!isOver && test(latest)) presses.push(latest);
    return presses;
  }

  before(event: GameEvent): void {
    if (event.type === 'appTick') this.#tick(event.seconds);
    else if (event.type === 'appRender')
      for (const { latest } of this.pairing.holds) latest.arena.$tell('$beforeRender');
    // The left button's moves come as a finger's. Those of the other buttons are read here, before a listener can stop them.
    else if (event.type === 'mouseMoved') this.#moveMouse(event);
    else if (event.type === 'touchBegan') for (const { id } of event.touches) this.#countPress(id);
    else if (event.type === 'mouseButtonPressed' && isOtherButton(event)) this.#countPress(fingerIdOf(event.button));
    // A press that passed through a node is followed first, so that those beneath cannot hide its end from that node.
    else this.#followPresses(event, false);
  }

  /** The touch listeners that claimed a finger ahead of its node have had their turn by now. */
  after(event: GameEvent): void {
    this.#followPresses(event, true);
  }

  audienceOf({ type }: GameEvent): ListenerID[] {
    return ['touchBegan', 'mouseButtonPressed', 'mouseScrolled'].includes(type) ? [this.#listenerID] : [];
  }

  owes(registration: PointerRegistration): boolean {
    return this.pairing.owes(registration) || this.#wheel.owes(registration);
  }

  listenerChanged(registration: PointerRegistration): void {
    if (registration.isLive) pickerOf(this.host).include?.(registration.node);
    if (!registration.hears) {
      this.pairing.cancelFor(registration);
      this.clicks.forget(registration.node);
    }
    this.#wheel.listenerChanged(registration);
    this.#mouse.listenerChanged(registration);
    for (const { latest } of this.pairing.holds) latest.hover.listenerChanged(registration);
  }

  interrupt(): void {
    for (const { latest } of this.pairing.holds) latest.isInterrupted = true;
    this.pairing.closeAll();
    this.clicks.forget();
  }

  #pressesOf(id: number, covers?: boolean): PointerPress[] {
    return this.pressesDown((press) => press.id === id && press.covers === (covers ?? press.covers));
  }

  #pressesWith(hover: Hover): PointerPress[] {
    return this.pressesDown((press) => press.hover === hover);
  }

  /** If the pointer's last press never ended, its listeners hear of that first. */
  #countPress(id: number): void {
    this.#pressesSeen++;
    for (const press of this.#pressesOf(id)) this.#cancel(press);
  }

  #turnIn(event: GameEvent): Turn | null {
    if (event.type === 'touchBegan') return this.#turnFor(event.$touch, event);
    if (event.type !== 'mouseButtonPressed' || !isOtherButton(event)) return null;
    return this.#turnFor(new TouchPoint(fingerIdOf(event.button), event.x, event.y, { pointerType: 'mouse' }), event);
  }

  #turnFor(touch: TouchPoint, event: EventTouch | EventMouse): Turn | null {
    return event.locked
      ? null
      : turnAt(this.host, touch, touch.pointerType, event, this.#begin.bind(this, touch, event));
  }

  #begin(touch: TouchPoint, event: EventTouch | EventMouse, reach: Reach): void {
    const { id, pointerType } = touch;
    const wasHovering = pointerType === 'mouse' || pointerType === this.#mouse.hover.position?.pointerType;
    // A pointer that passed through a node has a press and a hover already.
    const passed = this.#pressesOf(id)[0];
    const hover = wasHovering ? this.#mouse.hover : (passed?.hover ?? new Hover(this.host));
    const press = new PointerPress(this, touch, reach, event, hover);
    this.clicks.deliverDue(this.pressCount, this.pairing.holds);
    hover.moveTo(
      { id: wasHovering ? -1 : id, pointerType, point: touch, source: event },
      reach.covers && !passed ? [reach] : undefined,
    );
    press.begin(reach.path);
    this.#tidy(press);
    if (reach.covers) event.stopPropagation();
  }

  #followPresses(event: GameEvent, covers: boolean): void {
    if (this.pairing.holds.length === 0) return;
    if (event instanceof EventTouch && event.type !== 'touchBegan') {
      const reached: { press: PointerPress; touch: TouchPoint }[] = [];
      for (const touch of event.touches) {
        for (const press of this.#pressesOf(touch.id, covers)) {
          if (!event.isConsumed(touch) && !this.host.isStopped(event)) reached.push({ press, touch });
          else if (event.$lifts) this.pairing.close(press.hold);
        }
      }
      // Every finger is moved before any gesture looks, since a pinch reads two.
      if (event.type !== 'touchCancelled') for (const { press, touch } of reached) press.moveTo(touch, event);
      for (const { press, touch } of reached) this.#follow(press, event, touch);
    } else if (event.type === 'mouseButtonReleased' && isOtherButton(event)) {
      for (const press of this.#pressesOf(fingerIdOf(event.button), covers)) {
        press.moveTo(followMouse(press.point, event), event);
        this.#follow(press, event);
      }
    }
  }

  #moveMouse(event: EventMouse): void {
    const { hover } = this.#mouse;
    for (const press of this.#pressesWith(hover)) {
      if (press.button === 'left') continue;
      press.moveTo(followMouse(press.point, event), event);
      press.arena.$tell('moved');
      this.#tidy(press);
    }
    // A move that was consumed as a finger has been reported as one.
    if (!event.handled) hover.reportMove(this.#pressesWith(hover));
  }

  /** A move or an end of a press, which is consumed as its beginning was. Observers see the first listener take it. */
  #follow(press: PointerPress, event: EventTouch | EventMouse, touch?: TouchPoint): void {
    if (press.hold.owed.size === 0) return;
    const { observers } = this.host;
    const first = observers.length > 0 && press.$listeners()[0];
    if (first) for (const observer of observers) observer.listenerStarted?.(first, event);
    if (event.type === 'touchMoved') {
      press.arena.$tell('moved');
      this.#moveHover(press);
    } else if (event.type === 'touchCancelled' || event.synthetic) this.#cancel(press, event);
    else press.release();
    // Listeners that a stop has cut off from the release get a cancel.
    if (press.hold.isOver && press.hold.owed.size > 0) this.pairing.close(press.hold);
    this.#tidy(press);
    if (press.covers && touch && event instanceof EventTouch) event.consume(touch);
    else if (press.covers) event.stopPropagation();
    if (first) for (const observer of observers) observer.listenerEnded?.(first, event);
  }

  #cancel(press: PointerPress, source?: EventTouch | EventMouse): void {
    const { hold } = press;
    hold.isOver = true;
    for (const registration of hold.owed) if (hold.owed.delete(registration)) press.cancelFor(registration, source);
    this.#tidy(press);
  }

  #moveHover(press: PointerPress): void {
    const { id, pointerType, point, source, hover } = press;
    // A press does not bring back a pointer that has gone, or that a higher layer has taken.
    if (hover.position && hover === this.#mouse.hover) this.#mouse.moveTo(point, source);
    else if (hover.position) hover.moveTo({ id, pointerType, point, source });
    // The last of a pointer's presses reports the move for all. If none covers, a mouse event follows to do it.
    const presses = this.#pressesWith(hover);
    if (press.covers || (pointerType !== 'mouse' && press === presses.at(-1))) hover.reportMove(presses);
  }

  /** Forgets a press that no listener follows any more, and keeps the cursor in step with the mouse's gestures. */
  #tidy(press: PointerPress): void {
    if (press.hold.owed.size === 0) {
      this.pairing.close(press.hold);
      if (press.hover !== this.#mouse.hover && this.#pressesOf(press.id).length === 0) press.hover.moveTo(null);
    }
    if (press.hover !== this.#mouse.hover) return;
    const drag = this.pairing.holds.find(
      ({ latest }) => latest.hover === press.hover && latest.arena.winner?.presses.length,
    );
    this.#mouse.dragPath = drag ? [...drag.owed] : null;
    this.#mouse.showCursor();
  }

  #tick(seconds: number): void {
    this.frameTime += seconds;
    this.clicks.deliverDue(this.pressCount, this.pairing.holds);
    for (const { latest: press } of this.pairing.holds) {
      if (press.hover !== this.#mouse.hover) press.hover.refresh();
      if (!press.hold.isOver) press.arena.$tell('ticked');
      this.#tidy(press);
    }
  }
}

function isOtherButton(event: EventMouse): event is EventMouse & { button: NonNullable<EventMouse['button']> } {
  return event.button !== null && event.button !== 'left';
}
