import type { EventController } from '../events/event-controller.js';
import type { EventKeyboard } from '../events/event-keyboard.js';
import type { FocusDirection } from './focus-order.js';

export type FocusMove = FocusDirection | 'next' | 'previous';

// prettier-ignore
const COMMANDS: Record<string, FocusMove | 'click' | undefined> = {
  ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right',
  dpadUp: 'up', dpadDown: 'down', dpadLeft: 'left', dpadRight: 'right',
  Tab: 'next', Enter: 'click', NumpadEnter: 'click', Space: 'click', south: 'click',
};

/** What a press means to focus. Shortcuts are left to the game and the browser. */
export function commandOf(event: EventKeyboard | EventController): FocusMove | 'click' | undefined {
  if (event.ctrlKey || event.altKey || event.metaKey) return undefined;
  const command = COMMANDS['code' in event ? event.code : (event.button ?? '')];
  return command === 'next' && event.shiftKey ? 'previous' : command;
}
