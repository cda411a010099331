import { NAMED_KEY } from '../devices/key-codes.js';
import type { KeyboardInit } from '../events/event-keyboard.js';

/** A key going down, from the DOM or from a test. */
export type Keystroke = KeyboardInit & { key: string };

/** The keys that move the caret or delete. */
export const CARET_KEY = /^(Backspace|Delete|Arrow.*|Home|End)$/;

/** The text that a key types. Alt and AltGr type symbols, but with a plain letter they are a shortcut. */
export function textOf({ key, ctrlKey, altKey, metaKey }: Keystroke): string {
  return NAMED_KEY.test(key) || metaKey || (altKey ? /^[a-z\d]$/i.test(key) : ctrlKey) ? '' : key;
}

/** Browsers match a shortcut by its letter, or by its position in a layout that has no Latin letters. */
export function isShortcut({ key, code, ctrlKey, metaKey }: Keystroke, letters: string): boolean {
  return !!(ctrlKey || metaKey) && RegExp(`^(Key)?[${letters}]$`, 'i').test(/^[a-z]$/i.test(key) ? key : code);
}

/** Whether a key puts text into a field: by itself, as an accent for the next key, or by pasting. */
export function insertsText(stroke: Keystroke): boolean {
  return !!textOf(stroke) || stroke.key === 'Dead' || isShortcut(stroke, 'V');
}
