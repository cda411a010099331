import { checkFinite, checkOneOf } from '../core/checks.js';
import { EventBase } from './event-base.js';
import { EventCategory } from './event-category.js';

const TYPES = ['appTick', 'appUpdate', 'appRender'] as const;
export type AppEventType = (typeof TYPES)[number];

/**
 * A stage of a frame: `appTick` once at its start, `appUpdate` before each update of the layers, `appRender` before they
 * render. A game with its own loop dispatches them itself; hover and long presses follow `appTick`.
 */
export class EventApp extends EventBase {
  readonly type: AppEventType;
  /** The time that this frame, or this update, covers. */
  readonly seconds: number;

  constructor(type: AppEventType, seconds = 0) {
    super();
    this.$state = 0;
    this.$target = null;
    this.type = checkOneOf('The app event type', type, TYPES);
    this.seconds = checkFinite('seconds', seconds);
  }

  get categories(): number {
    return EventCategory.Application;
  }
}
