import type { CanvasWindow } from '../canvas/canvas-window.js';
import { pictureInOffsets } from '../canvas/content-box.js';
import { turnReading } from '../canvas/devices.js';
import { BUTTON_BITS } from '../canvas/mouse-input.js';
import { reportUncaught } from '../core/errors.js';
import type { Point } from '../core/geometry.js';
import type { AccelerationInit } from '../events/event-acceleration.js';
import type { InputInit } from '../events/event-input.js';
import type { KeyboardEventType, KeyboardInit } from '../events/event-keyboard.js';
import { MOUSE_BUTTONS, type MouseButton, type MouseEventType, type MouseInit } from '../events/event-mouse.js';
import type { TouchEventType } from '../events/event-touch.js';
import type { TouchPoint } from '../events/touch-point.js';
import type { GamepadSnapshot } from '../devices/gamepad-poller.js';
import type { FieldEvent } from '../text/text-field.js';
import { during, override } from './override.js';
import type { Port } from './port.js';
import { SteppedClock } from './stepped-clock.js';
import type { EditableField } from './virtual-field.js';

const POINTER_TYPES = {
  touchBegan: 'pointerdown',
  touchMoved: 'pointermove',
  touchEnded: 'pointerup',
  touchCancelled: 'pointercancel',
};
/** Far from the ids that specs give to fingers. */
const MOUSE_ID = 1_000_000;
const NOT_BUBBLING = /^(blur|focus|pointerleave)$/;
const TEXT_TYPE = /^(text|textarea|password|search|email|url|tel|number)$/;

type EventKind = 'Event' | 'PointerEvent' | 'WheelEvent' | 'KeyboardEvent';

/** Drives a `CanvasWindow` through DOM events, as a browser would send them. */
export class DomPort implements Port {
  readonly clock = new SteppedClock();
  readonly #window: CanvasWindow;
  readonly #document: Document;
  readonly #view: Window & typeof globalThis;
  readonly #pads: readonly (GamepadSnapshot | undefined)[];
  #show: (() => void) | undefined;
  #isAway = false;

  constructor(window: CanvasWindow, pads: readonly (GamepadSnapshot | undefined)[]) {
    this.#window = window;
    this.#document = window.canvas.ownerDocument;
    this.#view = this.#document.defaultView as Window & typeof globalThis;
    this.#pads = pads;
    window.$page.$clock = this.clock;
  }

  get field(): (Element & EditableField) | null {
    const element = this.#focused as HTMLInputElement | null;
    return element?.matches('textarea, input') && TEXT_TYPE.test(element.type) ? element : null;
  }

  tellField({ type, ...data }: FieldEvent): void {
    if (this.field) this.#fire(this.field, 'Event', type, data);
  }

  session<Result>(action: () => Result): Result {
    const view = this.#view;
    // A simulated DOM catches what a DOM listener throws, and tells only the window.
    const onError = (event: ErrorEvent): void => {
      reportUncaught(event.error);
    };
    view.addEventListener('error', onError);
    const undos = [
      () => {
        view.removeEventListener('error', onError);
      },
      override(view.navigator, 'getGamepads', { value: () => Array.from(this.#pads, (pad) => pad ?? null) }),
    ];
    return during(undos, action);
  }

  mouse(type: MouseEventType, init: MouseInit & Point, held: ReadonlySet<MouseButton>): void {
    const button = init.button ? MOUSE_BUTTONS.indexOf(init.button) : -1;
    const buttons = [...held].reduce((bits, each) => bits | (BUTTON_BITS[MOUSE_BUTTONS.indexOf(each)] ?? 0), 0);
    const pointerType = init.pointerType ?? 'mouse';
    const data = { ...init, ...this.#place(init), button, buttons, pointerId: MOUSE_ID, pointerType };
    // Only the first button down and the last one up have events of their own.
    let name = 'pointermove';
    if (type === 'mouseButtonPressed' && held.size === 1) name = 'pointerdown';
    if (type === 'mouseButtonReleased' && held.size === 0) name = 'pointerup';
    if (type === 'mouseLeft') name = 'pointerleave';
    if (type === 'mouseScrolled') this.#fire(this.#window.canvas, 'WheelEvent', 'wheel', data);
    else this.#fire(this.#window.canvas, 'PointerEvent', name, data);
  }

  touch(type: TouchEventType, touch: TouchPoint, init: InputInit): void {
    const { id: pointerId, pointerType, pressure, tiltX, tiltY } = touch;
    const data = { ...init, ...this.#place(touch), pointerId, pointerType, pressure, tiltX, tiltY };
    this.#fire(this.#window.canvas, 'PointerEvent', POINTER_TYPES[type], data);
  }

  key(type: KeyboardEventType, init: KeyboardInit): boolean {
    const target = this.#focused ?? this.#document.body;
    return this.#fire(target, 'KeyboardEvent', type === 'keyPressed' ? 'keydown' : 'keyup', init);
  }

  accelerate(reading: AccelerationInit): void {
    const accelerationIncludingGravity = turnReading(this.#window.$page, reading, -1);
    this.#fire(this.#view, 'Event', 'devicemotion', { accelerationIncludingGravity });
  }

  setFocus(hasFocus: boolean): void {
    if (hasFocus === this.#isAway) this.#fire(this.#view, 'Event', hasFocus ? 'focus' : 'blur');
    this.#isAway = !hasFocus;
    if (hasFocus) this.#window.focus();
  }

  setVisible(isVisible: boolean): void {
    this.#show?.();
    this.#show = isVisible ? undefined : override(this.#document, 'visibilityState', { value: 'hidden' });
    this.#fire(this.#document, 'Event', 'visibilitychange');
  }

  close(): void {
    this.#fire(this.#view, 'Event', 'pagehide', { persisted: false });
  }

  get #focused(): Element | null {
    return this.#window.$page.$root.activeElement ?? this.#document.activeElement;
  }

  /** Without layout the window reads client coordinates as logical ones. With it, it reads the offsets. */
  #place({ x, y }: Point): object {
    const { $page: page, width, height } = this.#window;
    const box = pictureInOffsets(page);
    const offsetX = box.x + (x / width) * box.width;
    const offsetY = box.y + (y / height) * box.height;
    return { clientX: x, clientY: y, offsetX, offsetY };
  }

  /** The data is defined on the event itself, since happy-dom's constructors drop much of it. */
  #fire(target: EventTarget, kind: EventKind, type: string, data: object = {}): boolean {
    // Before version 22, jsdom has no PointerEvent.
    const Kind = (this.#view[kind] as typeof Event | undefined) ?? this.#view.Event;
    const event = new Kind(type, { bubbles: !NOT_BUBBLING.test(type), cancelable: true, composed: true });
    for (const [key, value] of Object.entries({ ...data, timeStamp: this.clock.now * 1000 }))
      override(event, key, { value });
    return target.dispatchEvent(event);
  }
}
