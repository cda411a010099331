import { checkOneOf } from '../core/checks.js';
import { EventBase } from './event-base.js';
import { EventCategory } from './event-category.js';

const TYPES = ['windowClose', 'windowResize', 'windowFocus', 'windowLostFocus', 'windowMoved'] as const;
export type WindowEventType = (typeof TYPES)[number];

export interface WindowInit {
  width?: number;
  height?: number;
  pixelRatio?: number;
  left?: number;
  top?: number;
}

/** Something happened to the window. It carries the window's logical size and its position at that moment. */
export class EventWindow extends EventBase {
  readonly type: WindowEventType;
  readonly width: number;
  readonly height: number;
  /** Backing-store pixels per logical pixel. */
  readonly pixelRatio: number;
  readonly left: number;
  readonly top: number;

  constructor(type: WindowEventType, init: WindowInit = {}) {
    super();
    this.type = checkOneOf('The window event type', type, TYPES);
    this.width = init.width ?? 0;
    this.height = init.height ?? 0;
    this.pixelRatio = init.pixelRatio ?? 1;
    this.left = init.left ?? 0;
    this.top = init.top ?? 0;
  }

  get categories(): number {
    return EventCategory.Application;
  }

  override toString(): string {
    if (this.type === 'windowResize') return `${this.type} ${this.width}x${this.height}`;
    return this.type === 'windowMoved' ? `${this.type} (${this.left}, ${this.top})` : this.type;
  }
}
