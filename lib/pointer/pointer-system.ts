import { addBuiltIn } from '../dispatch/built-in.js';
import type { Picker } from '../dispatch/dispatch-runner.js';
import { compareOrder } from '../dispatch/order.js';
import type { ListenerRegistry } from '../dispatch/listener-registry.js';
import type { Registration } from '../dispatch/registration.js';
import type { EventApp } from '../events/event-app.js';
import type { EventInput } from '../events/event-input.js';
import type { EventMouse, MouseButton } from '../events/event-mouse.js';
import type { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import type { TouchPoint } from '../events/touch-point.js';
import { EventListenerApp } from '../listeners/listener-app.js';
import type { SceneNode } from '../scene/scene-node.js';
import { ClickCounter } from './click-counter.js';
import { targetAt } from '../picking/hit-test.js';
import { Hover } from './hover.js';
import { LayerContext } from './layer-context.js';
import { MousePointer } from './mouse-pointer.js';
import { bubblePath, firstHearing } from '../picking/node-listeners.js';
import { bubble, emit } from './pointer-delivery.js';
import { Press, type Moment } from './press.js';
import { indexOf, type SpatialIndex } from '../picking/spatial-index.js';

/** Joins a dispatcher's pointer listeners to its order and its touch claims. It is made with the first of them. */
export class PointerSystem implements Picker {
  /** Lets focus follow a press. */
  onPress: ((touch: TouchPoint, target: SceneNode) => void) | null = null;
  readonly #registry: ListenerRegistry;
  readonly #index: SpatialIndex;
  readonly #layer: LayerContext;
  readonly #mouse: MousePointer;
  readonly #presses = new Map<number, Press>();
  readonly #clicks = new ClickCounter();
  #frameTime = 0;

  constructor(registry: ListenerRegistry) {
    this.#registry = registry;
    this.#index = indexOf(registry.scene);
    this.#layer = registry.service(LayerContext);
    this.#mouse = new MousePointer(registry);
    registry.picker = this;
    addBuiltIn(registry, new EventListenerApp({ onAppTick: this.#tick }), -Infinity);
  }

  hearingChanged(holder: Registration): void {
    if (holder.hears && holder.node) this.#index.include(holder.node);
    this.#mouse.hover.hearingChanged(holder);
    for (const press of this.#presses.values()) press.hover.hearingChanged(holder);
  }

  /** The dispatcher calls a pointer listener: the one that was picked, or one that holds a claim. */
  receive(holder: Registration, event: GameEvent): void {
    const target = holder.node;
    if (!target) return;
    switch (event.type) {
      case 'touchBegan':
        this.#press(holder, target, event.$touch, 'left', event);
        break;
      case 'mouseButtonPressed': {
        const touch = event.button && this.#mouse.pressOtherButton(holder, event, event.button);
        if (touch) this.#press(holder, target, touch, event.button, event);
        break;
      }
      case 'mouseButtonReleased':
        event.stopPropagation();
        break;
      case 'mouseScrolled':
        this.#scroll(target, event);
        break;
      default:
        this.#follow(holder, event as EventTouch);
    }
  }

  offer(picked: Registration, next: Registration | null, event: GameEvent): Registration | null {
    const { runner } = this.#registry;
    if (runner.isStopped(event)) return null;
    // An earlier listener may have silenced it, which uncovers whatever is beneath.
    const guest = picked.hears ? picked : this.pick(event);
    if (!guest || (next && compareOrder(next, guest) < 0)) return guest;
    runner.call(guest, event);
    return null;
  }

  pick(event: GameEvent): Registration | null {
    if (event.type === 'mouseButtonReleased') return this.#mouse.takerOf(event);
    // The left button has already been offered, as a finger.
    const byMouse = event.type === 'mouseScrolled' || (event.type === 'mouseButtonPressed' && event.button !== 'left');
    const point = event.type === 'touchBegan' ? event.$touch : byMouse ? event : null;
    const target = point && targetAt(this.#index, point);
    return target && firstHearing(target, 'pointer');
  }

  #press(
    winner: Registration,
    target: SceneNode,
    touch: TouchPoint,
    button: MouseButton,
    event: EventTouch | EventMouse,
  ): void {
    const hover =
      touch.pointerType === 'mouse' ? this.#mouse.hover : new Hover(this.#registry, touch.id, touch.pointerType);
    const press = new Press(touch, button, target, event, this.#now(event), hover, this.#presses, this.#layer);
    const path = bubblePath(target);
    press.clickCount = this.#clicks.count(press, winner.serial);
    this.#presses.set(touch.id, press);
    hover.moveTo(touch, event, path);
    this.onPress?.(touch, target);
    for (const holder of path) {
      if (this.#presses.get(touch.id) !== press) break;
      if (!holder.hears || holder.spent) continue;
      holder.claim(touch);
      press.holders.push(holder);
      if (emit(holder, 'pointerDown', press)?.handled) break;
    }
    if (this.#presses.size > 1) for (const other of this.#presses.values()) other.meet(press);
    if (press.holders.length === 0) this.#finish(press);
    event.stopPropagation();
  }

  #follow(holder: Registration, event: EventTouch): void {
    const press = this.#presses.get(event.$touch.id);
    if (!press?.holders.includes(holder)) return;
    let last;
    if (event.type === 'touchMoved') {
      press.move(event);
      press.hover.dragTo(press.point, event);
      last = !press.holders.slice(press.holders.indexOf(holder) + 1).some((other) => other.hears);
    } else {
      last = press.end(holder, event, this.#now(event));
      if (!press.stayedPut) this.#clicks.reset();
      if (press.holders.length === 0) this.#finish(press);
    }
    // The outermost holder swallows the finger, so that all of them hear it first.
    if (last) event.stopPropagation();
  }

  #finish(press: Press): void {
    if (this.#presses.get(press.id) === press) this.#presses.delete(press.id);
    if (press.hover !== this.#mouse.hover) press.hover.moveTo(null, press.source);
  }

  #scroll(target: SceneNode, event: EventMouse): void {
    const pointer = { id: -1, pointerType: 'mouse', target, point: event, source: event } as const;
    if (bubble(bubblePath(target), 'wheel', pointer, { deltaX: event.deltaX, deltaY: event.deltaY }))
      event.stopPropagation();
  }

  #now(event: EventInput): Moment {
    return { frames: this.#frameTime, events: event.time };
  }

  readonly #tick = (event: EventApp): void => {
    this.#frameTime += event.seconds;
    this.#mouse.tick(event);
    for (const press of this.#presses.values()) {
      press.hover.refresh();
      press.checkLongPress(this.#now(press.source));
    }
  };
}
