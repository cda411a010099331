import type { EventFocus, EventFocusCommand, EventReveal } from '../events/event-focus.js';
import type { EventBase } from '../events/event-base.js';
import type { Registration } from '../listeners/registration.js';
import { listHearing } from '../picking/node-listeners.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { FocusDirection } from './focus-keys.js';
import { FocusDescription } from './focus-description.js';

/** The callbacks and settings of an `EventListenerFocus`. */
export abstract class FocusCallbacks extends FocusDescription {
  declare onFocus?: (event: EventFocus) => void;
  /** Follows every `onFocus`, even if the listener has stopped hearing. */
  declare onBlur?: (event: EventFocus) => void;
  /** Left and Right on the focused node call this instead of moving the focus. So does a screen reader on a slider. */
  declare onAdjust?: (event: EventFocusCommand) => void;
  /** The focus went to a descendant that is clipped or off screen. On its own, this does not make the node focusable. */
  declare onReveal?: (event: EventReveal) => void;
  /** Escape or the pad's east button was pressed while this is the topmost modal. */
  declare onBack?: (event: EventFocusCommand) => void;
  /** Where an arrow goes from here, in place of the nearest node. Null means nowhere. */
  declare neighbours?: Partial<Record<FocusDirection, SceneNode | null>>;
  /**
   * Makes the node a trap instead of a stop. While it is shown, focus stays among its descendants; when it is hidden, paused
   * or detached, focus returns to where it was.
   */
  declare readonly modal?: boolean;
  /** @internal */
  declare $onFocusChanged?: (event: EventFocus) => void;

  /** Hears every change of focus in the dispatcher. */
  get onFocusChanged(): ((event: EventFocus) => void) | undefined {
    return this.$onFocusChanged;
  }
  set onFocusChanged(callback) {
    this.$onFocusChanged = callback;
    this.$tellRoute();
  }
}

/** A focus listener on its node. */
export type FocusRegistration = Registration<FocusCallbacks> & { readonly node: SceneNode };

export function isFocusEntry(entry: Registration): entry is Registration<FocusCallbacks> {
  return entry.listener instanceof FocusCallbacks;
}

export function isOnNode(entry: Registration | null): entry is FocusRegistration {
  return !!entry?.node && isFocusEntry(entry);
}

/** A node's focus listeners that hear. */
export function focusEntriesOn(node: SceneNode): FocusRegistration[] {
  return listHearing(node, 'focus').filter(isOnNode);
}

/** Whether a listener makes its node a stop: a place where the focus can rest. */
export function makesStop(listener: FocusCallbacks): boolean {
  const { modal, onReveal, onFocus, onBlur, onAdjust, neighbours, label, role, tabIndex } = listener;
  return (
    !modal && (!onReveal || (onFocus ?? onBlur ?? onAdjust ?? neighbours ?? label ?? role ?? tabIndex) !== undefined)
  );
}

/** Calls one listener, whether or not it still hears. Returns false if it has no such callback. */
export function tell(entry: FocusRegistration, event: EventBase, type = event.type): boolean {
  const { listener } = entry;
  const runner = entry.$list?.runner;
  const callback = listener.callbackFor(type);
  if (!callback) return false;
  entry.spend();
  runner?.notify(entry, event, callback.bind(listener, event));
  return true;
}
