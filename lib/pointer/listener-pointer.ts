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
  // prettier-ignore
  settings: [
    'cursor', 'buttons', 'dragAxis', 'dragThreshold', 'dragAfter', 'accepts', 'capture', 'passThrough', 'pointerTypes',
    'recognizers',
  ],
  createRoute: (host, kind) => new PointerRoute(host, kind),
});

/**
 * Hears the fingers, pens and mouse that are inside its node. The topmost node consumes a press, which then bubbles to the
 * pointer listeners of its ancestors until one stops it. Add it to a node.
 */
export class EventListenerPointer extends PointerCallbacks {
  /** Gestures of your own, which compete for each press with clicks, long presses, drags and pinches. */
  declare recognizers?: readonly Recognizer[];

  constructor(options?: Omit<ListenerOptions<EventListenerPointer>, 'cancelDrag'>) {
    super(POINTER, options);
    if (options) checkSettings(options);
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

function checkSettings(options: Partial<EventListenerPointer>): void {
  const { cursor, buttons, dragAxis, dragThreshold, dragAfter, accepts, capture, passThrough, pointerTypes } = options;
  checkType('cursor', cursor, 'string');
  checkType('accepts', accepts, 'function');
  checkType('capture', capture, 'boolean');
  checkType('passThrough', passThrough, 'boolean');
  checkAmount('dragThreshold', dragThreshold);
  checkAmount('dragAfter', dragAfter);
  if (dragAxis !== undefined) checkOneOf('dragAxis', dragAxis, ['x', 'y']);
  checkList('buttons', buttons, (button) => checkOneOf('A button', button, MOUSE_BUTTONS));
  checkList('pointerTypes', pointerTypes, (type) =>
    checkOneOf('An item of pointerTypes', type, ['touch', 'pen', 'mouse']),
  );
  checkList('recognizers', options.recognizers, (recognizer) => {
    checkType('An item of recognizers', recognizer, 'function');
  });
}

function checkType(name: string, value: unknown, type: string): void {
  if (value !== undefined && typeof value !== type) throw badValue(name, value, `a ${type}`);
}

function checkAmount(name: string, value: number | undefined): void {
  if (value !== undefined && checkFinite(name, value) < 0) throw badValue(name, value, 'a number from 0 up');
}

function checkList<Item>(name: string, list: readonly Item[] | undefined, check: (item: Item) => unknown): void {
  if (list !== undefined && !Array.isArray(list)) throw badValue(name, list, 'an array');
  for (const item of list ?? []) check(item as Item);
}
