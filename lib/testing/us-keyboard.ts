import { badValue } from '../core/checks.js';

/** What each key that is not a letter types, without and with Shift. */
// prettier-ignore
const SYMBOLS: Partial<Record<string, string>> = {
  Backquote: '`~', Digit1: '1!', Digit2: '2@', Digit3: '3#', Digit4: '4$', Digit5: '5%', Digit6: '6^', Digit7: '7&',
  Digit8: '8*', Digit9: '9(', Digit0: '0)', Minus: '-_', Equal: '=+', BracketLeft: '[{', BracketRight: ']}',
  Backslash: '\\|', Semicolon: ';:', Quote: '\'"', Comma: ',<', Period: '.>', Slash: '/?', Space: '  ',
};
/** The key that other keyboards have and a US one lacks. */
export const FOREIGN_KEY = 'IntlBackslash';
const NAMED =
  /^((Shift|Control|Alt|Meta)(Left|Right)|Arrow(Up|Down|Left|Right)|Page(Up|Down)|F\d\d?|Enter|Tab|Escape|Backspace|Delete|Insert|Home|End|(Caps|Num|Scroll)Lock|Pause|PrintScreen|ContextMenu|Convert|NonConvert|KanaMode|Help|Fn|(Numpad|Intl|Lang|Media|Audio|Browser|Launch)\w+)$/;

/** The `KeyboardEvent.key` of a code on a US keyboard. It throws for what is not a code, such as `'a'` or `'Shift'`. */
export function keyOf(code: string, shift: boolean): string {
  if (/^Key[A-Z]$/.test(code)) return shift ? code.slice(3) : code.slice(3).toLowerCase();
  if (Object.hasOwn(SYMBOLS, code)) return SYMBOLS[code]?.[Number(shift)] ?? '';
  if (!NAMED.test(code))
    throw badValue('The key', code, 'a KeyboardEvent.code such as "KeyA", "Digit1", "Space" or "ShiftLeft"');
  return code.replace(/^Numpad(?=\d|Enter)|(?<=Shift|Control|Alt|Meta)(Left|Right)/, '');
}

/** The key that types a character. Those that a US keyboard lacks come from `FOREIGN_KEY`. */
export function strokeOf(character: string): { code: string; shift: boolean } {
  if (/^[a-z]$/i.test(character)) return { code: `Key${character.toUpperCase()}`, shift: character < 'a' };
  if (/^[\r\n\t]/.test(character)) return { code: character === '\t' ? 'Tab' : 'Enter', shift: false };
  for (const [code, pair = ''] of Object.entries(SYMBOLS))
    if (pair.includes(character)) return { code, shift: !pair.startsWith(character) };
  return { code: FOREIGN_KEY, shift: false };
}
