import type { Point } from '../core/geometry.js';
import type { InputInit } from '../events/event-input.js';
import { EventMouse, MOUSE_BUTTONS, type MouseEventType, type MouseInit } from '../events/event-mouse.js';
import { inputOf, samplesOf, type Page } from './page.js';
import type { Surface } from './surface.js';

/** Each `MouseEvent.button`'s bit in `MouseEvent.buttons`. */
export const BUTTON_BITS = [1, 4, 2, 8, 16];
const LEFT_BUTTON = 0;
export const RIGHT_BUTTON = 2;

/** Reports the mouse, and pens while they hover. */
export class MouseInput {
  /** Whether the game consumed the press that a context menu would come from. */
  $consumedLastPress = false;
  /** Whether the mouse is over the canvas, so that `$position` is up to date. */
  $isOver = false;
  $position: Point = { x: 0, y: 0 };
  readonly #page: Page;
  readonly #surface: Surface;
  readonly #grab: (event: PointerEvent) => void;
  /** The buttons that are down, in the order of their presses. */
  readonly #buttons = new Set<number>();
  /** Whether each button's last press was consumed. Its default actions belong to later DOM events. */
  readonly #consumed: boolean[] = [];
  /** From the end of a capture until the mouse next moves. */
  #captureJustEnded = false;
  #ignoredLeave = false;

  /** @param grab Called just before a press is reported. */
  constructor(page: Page, surface: Surface, grab: (event: PointerEvent) => void) {
    const { $canvas: canvas } = page;
    this.#page = page;
    this.#surface = surface;
    this.#grab = grab;
    page.$listen(canvas, 'lostpointercapture', ({ pointerType }) => (this.#captureJustEnded = pointerType === 'mouse'));
    page.$listen(canvas, 'pointerleave', (event) => {
      if (event.pointerType === 'touch') return;
      // WebKit says that the mouse has left whenever a capture ends, so after every click.
      this.#ignoredLeave =
        this.#captureJustEnded &&
        canvas.isConnected &&
        page.$root.elementFromPoint(event.clientX, event.clientY) === canvas;
      this.#captureJustEnded = false;
      if (!this.#ignoredLeave) this.#leave(event);
    });
  }

  $wasConsumed(button: number): boolean {
    return !!this.#consumed[button];
  }

  /** @returns Whether the game consumed the event. */
  $read(event: PointerEvent): boolean {
    const { type, button } = event;
    const isMove = type === 'pointermove';
    const onCanvas = event.target === this.#page.$canvas;
    if (event.pointerType === 'pen') {
      if (isMove && onCanvas) this.#move(event);
      return false;
    }
    if (isMove) {
      // After a false leave, WebKit sends no true one unless the mouse first moves on the canvas.
      if (this.#ignoredLeave && !onCanvas) this.#leave(event);
      this.#captureJustEnded = this.#ignoredLeave = false;
    }
    if (!onCanvas && this.#buttons.size === 0) return false;

    const init = inputOf(event);
    const isDown = (which: number): boolean => (event.buttons & (BUTTON_BITS[which] ?? 0)) !== 0;
    const isHeld = this.#buttons.has(button);
    const isPlainMove = isMove && button < 0;
    // A cancel has no position, and a move takes its own from each sample.
    if (type !== 'pointercancel' && !isPlainMove) this.$position = this.#surface.$locate(event, this.$position);
    // A button that changes while another is held arrives as a move.
    if (type === 'pointerdown' || (isMove && onCanvas && isDown(button) && !isHeld)) return this.#press(event, init);
    let consumed = false;
    if (type === 'pointerup' || (isMove && event.buttons && !isDown(button) && isHeld))
      consumed = this.#release(button, init) || this.$wasConsumed(button);
    else if (isMove && !isPlainMove) return this.#move(event);
    // A native menu or dialog can swallow a release.
    for (const held of this.#buttons)
      if (!isDown(held) || type === 'pointercancel') this.#release(held, { ...init, synthetic: true });
    return isPlainMove ? this.#move(event) : consumed;
  }

  /** On a Mac, Control and the left button ask for the context menu. That press is no click, and may get no release. */
  $cancelControlClick(event: MouseEvent): void {
    if (event.ctrlKey && [...this.#buttons].at(-1) === LEFT_BUTTON && this.#page.$isApple)
      this.#release(LEFT_BUTTON, { ...inputOf(event), synthetic: true });
  }

  $releaseAll(init: InputInit): void {
    for (const button of this.#buttons) this.#release(button, init);
  }

  /** Reports an event at the mouse's position. @returns Whether it was consumed. */
  $send(type: MouseEventType, init: MouseInit): boolean {
    const page = this.#page;
    return page.$send(new EventMouse(type, { ...this.$position, locked: page.$isPointerLocked, ...init }));
  }

  #press(event: PointerEvent, init: InputInit): boolean {
    const { button } = event;
    if (!MOUSE_BUTTONS[button]) return false;
    this.#release(button, { ...init, synthetic: true });
    this.#grab(event);
    this.#buttons.add(button);
    const consumed = this.$send('mouseButtonPressed', { ...init, button: MOUSE_BUTTONS[button] });
    if (button === RIGHT_BUTTON || this.#buttons.size < 2) this.$consumedLastPress = consumed;
    return (this.#consumed[button] = consumed);
  }

  #release(button: number, init: InputInit): boolean {
    return (
      this.#buttons.delete(button) && this.$send('mouseButtonReleased', { ...init, button: MOUSE_BUTTONS[button] })
    );
  }

  #move(event: PointerEvent): boolean {
    // A drag may be drawing a line. Hovering and mouse look need only the latest position and the total movement.
    const isStroke = this.#buttons.size > 0 && !this.#page.$isPointerLocked;
    let consumed = false;
    this.$isOver = true;
    for (const sample of isStroke ? samplesOf(event) : [event]) {
      // The event itself, which comes last, has the movement of all its samples.
      const { movementX, movementY } = sample === event ? event : { movementX: 0, movementY: 0 };
      this.$position = this.#surface.$locate(event, this.$position, sample);
      consumed = this.$send('mouseMoved', { ...inputOf(sample), ...penOf(event), movementX, movementY }) || consumed;
    }
    return consumed;
  }

  #leave(event: PointerEvent): void {
    this.$isOver = false;
    this.$send('mouseLeft', { ...inputOf(event), ...penOf(event) });
  }
}

function penOf({ pointerType, tiltX, tiltY }: PointerEvent): MouseInit {
  return pointerType === 'pen' ? { pointerType, tiltX, tiltY } : {};
}
