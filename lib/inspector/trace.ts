/** What happened to one event. A trace is plain data: it fits in JSON, and keeps no node or listener alive. */
export interface Trace {
  /** The event's `type`. */
  type: string;
  /** The event as text, such as `touchBegan #0 (40, 60)`. */
  event: string;
  /** The first listener or layer that consumed the event, or one of its fingers. */
  takenBy: string | null;
  /** Every duration includes what is nested in it, and leaves out the inspector's search for reasons. */
  seconds: number;
  /** From the top down. An event that went straight to a dispatcher has one, whose `layer` is null. */
  layers: LayerTrace[];
  /** Which gesture won a press, and why a drop was refused, as sentences. */
  decisions: string[];
  /** How many calls and nested events were left out to bound the trace. Whoever took the event never is. */
  omitted: number;
}

export interface LayerTrace {
  layer: string | null;
  /** `consumed` is the doing of a listener, and `blocked` that of the layer itself. */
  outcome: 'passed' | 'consumed' | 'blocked' | 'unreached';
  seconds: number;
  /** What the layer's `onEvent` threw. */
  error: string | null;
  /** In the order of calling. */
  calls: ListenerCall[];
  /** A few for each reason, those nearest to the pointer first. */
  passedOver: PassedOver[];
  /** How many there were in all. */
  passedOverCounts: Partial<Record<PassReason, number>>;
  /** The events that the layer caused outside any listener. */
  nested: Trace[];
}

export interface ListenerLabel {
  /** Such as `pointer listener on "play"` or `keyboard listener at priority -1`. */
  listener: string;
  /** The stack frame that added it. Null if that was before the inspector watched its dispatcher. */
  site: string | null;
}

export interface ListenerCall extends ListenerLabel {
  /** The type of event that it was given. The left mouse button comes as a touch first. */
  type: string;
  /** `claimed` follows a finger and lets it go on; `swallowed` hides it from the rest; `stopped` is `stopPropagation`. */
  outcome: 'heard' | 'claimed' | 'swallowed' | 'stopped';
  seconds: number;
  error: string | null;
  /** The events that it caused, and the pointer events, such as `click`, that were made of this one. */
  nested: Trace[];
}

export interface PassedOver extends ListenerLabel {
  reason: PassReason;
  /** The node that covers, clips or hides it, or the listener or layer that stopped the event. */
  by: string | null;
}

// prettier-ignore
export const PASS_REASONS = [
  'covered', 'stopped', 'unreached', 'hidden', 'clipped', 'paused', 'inert', 'disabled', 'queued', 'removed', 'offScene',
  'pointerType', 'locked', 'noCallback', 'outside',
] as const;

/** Why a listener did not hear an event of its kind. */
export type PassReason = (typeof PASS_REASONS)[number];
