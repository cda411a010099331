import { badValue, checkOneOf } from '../core/checks.js';
import type { Point } from '../core/geometry.js';
import type { ControllerAxis, ControllerButton } from '../events/event-controller.js';
import type { EventKeyboard } from '../events/event-keyboard.js';
import { EventMouse, MOUSE_BUTTONS, type MouseButton } from '../events/event-mouse.js';
import { EventTouch } from '../events/event-touch.js';
import type { GameEvent } from '../events/game-event.js';
import type { TouchPoint } from '../events/touch-point.js';
import { KEY_CODE, NAMED_KEY } from './key-codes.js';
import { controlChangeOf, controlId } from './control-change.js';
import { Fingers } from './fingers.js';
import { FrameEdges } from './frame-edges.js';

/**
 * The devices as they are, whoever consumed their events. What happened "since the last update" is seen by exactly one
 * update, so a tap shorter than a frame is neither lost nor counted twice.
 */
export class InputState {
  /** @internal How many times a finger or a mouse button has gone down. */
  $presses = 0;
  /** @internal Whether the latest press came from a pointer and not from a key or a pad. Undefined before the first. */
  declare $pointerWasLast?: boolean;
  /** @internal How many updates have begun. */
  $updates = 0;
  /** @internal The press of each control that is down, or an axis's latest move, by id, in the order of pressing. */
  readonly $held = new Map<string, GameEvent>();
  /** @internal What keys have been seen to type with no modifier, which tells the player's layout. */
  readonly $typedKeys = new Map<string, string>();
  readonly #unlistedCodes = new Set<string>();
  readonly #fingers = new Fingers();
  readonly #values = new Map<string, number>();
  readonly #pressed = new FrameEdges<string>();
  readonly #released = new FrameEdges<string>();
  readonly #began = new FrameEdges<TouchPoint>();
  readonly #ended = new FrameEdges<TouchPoint>();
  #pointer: Point = { x: 0, y: 0 };

  /** As in `Ref`, this keeps a reactive store from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Praline';
  }

  /** Where the mouse or a finger was last. */
  get pointerPosition(): Point {
    return { x: this.#pointer.x, y: this.#pointer.y };
  }

  /** The fingers that are down, the left mouse button among them. */
  get touches(): TouchPoint[] {
    return [...this.#fingers.down.values()];
  }

  /** The fingers that went down since the last update. */
  get touchesBegan(): TouchPoint[] {
    return [...this.#began.seen];
  }

  /** The fingers that lifted or were cancelled since the last update. */
  get touchesEnded(): TouchPoint[] {
    return [...this.#ended.seen];
  }

  isKeyPressed(code: string): boolean {
    return this.#values.has(this.#keyId(code));
  }

  /** Whether the key went down since the last update. Repeats do not count. */
  wasKeyPressed(code: string): boolean {
    return this.#pressed.has(this.#keyId(code));
  }

  wasKeyReleased(code: string): boolean {
    return this.#released.has(this.#keyId(code));
  }

  isMouseButtonPressed(button: MouseButton): boolean {
    return this.#values.has(mouseId(button));
  }

  wasMouseButtonPressed(button: MouseButton): boolean {
    return this.#pressed.has(mouseId(button));
  }

  wasMouseButtonReleased(button: MouseButton): boolean {
    return this.#released.has(mouseId(button));
  }

  isControllerButtonPressed(button: ControllerButton, pad = 0): boolean {
    return this.#values.has(controlId('padButton', button, pad));
  }

  wasControllerButtonPressed(button: ControllerButton, pad = 0): boolean {
    return this.#pressed.has(controlId('padButton', button, pad));
  }

  wasControllerButtonReleased(button: ControllerButton, pad = 0): boolean {
    return this.#released.has(controlId('padButton', button, pad));
  }

  controllerAxis(axis: ControllerAxis, pad = 0): number {
    return this.#values.get(controlId('padAxis', axis, pad)) ?? 0;
  }

  /** @internal Returns the touch event that this event is or amounts to, with its fingers' history filled in. */
  $track(event: GameEvent, isEnteringText: boolean): EventTouch | null {
    const change = controlChangeOf(event);
    if (event.type === 'keyPressed' && !KEY_CODE.test(event.code)) this.#unlistedCodes.add(event.code);
    if (event.type === 'keyPressed' && !isEnteringText) this.#learn(event);
    if (change?.value === 0) {
      this.$held.delete(change.id);
      if (this.#values.delete(change.id)) this.#released.add(change.id);
    } else if (change) {
      // A key's press tells which modifiers came before it, and its repeats do not.
      if (!('repeat' in event && event.repeat && this.$held.has(change.id))) this.$held.set(change.id, event);
      // A key that types into a field is text, and no game should poll it as a control.
      if (isEnteringText && event.type === 'keyPressed' && typesText(event)) return null;
      if (!this.#values.has(change.id)) this.#pressed.add(change.id);
      this.#values.set(change.id, change.value);
      this.$pointerWasLast = false;
    }
    if (!(event instanceof EventTouch || event instanceof EventMouse) || event.type === 'mouseLeft') return null;
    this.#pointer = event instanceof EventTouch ? event.$touch : event;
    if (event.type === 'touchBegan' || event.type === 'mouseButtonPressed') {
      this.$presses++;
      this.$pointerWasLast = true;
    }
    const wereDown = [...this.#fingers.down.keys()];
    const fingers = this.#fingers.track(event);
    if (!fingers) return null;
    for (const touch of fingers.touches) {
      if (fingers.type === 'touchBegan') this.#began.add(touch);
      // A finger that a blur has cancelled does not end again when it lifts.
      else if (fingers.$lifts && wereDown.includes(touch.id)) this.#ended.add(touch);
    }
    return fingers;
  }

  /** @internal */
  $beginUpdate(): void {
    this.$updates++;
    for (const edges of [this.#pressed, this.#released, this.#began, this.#ended]) edges.advance();
  }

  #learn({ code, key, shiftKey, ctrlKey, altKey, metaKey }: EventKeyboard): void {
    if (key.length === 1 && !(shiftKey || ctrlKey || altKey || metaKey)) this.$typedKeys.set(code, key);
  }

  /** Asking for "w" would otherwise be false for ever. An unlisted code that a keyboard has really sent is fine. */
  #keyId(code: string): string {
    if (!KEY_CODE.test(code) && !this.#unlistedCodes.has(code))
      throw badValue('code', code, 'a KeyboardEvent.code such as "KeyW"');
    return controlId('key', code);
  }
}

/** An event that a test made may have only a code. */
function typesText({ code, key }: EventKeyboard): boolean {
  return key ? key === 'Dead' || !NAMED_KEY.test(key) : /^(Key|Digit|Space)/.test(code);
}

function mouseId(button: MouseButton): string {
  return controlId('mouse', checkOneOf('button', button, MOUSE_BUTTONS));
}
