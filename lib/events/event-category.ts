/** Bits for `GameEvent.categories`. Combine them with `|`. */
export const EventCategory = {
  Application: 1,
  Input: 2,
  Keyboard: 4,
  Mouse: 8,
  MouseButton: 16,
  Touch: 32,
  Controller: 64,
  Custom: 128,
} as const;
