// The dispatcher uses these two alone, so that a game which only sends messages does not ship the table.
export const INPUT = 2;
export const CUSTOM = 128;

/** Bits for `GameEvent.categories`. Combine them with `|`. */
export const EventCategory = {
  Application: 1,
  Input: INPUT,
  Keyboard: 4,
  Mouse: 8,
  MouseButton: 16,
  Touch: 32,
  Controller: 64,
  Custom: CUSTOM,
} as const;
