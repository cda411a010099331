import type { InputInit } from '../events/event-input.js';
import { EventKeyboard } from '../events/event-keyboard.js';
import type { Page } from './page.js';

export const MODIFIER = /^(Shift|Control|Alt|Meta)/;
const FLAGS = { Shift: 'shiftKey', Control: 'ctrlKey', Alt: 'altKey', Meta: 'metaKey' } as const;

interface HeldKey {
  key: string;
  /** Only for a key that came with no `code`. */
  keyCode: number | undefined;
}

/** The keys that the game has been told are down. Browsers lose many a keyup, so there are several ways to end a press. */
export class HeldKeys {
  readonly #send: Page['$send'];
  /** By `code`. */
  readonly #keys = new Map<string, HeldKey>();

  constructor(send: Page['$send']) {
    this.#send = send;
  }

  get $holdsAltGraph(): boolean {
    return this.#keys.get('AltRight')?.key === 'AltGraph';
  }

  /**
   * Phone keyboards and remote desktops send no `code`, so `key` stands in. That changes if Shift goes up or down while
   * the key is held, in which case this gives the name that the press had.
   */
  $codeOf(event: KeyboardEvent): string {
    if (event.code) return event.code;
    const keyCode = keyCodeOf(event);
    for (const [code, held] of this.#keys) {
      if (held.keyCode === undefined) continue;
      if (keyCode ? held.keyCode === keyCode : held.key.toLowerCase() === event.key.toLowerCase()) return code;
    }
    return event.key;
  }

  /** @returns Whether the press was consumed. */
  $press(code: string, event: KeyboardEvent, init: InputInit): boolean {
    const { key } = event;
    if (!event.repeat) this.$release(code, { ...init, synthetic: true });
    const repeat = this.#keys.has(code);
    this.#keys.set(code, { key, keyCode: event.code ? undefined : keyCodeOf(event) });
    return this.#send(new EventKeyboard('keyPressed', { ...init, code, key, repeat }));
  }

  /** Does nothing for a key that is not held. @returns Whether the release was consumed. */
  $release(code: string, init: InputInit): boolean {
    const key = this.#keys.get(code)?.key;
    const consumed = this.#keys.delete(code) && this.#send(new EventKeyboard('keyReleased', { ...init, code, key }));
    // macOS sends no keyup for a key that is lifted while Cmd is down.
    if (code.startsWith('Meta') && key !== undefined) this.#releaseWhere(init, (other) => !MODIFIER.test(other));
    return consumed;
  }

  /** Releases the modifiers, on both sides of the keyboard, that the flags of a DOM event say are up. */
  $releaseDenied(event: KeyboardEvent | MouseEvent, init: InputInit): void {
    this.#releaseWhere(init, (code, { key }) => {
      // AltGr has no flag, and only key events are sure to know its state.
      if (key === 'AltGraph') return 'code' in event && !event.altKey && !event.getModifierState(key);
      if (!MODIFIER.test(key || code)) return false;
      // A remapped key, or Alt under Shift on Linux, may set the flag of its place or that of its meaning.
      return Object.entries(FLAGS).every(([name, flag]) => !(code + key).includes(name) || init[flag] === false);
    });
  }

  /** For a keyup that matches no press: with no `code` to go by, it may belong to any press that had none. */
  $releaseUnnamed(init: InputInit): void {
    this.#releaseWhere(init, (code, { keyCode }) => keyCode === 0 && !MODIFIER.test(code));
  }

  $has(code: string): boolean {
    return this.#keys.has(code);
  }

  $releaseAll(init: InputInit): void {
    this.#releaseWhere(init, () => true);
  }

  #releaseWhere(init: InputInit, test: (code: string, held: HeldKey) => boolean): void {
    for (const [code, held] of this.#keys) if (test(code, held)) this.$release(code, { ...init, synthetic: true });
  }
}

export function keyCodeOf(event: KeyboardEvent): number {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing newer marks an input method's keys in Safari.
  return event.keyCode || 0;
}
