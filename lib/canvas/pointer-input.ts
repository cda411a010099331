import { FingerInput } from './finger-input.js';
import { intercept, withhold } from './intercept.js';
import { MouseInput, RIGHT_BUTTON } from './mouse-input.js';
import type { PageFocus } from './page-focus.js';
import { preventIf, type Page } from './page.js';
import type { Surface } from './surface.js';
import { watchWheel } from './wheel-input.js';

/** Sorts pointer events into the mouse's and the fingers', and settles what the browser and the page get of each. */
export function watchPointers(page: Page, surface: Surface, focus: PageFocus): [MouseInput, FingerInput] {
  const { $canvas: canvas } = page;
  const mouse = new MouseInput(page, surface, grab);
  const fingers = new FingerInput(page, surface, grab);
  /** The device that pressed last. The mouse events that follow a pointer event do not say which it was. */
  let lastPressed: MouseInput | FingerInput = mouse;
  const wasConsumed = (button: number): boolean =>
    lastPressed === mouse ? mouse.$wasConsumed(button) : fingers.$consumedLastPress;

  function grab(event: PointerEvent): void {
    focus.$take();
    try {
      canvas.setPointerCapture(event.pointerId);
    } catch {
      // It throws under pointer lock, where every event comes to the canvas anyway.
    }
  }

  function onPointer(event: PointerEvent): void {
    const { type, pointerType, pointerId } = event;
    const isDown = type === 'pointerdown';
    const penTouches = pointerType === 'pen' && (fingers.$has(pointerId) || (isDown && event.button !== RIGHT_BUTTON));
    const device = pointerType === 'touch' || penTouches ? fingers : mouse;
    if (isDown) lastPressed = device;
    const consumed = device.$read(event);
    preventIf(event, consumed);
    if (isDown && consumed) withhold(page, event);
    // Controls that follow another finger would take this one's moves for that finger's.
    else if (type === 'pointermove' && device === fingers && fingers.$wasConsumed(pointerId))
      event.stopImmediatePropagation();
  }

  intercept(page, 'pointerdown', onPointer);
  // The rest of a drag goes elsewhere if the capture is lost.
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    intercept(page, type, onPointer, onPointer);
  watchWheel(page, surface, mouse, fingers);

  // Browsers follow pointer events with the older mouse and touch events, which have default actions of their own.
  intercept(page, 'mousedown', (event) => {
    const consumed = wasConsumed(event.button);
    // A mousedown would also move the focus back from wherever a callback has put it.
    preventIf(event, consumed || focus.$target !== canvas || !focus.$isOurs);
    if (consumed) withhold(page, event);
  });
  for (const type of ['mouseup', 'auxclick', 'click', 'dblclick'] as const)
    intercept(page, type, (event) => {
      if (!wasConsumed(event.button)) return;
      preventIf(event, type === 'mouseup' || type === 'auxclick');
      if (type !== 'mouseup') withhold(page, event);
    });
  intercept(page, 'contextmenu', (event) => {
    preventIf(event, lastPressed.$consumedLastPress);
    if (lastPressed.$consumedLastPress) withhold(page, event);
    mouse.$cancelControlClick(event);
  });
  intercept(page, 'touchstart', (event) => {
    if (!fingers.$consumedLastPress) return;
    preventIf(event, event.cancelable);
    event.stopImmediatePropagation();
  });
  // A phone opens its keyboard when a finger lifts, not when it lands.
  page.$listen(canvas, 'touchend', () => {
    if (focus.$target !== canvas && focus.$isOurs) focus.$take();
  });
  // Without this the browser takes every drag for scrolling. A page that wants that says so in its CSS.
  if (['', 'auto', undefined].includes(page.$computedStyle.touchAction)) page.$style({ touchAction: 'none' });

  return [mouse, fingers];
}
