import type { RouteHost } from '../listeners/route.js';

/** The times, in seconds, and the distances, in logical pixels, that tell gestures apart. */
export interface GestureSettings {
  /** How far a press may wobble and still count as staying put. Default 8. */
  readonly slop: number;
  /** How long a press must stay put to be a long press. Default 0.5. */
  readonly longPressSeconds: number;
  /** The longest time from one press of a double click to the next. Default 0.5. */
  readonly doubleClickSeconds: number;
  /** How far apart those two presses may be. Default 24, since a finger does not land twice on the same spot. */
  readonly doubleClickDistance: number;
  /** For how long after it starts a drag gives way to a pinch. Default 0.3, since two fingers never land together. */
  readonly pinchGraceSeconds: number;
  /** The same as a distance past the drag's threshold. Default 24. */
  readonly pinchGraceDistance: number;
  /** A pause this long ends a trackpad's pinch, since nothing says when its fingers lift. Default 0.14. */
  readonly trackpadPauseSeconds: number;
  /** A pointer that has not moved for this long has no velocity. Default 0.04. */
  readonly restSeconds: number;
}

export const DEFAULT_SETTINGS: GestureSettings = {
  slop: 8,
  longPressSeconds: 0.5,
  doubleClickSeconds: 0.5,
  doubleClickDistance: 24,
  pinchGraceSeconds: 0.3,
  pinchGraceDistance: 24,
  trackpadPauseSeconds: 0.14,
  restSeconds: 0.04,
};

/** What `configureGestures` has set, by application or by a dispatcher's router. */
export const configured = new WeakMap<object, Partial<GestureSettings>>();

export function settingsOf(host: RouteHost): GestureSettings {
  const shared = configured.get(host.layer?.application ?? host);
  const own = configured.get(host);
  return (shared ?? own) ? { ...DEFAULT_SETTINGS, ...shared, ...own } : DEFAULT_SETTINGS;
}
