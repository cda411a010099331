import type { EventController } from '../events/event-controller.js';
import type { EventKeyboard } from '../events/event-keyboard.js';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type FocusDirection = (typeof DIRECTIONS)[number];
export type FocusMove = FocusDirection | 'next' | 'previous';
export type FocusCommand = FocusMove | 'confirm' | 'lift' | 'back';

/** How far a stick must go to count as a direction. */
const STICK_PRESS_POINT = 0.5;

// prettier-ignore
const COMMANDS: Record<string, FocusCommand | undefined> = {
  ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right',
  dpadUp: 'up', dpadDown: 'down', dpadLeft: 'left', dpadRight: 'right',
  Tab: 'next', Enter: 'confirm', NumpadEnter: 'confirm', Space: 'confirm', Escape: 'back',
  south: 'confirm', west: 'lift', east: 'back',
};

/** What a press means to focus. Shortcuts are left to the game and the browser. */
export function commandOf(event: EventKeyboard | EventController): FocusCommand | undefined {
  if (event.ctrlKey || event.altKey || event.metaKey) return undefined;
  if (!('code' in event)) return event.button ? COMMANDS[event.button] : directionOfStick(event);
  // With NumLock off, only the key says that Numpad2 is an arrow.
  const command = COMMANDS[/^(Arrow|Escape)/.test(event.key) ? event.key : event.code];
  if (!event.shiftKey) return command;
  return command === 'next' ? 'previous' : command === 'confirm' ? 'lift' : command;
}

export function isDirection(command: FocusCommand): command is FocusDirection {
  return (DIRECTIONS as readonly string[]).includes(command);
}

function directionOfStick({ axis, value }: EventController): FocusDirection | undefined {
  if (Math.abs(value) < STICK_PRESS_POINT) return undefined;
  if (axis === 'leftX') return value < 0 ? 'left' : 'right';
  return axis === 'leftY' ? (value < 0 ? 'up' : 'down') : undefined;
}
