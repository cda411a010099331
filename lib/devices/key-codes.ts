// The values of `KeyboardEvent.code`, the older ones that browsers still send, and the names of a TV remote's keys.
const CODES = [
  'Key[A-Z]|Digit\\d|F([1-9]|[12]\\d|3[0-5])|Arrow(Up|Down|Left|Right)|(Page|Channel|Brightness)(Up|Down)',
  '(Shift|Control|Alt|Meta|OS|Bracket)(Left|Right)|(Caps|Num|Scroll|Fn)Lock|Fn|Hyper|Super|Turbo',
  'Backquote|Backslash|Comma|Equal|Minus|Period|Quote|Semicolon|Slash|Intl(Backslash|Hash|Ro|Yen)',
  'Space|Enter|Tab|Escape|Backspace|Delete|Insert|Home|End|Help|ContextMenu|PrintScreen|Pause',
  'Numpad(\\d|Add|Subtract|Multiply|Divide|Decimal|Comma|Enter|Equal|Hash|Star|Backspace|ChangeSign|Clear(Entry)?)',
  'NumpadParen(Left|Right)|NumpadMemory(Add|Clear|Recall|Store|Subtract)',
  'Lang[1-5]|(Non)?Convert|KanaMode|Hiragana|Katakana',
  'Browser(Back|Favorites|Forward|Home|Refresh|Search|Stop)|(Audio)?Volume(Up|Down|Mute)|Launch[A-Z]\\w+',
  'Media(Play|Pause|PlayPause|Stop|Select|Record|Rewind|FastForward|TrackNext|TrackPrevious)|MicrophoneMuteToggle',
  'Eject|Power|Sleep|WakeUp|Abort|Resume|Suspend|Again|Copy|Cut|Paste|Find|Open|Props|Select|Undo',
  'GoBack|Guide|Info|ColorF\\d[A-Z]\\w+',
];

/** A key that a keyboard can send, as opposed to a likely mistake for one, such as "w", "Spacebar" or "Key1". */
export const KEY_CODE = /* @__PURE__ */ RegExp(`^(${/* @__PURE__ */ CODES.join('|')})$`);

export const MODIFIERS = ['Control', 'Alt', 'Shift', 'Meta'] as const;
export type Modifier = (typeof MODIFIERS)[number];

/** The modifier that a code such as "ShiftLeft" belongs to, if any. */
export function modifierOf(code: string): Modifier | undefined {
  return MODIFIERS.find((modifier) => code.startsWith(modifier));
}

/** Whether a key is for the text field during text entry. Escape and the function keys are still for the game. */
export function isTypingKey(code: string): boolean {
  return !/^(Escape|F\d+)$/.test(code);
}

/** The `key` of a key that has a name, such as `Enter` or `Shift`, and so types no text. */
export const NAMED_KEY = /^[A-Z]\w+$/;
