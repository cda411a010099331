import type { MouseButton } from '../events/event-mouse.js';
import type { EventPointer } from '../events/event-pointer.js';
import type { PointerType } from '../events/touch-point.js';
import { CallbackListener } from '../listeners/callback-listener.js';
import type { Registration } from '../listeners/registration.js';

// prettier-ignore
export const POINTER_CALLBACKS = {
  // Adding a listener looks through these until it finds one, so the commonest come first.
  click: 'onClick', drag: 'onDrag', dragStart: 'onDragStart', dragEnd: 'onDragEnd',
  pointerDown: 'onPointerDown', pointerUp: 'onPointerUp', pointerCancel: 'onPointerCancel',
  pointerEnter: 'onPointerEnter', pointerLeave: 'onPointerLeave', longPress: 'onLongPress',
  pinchStart: 'onPinchStart', pinch: 'onPinch', pinchEnd: 'onPinchEnd', wheel: 'onWheel',
  pointerMove: 'onPointerMove', doubleClick: 'onDoubleClick',
  dragEnter: 'onDragEnter', dragOver: 'onDragOver', dragLeave: 'onDragLeave', drop: 'onDrop',
};

/** Not a field of the listener, which may be frozen. */
const drags = new WeakMap<PointerCallbacks, Set<() => void>>();

/** The callbacks and settings of an `EventListenerPointer`. */
export abstract class PointerCallbacks extends CallbackListener<'pointer'> {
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
  /** A pointer moved over the node, or moved anywhere after it was pressed on the node. */
  declare onPointerMove?: (event: EventPointer) => void;
  /** A press ended inside the node that it hit, and no gesture took it. Also Enter, Space or confirm on a focused node. */
  declare onClick?: (event: EventPointer) => void;
  /** Two quick clicks, in place of both. This listener's `onClick` then waits to see whether a second click comes. */
  declare onDoubleClick?: (event: EventPointer) => void;
  /** A press stayed put for half a second. It will not click. */
  declare onLongPress?: (event: EventPointer) => void;
  /** The innermost listener with a drag callback takes a press that moves, and its descendants get a cancel. */
  declare onDragStart?: (event: EventPointer) => void;
  declare onDrag?: (event: EventPointer) => void;
  /** Follows every start, with `cancelled` set if the drag was cut short. */
  declare onDragEnd?: (event: EventPointer) => void;
  /** A drag that this listener accepts came over the node. Any of the next four callbacks makes the node a drop target. */
  declare onDragEnter?: (event: EventPointer) => void;
  /** Follows the enter, and each move over the node. */
  declare onDragOver?: (event: EventPointer) => void;
  /** Follows every enter, also after a drop. */
  declare onDragLeave?: (event: EventPointer) => void;
  /** The drag was let go over the node. The dragged node's `onDragEnd` comes next. */
  declare onDrop?: (event: EventPointer) => void;
  /** Whether this drop target wants `event.dragged`. A drag that it refuses is offered to its ancestors. */
  declare accepts?: (event: EventPointer) => boolean;
  /** The innermost listener with a pinch callback under two fingers takes both when they move. A trackpad pinches too. */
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
  /** The drag starts once the press has stayed put for this many seconds. A quicker move is left to the ancestors. */
  declare dragAfter?: number;
  /** Hears on the way down, before the descendants, and can stop the event there. */
  declare capture?: boolean;
  /** Hears without covering: whatever is beneath hears too, as if this listener were not there. */
  declare passThrough?: boolean;
  /** The pointers that it hears and covers. By default, all. */
  declare pointerTypes?: readonly PointerType[];

  /** @internal A function that cancels it, for each of its drags that is under way. */
  get $drags(): Set<() => void> {
    const found = drags.get(this) ?? new Set();
    drags.set(this, found);
    return found;
  }

  /** Ends this listener's drags now, with `cancelled` set and no drop. Their pointers do nothing more until they lift. */
  cancelDrag(): void {
    for (const cancel of this.$drags) cancel();
  }
}

/** A pointer listener on its node. */
export type PointerRegistration = Registration<PointerCallbacks> & { readonly node: NonNullable<Registration['node']> };

/** Whether a button can click, long-press or drag for this listener. */
export function usesButton({ buttons }: PointerCallbacks, button: MouseButton): boolean {
  return buttons?.includes(button) ?? button === 'left';
}

export function wantsPinch({ onPinchStart, onPinch, onPinchEnd }: PointerCallbacks): boolean {
  return (onPinchStart ?? onPinch ?? onPinchEnd) !== undefined;
}
