import { CONTROLLER_BUTTONS } from '../events/event-controller.js';

// prettier-ignore
const KEYS: Partial<Record<string, string>> = {
  Backquote: '`', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backslash: '\\', Semicolon: ';',
  Quote: "'", Comma: ',', Period: '.', Slash: '/', IntlBackslash: '<', Escape: 'Esc', Control: 'Ctrl',
  ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→',
};

/** The first twelve standard buttons, by the makers' names or USB vendor ids in a pad's name. Xbox's is the default. */
const XBOX = 'A,B,X,Y,LB,RB,LT,RT,View,Menu,LS,RS';
const LETTERINGS = [
  [/xbox|xinput/i, XBOX],
  [
    /\b0?54c\b|dual(shock|sense)|playstation|^wireless controller/i,
    'Cross,Circle,Square,Triangle,L1,R1,L2,R2,Share,Options,L3,R3',
  ],
  [/\b0?57e\b|nintendo|joy-con|^pro controller/i, 'B,A,Y,X,L,R,ZL,ZR,−,+,LS,RS'],
] as const;

/** @param typed What the key types in the player's layout, if that is known. */
export function keyLabel(code: string, typed?: string): string {
  // The row of digits is known by its digits, also where they need Shift.
  if (code.startsWith('Digit')) return code.slice(5);
  if (typed?.trim() && !code.startsWith('Numpad'))
    return typed.toUpperCase().length === 1 ? typed.toUpperCase() : typed;
  const [, modifier, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(code) ?? [];
  if (modifier && side) return `${side} ${keyLabel(modifier)}`;
  return KEYS[code] ?? (code.startsWith('Key') ? code.slice(3) : /^F\d/.test(code) ? code : words(code));
}

/** @param direction For one direction of an axis, 1 or -1. Otherwise 0. */
export function padLabel(name: string, padName: string, direction: number): string {
  const lettering = LETTERINGS.find(([pattern]) => pattern.test(padName))?.[1] ?? XBOX;
  const letters = lettering.split(',')[(CONTROLLER_BUTTONS as readonly string[]).indexOf(name)];
  if (letters) return letters;
  if (name.startsWith('dpad')) return `D-pad ${name.slice(4).toLowerCase()}`;
  const [, side, axis] = /^(left|right)([XY])$/.exec(name) ?? [];
  if (!side) return `${words(name)}${['−', '', '+'][direction + 1] ?? ''}`;
  const ways = axis === 'X' ? ['left', 'X', 'right'] : ['up', 'Y', 'down'];
  return `${words(side)} stick ${ways[direction + 1] ?? ''}`;
}

/** "Page up" of "PageUp", and "Button 3" of "button3". */
export function words(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`);
}
