import { badValue, checkOneOf } from '../core/checks.js';
import type { ListenerOptions } from '../listeners/callback-listener.js';
import { defineListenerKind } from '../listeners/listener.js';
import { SceneNode } from '../scene/scene-node.js';
import { FocusCallbacks } from './focus-callbacks.js';
import { DIRECTIONS } from './focus-keys.js';
import { FocusRoute } from './focus-route.js';

// prettier-ignore
const FOCUS = /* @__PURE__ */ defineListenerKind({
  type: 'focus',
  callbacks: {
    focus: 'onFocus', blur: 'onBlur', focusChanged: 'onFocusChanged', adjust: 'onAdjust', reveal: 'onReveal', back: 'onBack',
  },
  settings: [
    'label', 'role', 'value', 'min', 'max', 'checked', 'selected', 'expanded', 'disabled', 'password', 'tabIndex',
    'neighbours', 'modal',
  ],
  createRoute: (host) => new FocusRoute(host),
});

/**
 * Added to a node, it makes the node focusable and shows it to screen readers. Added with a fixed priority, it only watches
 * through `onFocusChanged`.
 */
export class EventListenerFocus extends FocusCallbacks {
  constructor(options?: ListenerOptions<EventListenerFocus>) {
    super(FOCUS, options);
    checkOneOf('modal', this.modal ?? false, [true, false]);
    for (const [direction, node] of Object.entries<unknown>(this.neighbours ?? {})) {
      checkOneOf<string>('A neighbour', direction, DIRECTIONS);
      if (node !== null && node !== undefined && !(node instanceof SceneNode))
        throw badValue(`neighbours.${direction}`, node, 'a SceneNode or null');
    }
  }

  /** A setting, such as a label, is purpose enough. */
  override checkAvailable(): boolean {
    return super.checkAvailable() || (this.$description ?? this.neighbours ?? this.modal) !== undefined;
  }

  /** @internal */
  override $checkAddable(node: SceneNode | null): void {
    super.$checkAddable(node);
    if (this.onBack && !(this.modal && node))
      throw new TypeError(`${String(this)} has onBack, which only a modal hears. Add it to a node with modal: true.`);
  }
}
