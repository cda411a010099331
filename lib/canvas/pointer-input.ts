import type { Point } from '../core/geometry.js';
import type { InputInit } from '../events/event-input.js';
import { EventMouse, MOUSE_BUTTONS, type MouseEventType, type MouseInit } from '../events/event-mouse.js';
import { EventTouch, type TouchEventType } from '../events/event-touch.js';
import { TouchPoint, type PointerType } from '../events/touch-point.js';
import type { Focus } from './page-focus.js';
import { inputOf, preventIf, type Page } from './page.js';
import type { Surface } from './surface.js';

/** Each `MouseEvent.button`'s bit in `MouseEvent.buttons`. */
const BUTTON_BITS = [1, 4, 2, 8, 16];
const RIGHT_BUTTON = 2;
const PIXELS_PER_LINE = 16;

/**
 * Reports the mouse, the wheel, fingers and pens.
 * @returns A function that releases every button and cancels every finger.
 */
export function watchPointers(page: Page, surface: Surface, focus: Focus): (init: InputInit) => void {
  const { $canvas: canvas, $send: send } = page;
  const fingers = new Map<number, TouchPoint>();
  const buttons = new Set<number>();
  /** Whether each button's last press was consumed. Its default actions belong to later DOM events. */
  const consumed: boolean[] = [];
  let touchConsumed = false;
  let menuConsumed = false;
  let mouse: Point = { x: 0, y: 0 };
  let lastOnCanvas: Event | undefined;

  const sendMouse = (type: MouseEventType, init: MouseInit) => send(new EventMouse(type, { ...mouse, ...init }));
  const sendTouch = (type: TouchEventType, touch: TouchPoint, init: InputInit) =>
    send(new EventTouch(type, [touch], init));
  const release = (button: number, init: InputInit) =>
    buttons.delete(button) && sendMouse('mouseButtonReleased', { ...init, button: MOUSE_BUTTONS[button] });
  const cancel = (id: number, init: InputInit) => {
    const touch = fingers.get(id);
    fingers.delete(id);
    if (touch) sendTouch('touchCancelled', touch, { ...init, synthetic: true });
  };

  function grab(event: PointerEvent): void {
    focus.$take();
    try {
      canvas.setPointerCapture(event.pointerId);
    } catch {
      // It throws under pointer lock, where every event comes to the canvas anyway.
    }
  }

  function onFinger(event: PointerEvent, init: InputInit): boolean {
    const { type, pointerId: id, pressure } = event;
    const last = fingers.get(id);
    const isDown = type === 'pointerdown';
    if (isDown || type === 'pointercancel') cancel(id, init);
    if (!isDown && !fingers.has(id)) return false;
    const { x, y } = surface.$locate(event, last ?? mouse);
    const touch = new TouchPoint(Math.abs(id), x, y, { pointerType: event.pointerType as PointerType, pressure });
    if (type === 'pointerup') {
      fingers.delete(id);
      return sendTouch('touchEnded', touch, init);
    }
    if (isDown) grab(event);
    fingers.set(id, touch);
    if (!isDown) return sendTouch('touchMoved', touch, init);
    return (menuConsumed = touchConsumed = sendTouch('touchBegan', touch, init));
  }

  function onMouse(event: PointerEvent, init: InputInit): boolean {
    const { type, button, movementX, movementY } = event;
    const isMove = type === 'pointermove';
    const isPressed = (which: number) => event.buttons & (BUTTON_BITS[which] ?? 0);
    const lost = { ...init, synthetic: true };
    let handled = false;
    // A cancel has no position.
    if (type !== 'pointercancel') mouse = surface.$locate(event, mouse);
    // A button that changes while another is held arrives as a move.
    if (type === 'pointerdown' || (isMove && event === lastOnCanvas && isPressed(button) && !buttons.has(button))) {
      if (!MOUSE_BUTTONS[button]) return false;
      release(button, lost);
      grab(event);
      buttons.add(button);
      handled = consumed[button] = sendMouse('mouseButtonPressed', { ...init, button: MOUSE_BUTTONS[button] });
      if (button === RIGHT_BUTTON || buttons.size < 2) menuConsumed = handled;
      return handled;
    }
    if (type === 'pointerup' || (isMove && event.buttons && !isPressed(button) && buttons.has(button)))
      handled = release(button, init) || !!consumed[button];
    else if (isMove && button >= 0) return sendMouse('mouseMoved', { ...init, movementX, movementY });
    // A native menu or dialog can swallow a release.
    for (const held of buttons) if (!isPressed(held) || type === 'pointercancel') release(held, lost);
    return isMove && button < 0 ? sendMouse('mouseMoved', { ...init, movementX, movementY }) : handled;
  }

  function onPointer(event: PointerEvent): void {
    const { type, pointerType, pointerId } = event;
    const init = inputOf(event);
    const isPen = pointerType === 'pen';
    const penTouches = fingers.has(pointerId) || (type === 'pointerdown' && event.button !== RIGHT_BUTTON);
    if (pointerType === 'touch' || (isPen && penTouches)) preventIf(event, onFinger(event, init));
    else if (!isPen) preventIf(event, (event === lastOnCanvas || buttons.size) && onMouse(event, init));
    else if (type === 'pointermove' && event === lastOnCanvas) {
      mouse = surface.$locate(event, mouse);
      sendMouse('mouseMoved', init);
    }
  }

  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    page.$listen(canvas, type, (event) => {
      lastOnCanvas = event;
      onPointer(event);
    });
    // The rest of a drag goes elsewhere if the capture is lost.
    if (type !== 'pointerdown')
      page.$listen(page.$view, type, (event) => {
        if (event !== lastOnCanvas) onPointer(event);
      });
  }
  page.$listen(canvas, 'pointerleave', (event) => {
    if (event.pointerType !== 'touch') sendMouse('mouseLeft', inputOf(event));
  });
  page.$listen(canvas, 'wheel', (event) => {
    const { deltaX, deltaY, deltaMode } = event;
    const inPixels = (delta: number, pageSize: number) => delta * ([1, PIXELS_PER_LINE][deltaMode] ?? pageSize);
    const deltas = { deltaX: inPixels(deltaX, surface.width), deltaY: inPixels(deltaY, surface.height) };
    mouse = surface.$locate(event, mouse);
    preventIf(event, sendMouse('mouseScrolled', { ...inputOf(event), ...deltas }));
  });
  // A mousedown would also move the focus back from wherever a callback has put it.
  for (const type of ['mousedown', 'mouseup', 'auxclick'] as const)
    page.$listen(canvas, type, (event) => {
      preventIf(
        event,
        consumed[event.button] || (type === 'mousedown' && (focus.$target !== canvas || !focus.$isOurs)),
      );
    });
  page.$listen(canvas, 'contextmenu', (event) => {
    preventIf(event, menuConsumed);
  });
  page.$listen(canvas, 'touchstart', (event) => {
    preventIf(event, touchConsumed && event.cancelable);
  });
  // A phone opens its keyboard when a finger lifts, not when it lands.
  page.$listen(canvas, 'touchend', () => {
    if (focus.$target !== canvas && focus.$isOurs) focus.$take();
  });
  // Without this the browser takes every drag for scrolling. A page that wants that says so in its CSS.
  if (['', 'auto'].includes(page.$computedStyle.touchAction)) page.$style({ touchAction: 'none' });

  return (init) => {
    for (const button of buttons) release(button, init);
    for (const id of fingers.keys()) cancel(id, init);
  };
}
