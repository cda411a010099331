import { wheelOfScale } from '../devices/trackpad.js';
import type { MouseInit } from '../events/event-mouse.js';
import type { FingerInput } from './finger-input.js';
import { intercept, withhold } from './intercept.js';
import type { MouseInput } from './mouse-input.js';
import { inputOf, type Page } from './page.js';
import type { Surface } from './surface.js';

const PIXELS_PER_LINE = 16;

/** Reports the wheel, and Safari's trackpad pinch in the form that other browsers give it. */
export function watchWheel(page: Page, surface: Surface, mouse: MouseInput, fingers: FingerInput): void {
  /** The scale that Safari's pinch has reached, or 0 between pinches. */
  let pinchScale = 0;

  function scroll(event: MouseEvent, init: MouseInit): void {
    if (!mouse.$send('mouseScrolled', { ...inputOf(event), ...init })) return;
    event.preventDefault();
    if (event.type === 'wheel') withhold(page, event);
    else event.stopImmediatePropagation();
  }

  intercept(page, 'wheel', (event) => {
    const { deltaX, deltaY, deltaMode, ctrlKey } = event;
    // Safari repeats as a wheel each step of a pinch that was not prevented.
    if (pinchScale && ctrlKey) return;
    const inPixels = (delta: number, pageSize: number) => delta * ([1, PIXELS_PER_LINE][deltaMode] ?? pageSize);
    mouse.$position = surface.$locate(event, mouse.$position);
    scroll(event, { deltaX: inPixels(deltaX, surface.width), deltaY: inPixels(deltaY, surface.height) });
  });

  for (const type of ['gesturestart', 'gesturechange'] as const)
    intercept(page, type, (event) => {
      // iOS also sends these for two fingers on the screen, which the game hears as touches.
      if (fingers.$isTouching || !(event.scale > 0)) return;
      const previous = type === 'gesturestart' ? event.scale : pinchScale || 1;
      pinchScale = event.scale;
      // A gesture event has no offsets, so the mouse's last position is the more exact.
      if (!mouse.$isOver) mouse.$position = surface.$locateRoughly(event, mouse.$position);
      // Even the start, which scales nothing, is reported: the page zooms unless that one is prevented.
      scroll(event, { ctrlKey: true, deltaY: wheelOfScale(event.scale / previous) });
    });
  page.$listen(page.$view, 'gestureend', () => (pinchScale = 0), true);
}
