import type { Fields } from '../core/schema.js';

/** Stands for one typed character. */
const PLACEHOLDER = '•';
/** The keys that move, edit or end text, and type none. Every other key is hidden. */
const EDITING_KEY = /^(Escape|(Numpad)?Enter|Tab|Backspace|Delete|Home|End|Arrow\w+|Page\w+|F\d+)$/;
/** The codes or meanings of the keys that change the next character. Even a placeholder would show where a capital is. */
const CHANGING_KEY = /^(Shift|Control|Alt|Meta|CapsLock|Dead)/;

/** Takes out of a recording's entries whatever would show what the player typed, and leaves placeholders. */
export class TypingMask {
  /** The code that stands for each key that is down: its own, a placeholder, or null for a key that is left out. */
  readonly #recordedCodes = new Map<string, string | null>();
  /** Text can arrive just after its entry has ended, so it stays hidden until a key is pressed in the open. */
  #hidesText = false;

  /**
   * Must be given every event, in order.
   * @param isPrivate Whether the player is entering text that the recording must not hold.
   * @returns The entry to record, or null for none.
   */
  apply(entry: Fields, isPrivate: boolean): Fields | null {
    this.#hidesText ||= isPrivate;
    switch (entry.type) {
      case 'keyPressed':
        return this.#press(entry, isPrivate);
      case 'keyReleased':
        return this.#release(entry, isPrivate);
      case 'keyTyped':
      case 'textComposing':
        return this.#hidesText ? { ...withoutModifiers(entry), text: maskText(String(entry.text)) } : entry;
      case 'textChanged':
        // One placeholder for each UTF-16 unit, so that the selection and the draft keep their indices.
        return this.#hidesText || entry.password
          ? { ...entry, value: String(entry.value).replace(/[^\n]/g, PLACEHOLDER) }
          : entry;
      case 'mouseButtonPressed':
      case 'mouseButtonReleased':
        return entry;
      default:
        return isPrivate ? withoutModifiers(entry) : entry;
    }
  }

  #press(entry: Fields, isPrivate: boolean): Fields | null {
    const code = entry.code as string;
    const isRepeat = entry.repeat === true && this.#recordedCodes.has(code);
    if (!isRepeat) {
      this.#recordedCodes.delete(code);
      this.#recordedCodes.set(code, isPrivate ? this.#privateCodeOf(entry) : code);
    }
    const isOpen = this.#recordedCodes.get(code) === code;
    this.#hidesText = isPrivate || !isOpen;
    // A key that was down before the entry began types as it repeats.
    return isPrivate && isOpen && !EDITING_KEY.test(code) ? null : this.#asRecorded(entry);
  }

  /** A release is recorded as its press was, whether or not the entry has begun or ended since. */
  #release(entry: Fields, isPrivate: boolean): Fields | null {
    const code = entry.code as string;
    if (!this.#recordedCodes.has(code)) return isPrivate ? null : entry;
    const recorded = this.#asRecorded(entry);
    this.#recordedCodes.delete(code);
    return recorded;
  }

  #asRecorded(entry: Fields): Fields | null {
    const code = this.#recordedCodes.get(entry.code as string);
    if (code === entry.code) return entry;
    return code ? { ...withoutModifiers(entry), code, key: PLACEHOLDER } : null;
  }

  #privateCodeOf({ code, key }: Fields): string | null {
    if (EDITING_KEY.test(code as string)) return code as string;
    if (CHANGING_KEY.test(code as string) || CHANGING_KEY.test(key as string)) return null;
    // A fast typist has several keys down at once, and each needs a code of its own to pair with its release.
    const taken = new Set(this.#recordedCodes.values());
    let number = 1;
    while (taken.has(`Hidden${number}`)) number++;
    return `Hidden${number}`;
  }
}

/** One placeholder for each character as a person counts them, so that Backspace removes as much in a replay. */
function maskText(text: string): string {
  return Array.from(new Intl.Segmenter().segment(text), () => PLACEHOLDER).join('');
}

function withoutModifiers(entry: Fields): Fields {
  const flags = ['shiftKey', 'ctrlKey', 'altKey', 'metaKey'];
  return Object.fromEntries(Object.entries(entry).filter(([key]) => !flags.includes(key)));
}
