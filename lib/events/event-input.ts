import { EventBase } from './event-base.js';

export interface InputInit {
  /** When it happened, in seconds on any steady clock. Default 0, which leaves timing to the frames. */
  time?: number;
  /** Set on a release or a cancel that the player did not make. */
  synthetic?: boolean;
  shiftKey?: boolean;
  ctrlKey?: boolean;
  altKey?: boolean;
  metaKey?: boolean;
}

/** What the events that come from a device share. */
export abstract class EventInput extends EventBase {
  /** When it happened, in seconds. Only differences mean anything. */
  readonly time: number;
  /** True for a release or a cancel that the player did not make: after a blur, an unplugged pad or a popped layer. */
  readonly synthetic: boolean;
  readonly shiftKey: boolean;
  readonly ctrlKey: boolean;
  readonly altKey: boolean;
  readonly metaKey: boolean;

  constructor(init: InputInit | undefined) {
    super();
    this.$state = 0;
    this.$target = null;
    this.time = init?.time ?? 0;
    this.synthetic = init?.synthetic ?? false;
    this.shiftKey = init?.shiftKey ?? false;
    this.ctrlKey = init?.ctrlKey ?? false;
    this.altKey = init?.altKey ?? false;
    this.metaKey = init?.metaKey ?? false;
  }
}
