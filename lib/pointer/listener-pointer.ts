import { badValue, checkFinite, checkOneOf } from '../core/checks.js';
import { MOUSE_BUTTONS } from '../events/event-mouse.js';
import type { Recognizer } from '../gestures/arena.js';
import { POINTER_CALLBACKS, PointerCallbacks } from '../gestures/pointer-callbacks.js';
import type { ListenerOptions } from '../listeners/callback-listener.js';
import { defineListenerKind } from '../listeners/listener.js';
import type { SceneNode } from '../scene/scene-node.js';
import { PointerRoute } from './pointer-route.js';

const POINTER = /* @__PURE__ */ defineListenerKind({
  type: 'pointer',
  callbacks: POINTER_CALLBACKS,
  settings: ['cursor', 'buttons', 'dragAxis', 'dragThreshold', 'recognizers'],
  createRoute: (host, kind) => new PointerRoute(host, kind),
});

/**
 * Hears the fingers, pens and mouse that are inside its node. The topmost node consumes a press, which then bubbles to the
 * pointer listeners of its ancestors until one stops it. Add it to a node.
 */
export class EventListenerPointer extends PointerCallbacks {
  /** Gestures of your own, which compete for each press with clicks, long presses, drags and pinches. */
  declare recognizers?: readonly Recognizer[];

  constructor(options?: ListenerOptions<EventListenerPointer>) {
    super(POINTER, options);
    const { buttons, dragAxis, dragThreshold, recognizers } = this;
    if (buttons) checkList('buttons', buttons).forEach((button) => checkOneOf('A button', button, MOUSE_BUTTONS));
    if (dragAxis) checkOneOf('dragAxis', dragAxis, ['x', 'y']);
    checkFinite('dragThreshold', dragThreshold ?? 0);
    for (const recognizer of recognizers ? checkList('recognizers', recognizers) : [])
      if (typeof recognizer !== 'function') throw badValue('A recognizer', recognizer, 'a function');
  }

  override checkAvailable(): boolean {
    return super.checkAvailable() || (this.cursor ?? this.recognizers) !== undefined;
  }

  /** @internal */
  override $checkAddable(node: SceneNode | null): void {
    super.$checkAddable(node);
    if (!node)
      throw new TypeError(`${String(this)} needs a node to hit. Add it with addEventListenerWithSceneGraphPriority.`);
  }
}

function checkList<Item>(name: string, list: readonly Item[]): readonly Item[] {
  if (!Array.isArray(list)) throw badValue(name, list, 'an array');
  return list as readonly Item[];
}
