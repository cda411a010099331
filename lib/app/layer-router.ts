import type { Point } from '../core/geometry.js';
import { watchRejection } from '../core/errors.js';
import { controlChangeOf } from '../devices/control-change.js';
import { Pairing, type Hold } from '../devices/pairing.js';
import { continuesPress, releaseOf, type Pressed } from '../devices/synthetic-release.js';
import { HALTED, KEPT_IN_LAYER, ROUTED } from '../events/event-base.js';
import { EventController } from '../events/event-controller.js';
import { EventMouse, fingerIdOf } from '../events/event-mouse.js';
import { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import type { LayerStack } from './layer-stack.js';
import type { Layer } from './layer.js';

type Phase = 'press' | 'move' | 'release';

interface LayerPress {
  pressed: Pressed;
  /** The layer that stopped the latest event. */
  taker?: Layer | undefined;
  /** The stack's count of pushes at the press. */
  readonly pushes: number;
}

/** Undefined for a move or a release whose press we never saw, which reaches no layer. */
type LayerHold = Hold<LayerPress, Layer> | undefined;

/** Takes events down the stack. A release goes to exactly the layers that saw its press, whatever came between. */
export class LayerRouter {
  /** The mouse's latest event, while it is over the window. */
  mouse: EventMouse | null = null;
  /** The layer that stopped the latest mouse move. */
  mouseTaker: Layer | null = null;
  readonly #stack: LayerStack;
  readonly #pairing = new Pairing<LayerPress, Layer>((layer, { pressed }) => {
    this.#deliver(layer, releaseOf(pressed, this.#mousePoint), 'release');
  });
  /** The calls to layers that have not returned yet. */
  readonly #deliveries: { layer: Layer; event: GameEvent; phase: Phase }[] = [];
  #mousePoint: Point = { x: 0, y: 0 };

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
      const wasHandled = event.handled;
      if (fingers) this.#offerFingers(layer, fingers, fingerPhase, fingerHolds);
      if (fingers === event) continue;
      if (fingers?.handled) event.stopPropagation();
      const isHidden = event.handled || (event.$state & KEPT_IN_LAYER) !== 0;
      const hears = change ? this.#admit(layer, hold, phase, isHidden) : !isHidden && this.#stack.$holds(layer);
      if (hears) this.#deliver(layer, event, phase);
      // A stick that is hidden from a layer must not stay tilted there.
      else if (hold && change?.device === 'padAxis') this.#pairing.cancel(hold, layer);
      if (event.handled) fingers?.stopPropagation();
      if (hold && event.handled && this.#stack.$holds(layer) && !wasHandled) hold.latest.taker = layer;
      if (event.type === 'mouseMoved' && event.handled) this.mouseTaker ??= layer;
    }
    if (hold && phase === 'release') this.#pairing.close(hold);
    if (fingerPhase === 'release') for (const each of fingerHolds) if (each) this.#pairing.close(each);
  }

  /** The layer that stopped the latest event of a control that is down. */
  takerOf(controlId: string): Layer | undefined {
    return this.#pairing.find(controlId)?.latest.taker;
  }

  /** Sends a release, through `send`, for everything that is held. The player's own release then reaches nobody. */
  releaseAll(send: (event: GameEvent) => void, pad?: number): void {
    for (const hold of this.#pairing.holds) {
      const { pressed } = hold.latest;
      // The mouse's finger is cancelled by the release of its button.
      if (hold.isOver || hold.id === fingerIdOf('left')) continue;
      if (pad === undefined || (pressed instanceof EventController && pressed.pad === pad))
        send(releaseOf(pressed, this.#mousePoint));
    }
  }

  /** A popped layer hears no more of the events in flight, and gets the releases that it is owed. */
  releaseInputHeldBy(layer: Layer): void {
    for (const delivery of this.#deliveries) {
      if (delivery.layer === layer && delivery.phase !== 'release') delivery.event.$state |= HALTED;
    }
    if (this.mouseTaker === layer) this.mouseTaker = null;
    for (const { latest } of this.#pairing.holds) if (latest.taker === layer) latest.taker = undefined;
    this.#pairing.cancelFor(layer);
  }

  #track(id: string | number, phase: Phase, pressed: Pressed): LayerHold {
    if (phase === 'release') return this.#pairing.end(id);
    const hold = phase === 'move' || continuesPress(pressed) ? this.#pairing.find(id) : undefined;
    if (hold) Object.assign(hold.latest, { pressed, taker: undefined });
    return hold ?? (phase === 'press' ? this.#pairing.begin(id, { pressed, pushes: this.#stack.$pushes }) : undefined);
  }

  #followMouse(event: GameEvent): void {
    if (event.type === 'mouseLeft' || event.type === 'windowLostFocus') this.mouse = null;
    else if (event instanceof EventMouse && !event.synthetic) this.#mousePoint = this.mouse = event;
    if (event.type === 'mouseMoved' || event.type === 'mouseButtonReleased') this.mouseTaker = null;
  }

  /** Whether a layer is to hear this part of a press. It also keeps the account of who is owed the release. */
  #admit(layer: Layer, hold: LayerHold, phase: Phase, consumed: boolean): boolean {
    if (phase === 'release') return hold?.owed.delete(layer) ?? false;
    if (consumed || !hold || hold.isOver || !this.#stack.$holds(layer)) return false;
    if (phase === 'press') hold.owed.add(layer);
    // A layer that opened after the press gets the moves, so that it can block them.
    return hold.owed.has(layer) || layer.$pushedAt > hold.latest.pushes;
  }

  #offerFingers(layer: Layer, event: EventTouch, phase: Phase, holds: LayerHold[]): void {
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

  #deliver(layer: Layer, event: GameEvent, phase: Phase): void {
    const stack = this.#stack;
    // Starting it again lets a layer see a release as unhandled, though one above has consumed it.
    const outer = event.$start(ROUTED);
    this.#deliveries.push({ layer, event, phase });
    for (const observer of stack.$observers) observer.layerStarted?.(layer, event);
    try {
      // eslint-disable-next-line @typescript-eslint/no-confusing-void-expression -- the hook may be async
      watchRejection(layer.onEvent(event), stack.$report);
    } catch (error) {
      stack.$report(error);
    }
    for (const observer of stack.$observers) observer.layerEnded?.(layer, event);
    this.#deliveries.pop();
    event.$finish(outer);
  }
}
