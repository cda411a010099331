import type { Point } from '../core/geometry.js';
import { HALTED, ROUTED } from '../events/event-base.js';
import type { EventController } from '../events/event-controller.js';
import type { EventKeyboard } from '../events/event-keyboard.js';
import { EventMouse, fingerIdOf } from '../events/event-mouse.js';
import { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import { controlChangeOf } from '../devices/control-change.js';
import { Hold, releaseOf, type Pressed } from './hold.js';
import type { LayerStack } from './layer-stack.js';
import type { Layer } from './layer.js';

type Phase = 'press' | 'move' | 'release';

/** Takes events down the stack. A release goes to exactly the layers that saw its press, whatever came between. */
export class LayerRouter {
  readonly #stack: LayerStack;
  /** In the order of pressing. A hold stays until its last layer has had the release. */
  readonly #holds = new Set<Hold>();
  readonly #deliveries: { layer: Layer; event: GameEvent; phase: Phase }[] = [];
  /** The mouse's latest event, while it is over the window. */
  #mouse: EventMouse | null = null;
  #mousePoint: Point = { x: 0, y: 0 };
  /** The layer that consumed the latest mouse move, and so hides the mouse from those beneath. */
  #mouseTaker: Layer | null = null;

  constructor(stack: LayerStack) {
    this.#stack = stack;
  }

  /** `fingers` is the event itself if it is a touch, or the touch that the left mouse button makes. */
  route(event: GameEvent, fingers: EventTouch | null): void {
    const change = controlChangeOf(event);
    const phase = change?.value === 0 ? 'release' : change ? 'press' : 'move';
    const fingerPhase = fingers?.$lifts ? 'release' : fingers?.type === 'touchBegan' ? 'press' : 'move';
    const fingerHolds = fingers?.touches.map((touch) => this.#track(touch.id, fingerPhase, touch)) ?? [];
    const hold = change ? this.#track(change.id, phase, event as Pressed) : undefined;
    this.#followMouse(event);
    for (const layer of this.#stack.$layers.toReversed()) {
      // An earlier press of the same control ends first.
      for (const old of this.#holds) if (old.lost) this.#releaseTo(layer, old);
      if (fingers) this.#offerFingers(layer, fingers, fingerPhase, fingerHolds);
      if (fingers === event) continue;
      if (fingers?.handled) event.stopPropagation();
      if (this.#admit(layer, hold, phase, event.handled)) this.#deliver(layer, event, phase);
      // A stick that is hidden from a layer must not stay tilted there.
      else if (hold && change?.device === 'padAxis') this.#releaseTo(layer, hold);
      if (event.handled) fingers?.stopPropagation();
      if (event.type === 'mouseMoved' && event.handled) this.#mouseTaker ??= layer;
      if (event.type === 'appTick' && layer === this.#mouseTaker && !layer.$blockedMove) event.$mouse = null;
    }
    for (const each of this.#holds) if (each.over && each.owed.size === 0) this.#holds.delete(each);
  }

  /** Sends a release, through `send`, for everything that is held. The player's own release then reaches nobody. */
  releaseAll(send: (event: GameEvent) => void, pad?: number): void {
    for (const hold of [...this.#holds]) {
      // The mouse's finger is cancelled by the release of its button.
      if (hold.over || hold.id === fingerIdOf('left')) continue;
      if (pad === undefined || (hold.latest as EventController).pad === pad)
        send(releaseOf(hold.latest, this.#mousePoint));
    }
  }

  /** A popped layer hears no more of the events in flight, and gets the releases that it is owed. */
  seeOff(layer: Layer): void {
    for (const delivery of this.#deliveries) {
      if (delivery.layer === layer && delivery.phase !== 'release') delivery.event.$state |= HALTED;
    }
    if (this.#mouseTaker === layer) this.#mouseTaker = null;
    for (const hold of [...this.#holds]) this.#releaseTo(layer, hold);
  }

  #track(id: string | number, phase: Phase, latest: Pressed): Hold {
    let hold = [...this.#holds].findLast((each) => each.id === id);
    // Only a repeating key or a moving stick presses again while it is held.
    const goesOn = !hold?.over && ((latest as EventKeyboard).repeat || (latest as EventController).axis);
    if (hold && phase === 'press' && !goesOn) hold.lost = hold.over = true;
    if (!hold || hold.over) {
      hold = new Hold(id, latest, this.#stack.$pushes);
      // Without a press it owes nothing, so a stray move or release reaches nobody.
      if (phase === 'press') this.#holds.add(hold);
      else hold.over = true;
    }
    if (phase === 'release') hold.over = true;
    else hold.latest = latest;
    return hold;
  }

  #followMouse(event: GameEvent): void {
    if (event.type === 'appTick') event.$mouse = this.#mouse;
    if (event.type === 'mouseLeft' || event.type === 'windowLostFocus') this.#mouse = null;
    else if (event instanceof EventMouse && !event.synthetic) this.#mousePoint = this.#mouse = event;
    if (event.type === 'mouseMoved' || event.type === 'mouseButtonReleased') this.#mouseTaker = null;
  }

  /** Whether a layer is to hear this. It also keeps the account of who is owed a release. */
  #admit(layer: Layer, hold: Hold | undefined, phase: Phase, consumed: boolean): boolean {
    if (hold && phase === 'release') return hold.owed.delete(layer);
    if (consumed || hold?.over || !this.#stack.$holds(layer)) return false;
    if (phase === 'press') hold?.owed.add(layer);
    // A layer that opened after the press gets the moves, so that it can block them.
    return !hold || hold.owed.has(layer) || layer.$pushedAt > hold.pushes;
  }

  #offerFingers(layer: Layer, event: EventTouch, phase: Phase, holds: (Hold | undefined)[]): void {
    const touches = event.touches.filter((touch, index) =>
      this.#admit(layer, holds[index], phase, event.isConsumed(touch)),
    );
    if (touches.length === 0) return;
    const whole = touches.length === event.touches.length && !event.$consumed && !event.handled;
    const part = whole ? event : new EventTouch(event.type, touches, event);
    part.$down = event.$down;
    this.#deliver(layer, part, phase);
    if (!whole) for (const touch of touches) if (part.isConsumed(touch)) event.consume(touch);
  }

  #releaseTo(layer: Layer, hold: Hold): void {
    if (hold.owed.delete(layer)) this.#deliver(layer, releaseOf(hold.latest, this.#mousePoint), 'release');
  }

  #deliver(layer: Layer, event: GameEvent, phase: Phase): void {
    // Starting it again lets a layer see a release as unhandled, though one above has consumed it.
    const outer = event.$start(ROUTED);
    this.#deliveries.push({ layer, event, phase });
    for (const observer of this.#stack.$observers) observer.layerStarted?.(layer, event);
    this.#stack.$guard(() => {
      layer.onEvent(event);
    });
    for (const observer of this.#stack.$observers) observer.layerEnded?.(layer, event);
    this.#deliveries.pop();
    event.$finish(outer);
  }
}
