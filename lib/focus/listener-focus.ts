import { checkFinite, checkOneOf } from '../core/checks.js';
import { defineListenerKind } from '../listeners/listener.js';
import type { EventFocus } from '../events/event-focus.js';
import { CallbackListener, type ListenerOptions } from '../listeners/callback-listener.js';
import type { SceneNode } from '../scene/scene-node.js';
import { FocusManager } from './focus-manager.js';
import { DIRECTIONS, type FocusDirection } from './focus-order.js';

const FOCUS = /* @__PURE__ */ defineListenerKind({
  type: 'focus',
  callbacks: { focus: 'onFocus', blur: 'onBlur', focusChanged: 'onFocusChanged' },
  settings: ['label', 'tabIndex', 'neighbours', 'modal'],
  createRoute: (host, kind) => FocusManager.$of(host).$route(kind.id),
});

/** Added to a node, it makes the node focusable. Added with a fixed priority, it only watches through `onFocusChanged`. */
export class EventListenerFocus extends CallbackListener<'focus'> {
  declare onFocus?: (event: EventFocus) => void;
  /** Follows every `onFocus`, even if the listener has stopped hearing. */
  declare onBlur?: (event: EventFocus) => void;
  /** Hears every change of focus in the dispatcher. */
  declare onFocusChanged?: (event: EventFocus) => void;
  /** What screen readers say when the node takes focus. */
  declare label?: string;
  /** As in HTML: positive ones come first, lowest first; then 0, the default, in draw order. Tab skips a negative one. */
  declare tabIndex?: number;
  /** Where an arrow goes from here, in place of the nearest node. Null means nowhere. */
  declare neighbours?: Partial<Record<FocusDirection, SceneNode | null>>;
  /**
   * Makes the node a trap instead of a stop. While it is shown, focus stays among its descendants; when it is hidden, paused
   * or detached, focus returns to where it was.
   */
  declare readonly modal?: boolean;

  constructor(options?: ListenerOptions<EventListenerFocus>) {
    super(FOCUS, options);
    checkFinite('tabIndex', options?.tabIndex ?? 0);
    for (const direction in options?.neighbours) checkOneOf<string>('A neighbour', direction, DIRECTIONS);
  }

  /** A setting, such as a label, is purpose enough. */
  override checkAvailable(): boolean {
    return super.checkAvailable() || (this.label ?? this.tabIndex ?? this.neighbours ?? this.modal) !== undefined;
  }
}
