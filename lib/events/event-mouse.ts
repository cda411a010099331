import { checkFinite, checkOneOf } from '../core/checks.js';
import { EventCategory } from './event-category.js';
import { EventInput, type InputInit } from './event-input.js';

/** In the order of the DOM's `MouseEvent.button`. */
export const MOUSE_BUTTONS = ['left', 'middle', 'right', 'back', 'forward'] as const;
export type MouseButton = (typeof MOUSE_BUTTONS)[number];

/** @internal The id of the finger that a button counts as. */
export function fingerIdOf(button: MouseButton): number {
  return -1 - MOUSE_BUTTONS.indexOf(button);
}

const TYPES = ['mouseButtonPressed', 'mouseButtonReleased', 'mouseMoved', 'mouseScrolled', 'mouseLeft'] as const;
export type MouseEventType = (typeof TYPES)[number];

export interface MouseInit extends InputInit {
  x?: number;
  y?: number;
  /** For a press or a release. Default `'left'`. */
  button?: MouseButton;
  deltaX?: number;
  deltaY?: number;
  movementX?: number;
  movementY?: number;
  locked?: boolean;
  /** Default `'mouse'`. */
  pointerType?: 'mouse' | 'pen';
  tiltX?: number;
  tiltY?: number;
}

/** The mouse, or a pen that hovers. `mouseLeft` says that the pointer is no longer over the window. */
export class EventMouse extends EventInput {
  readonly type: MouseEventType;
  readonly x: number;
  readonly y: number;
  /** The button that was pressed or released, and null in other events. */
  readonly button: MouseButton | null;
  /** How far the wheel scrolled, in pixels. Positive is right and down. */
  readonly deltaX: number;
  readonly deltaY: number;
  /** How far the mouse moved. Under pointer lock this changes while `x` and `y` do not. */
  readonly movementX: number;
  readonly movementY: number;
  /** True under pointer lock, when the mouse points at nothing. */
  readonly locked: boolean;
  readonly pointerType: 'mouse' | 'pen';
  /** How a hovering pen leans. See `TouchPoint`. */
  readonly tiltX: number;
  readonly tiltY: number;

  constructor(type: MouseEventType, init: MouseInit = {}) {
    super(init);
    this.type = checkOneOf('The mouse event type', type, TYPES);
    this.x = checkFinite('x', init.x ?? 0);
    this.y = checkFinite('y', init.y ?? 0);
    const hasButton = type === 'mouseButtonPressed' || type === 'mouseButtonReleased';
    this.button = hasButton ? checkOneOf('button', init.button ?? 'left', MOUSE_BUTTONS) : null;
    this.deltaX = init.deltaX ?? 0;
    this.deltaY = init.deltaY ?? 0;
    this.movementX = init.movementX ?? 0;
    this.movementY = init.movementY ?? 0;
    this.locked = init.locked ?? false;
    this.pointerType = init.pointerType ?? 'mouse';
    this.tiltX = init.tiltX ?? 0;
    this.tiltY = init.tiltY ?? 0;
  }

  get categories(): number {
    return EventCategory.Input | EventCategory.Mouse | (this.button ? EventCategory.MouseButton : 0);
  }

  override toString(): string {
    const scroll = this.type === 'mouseScrolled' ? ` by (${this.deltaX}, ${this.deltaY})` : '';
    return `${this.type}${this.button ? ` ${this.button}` : ''} (${this.x}, ${this.y})${scroll}`;
  }
}
