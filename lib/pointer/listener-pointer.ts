import { checkFinite, checkOneOf } from '../core/checks.js';
import type { Registration } from '../dispatch/registration.js';
import { MOUSE_BUTTONS, type MouseButton } from '../events/event-mouse.js';
import type { GameEvent } from '../events/game-event.js';
import { CallbackListener, shapeOf, type ListenerOptions } from '../listeners/callback-listener.js';
import type { EventPointer } from './event-pointer.js';
import { PointerSystem } from './pointer-system.js';

// prettier-ignore
const CALLBACKS = {
  pointerDown: 'onPointerDown', pointerUp: 'onPointerUp', pointerCancel: 'onPointerCancel',
  pointerEnter: 'onPointerEnter', pointerLeave: 'onPointerLeave', click: 'onClick', longPress: 'onLongPress',
  dragStart: 'onDragStart', drag: 'onDrag', dragEnd: 'onDragEnd',
  pinchStart: 'onPinchStart', pinch: 'onPinch', pinchEnd: 'onPinchEnd', wheel: 'onWheel',
};
const SHAPE = /* @__PURE__ */ shapeOf(CALLBACKS, ['cursor', 'buttons', 'dragAxis', 'dragThreshold']);

/**
 * Hears the fingers, pens and mouse that are inside its node. The topmost node consumes a press, which then bubbles to the
 * pointer listeners of its ancestors until one stops it. Add it with scene-graph priority.
 */
export class EventListenerPointer extends CallbackListener {
  readonly type = 'pointer';
  /** Any button went down. Stopping it keeps the whole press from the ancestors, so that none can take it over. */
  declare onPointerDown?: (event: EventPointer) => void;
  /** The press was let go, inside the node or not. Every press ends with this or with `onPointerCancel`. */
  declare onPointerUp?: (event: EventPointer) => void;
  /** The press was cancelled, an ancestor took it over, or this listener stopped hearing. */
  declare onPointerCancel?: (event: EventPointer) => void;
  /** A pointer came over the node or a descendant, by moving or because the scene did. A finger hovers while it is down. */
  declare onPointerEnter?: (event: EventPointer) => void;
  /** Follows every enter, even if the listener has stopped hearing. */
  declare onPointerLeave?: (event: EventPointer) => void;
  /** A press ended inside the node that it hit, and no gesture took it. Also Enter, Space or confirm on a focused node. */
  declare onClick?: (event: EventPointer) => void;
  /** A press stayed put for half a second. It will not click. */
  declare onLongPress?: (event: EventPointer) => void;
  /** The innermost listener with a drag callback takes a press that moves, and its descendants get a cancel. */
  declare onDragStart?: (event: EventPointer) => void;
  declare onDrag?: (event: EventPointer) => void;
  /** Follows every start, with `cancelled` set if the drag was cut short. */
  declare onDragEnd?: (event: EventPointer) => void;
  /** The innermost listener with a pinch callback under two fingers takes both when they move. */
  declare onPinchStart?: (event: EventPointer) => void;
  declare onPinch?: (event: EventPointer) => void;
  declare onPinchEnd?: (event: EventPointer) => void;
  /** A wheel that a listener hears is consumed, so the page does not scroll. */
  declare onWheel?: (event: EventPointer) => void;
  /** The CSS cursor to show while the mouse is over the node. */
  declare cursor?: string;
  /** The buttons that click, long-press and drag. Default `['left']`, which is also what a finger is. */
  declare buttons?: readonly MouseButton[];
  /** Takes only the drags that start along this axis of the window, and leaves the others to its ancestors. */
  declare dragAxis?: 'x' | 'y';
  /** How many pixels a press may wobble before it is a drag. Default 8. */
  declare dragThreshold?: number;

  constructor(options?: ListenerOptions<EventListenerPointer>) {
    super(SHAPE, options);
    for (const button of options?.buttons ?? []) checkOneOf('A button', button, MOUSE_BUTTONS);
    checkOneOf('dragAxis', options?.dragAxis ?? 'x', ['x', 'y']);
    checkFinite('dragThreshold', options?.dragThreshold ?? 0);
  }

  override checkAvailable(): boolean {
    return super.checkAvailable() || this.cursor !== undefined;
  }

  /** @internal Hovering uses up a `once` listener only if it listens for nothing else. */
  $isSpentBy(type: string): boolean {
    const hovers = (name: string): boolean => name === 'pointerEnter' || name === 'pointerLeave';
    return !hovers(type) || Object.keys(CALLBACKS).every((name) => hovers(name) || !this.$callbackFor(name));
  }

  /** @internal */
  override $prepare(registration: Registration): void {
    if (!registration.node) {
      throw new TypeError(`${String(this)} needs a node to hit. Add it with addEventListenerWithSceneGraphPriority.`);
    }
    registration.registry.service(PointerSystem);
  }

  /** @internal */
  override $hearingChanged(registration: Registration): void {
    registration.registry.service(PointerSystem).hearingChanged(registration);
  }

  /** @internal */
  override $receive(event: GameEvent, registration: Registration): void {
    registration.registry.service(PointerSystem).receive(registration, event);
  }
}
