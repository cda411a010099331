import { addBuiltIn } from '../dispatch/built-in.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import type { EventController } from '../events/event-controller.js';
import type { EventKeyboard } from '../events/event-keyboard.js';
import type { EventMouse } from '../events/event-mouse.js';
import { EventListenerController } from '../listeners/listener-controller.js';
import { EventListenerKeyboard } from '../listeners/listener-keyboard.js';
import { EventListenerMouse } from '../listeners/listener-mouse.js';
import type { Listener } from '../listeners/listener.js';
import { KEY_CODE } from '../devices/key-codes.js';
import type { Control } from './bindings.js';
import { controlChangeOf, type ControlChange } from '../devices/control-change.js';

type ControlEvent = EventKeyboard | EventMouse | EventController;

/** @internal How far an axis must go to count as a button. */
export const PRESS_POINT = 0.5;

/** @internal Adds built-in listeners that hear every key, button and axis at one priority. */
export function listenToControls(
  dispatcher: AnyDispatcher,
  priority: number,
  callback: (change: ControlChange, event: ControlEvent, repeat: boolean) => void,
): Listener[] {
  const hear = (event: ControlEvent): void => {
    const change = controlChangeOf(event);
    if (change) callback(change, event, event.type === 'keyPressed' && event.repeat);
  };
  const listeners = [
    new EventListenerKeyboard({ onKeyPressed: hear, onKeyReleased: hear }),
    new EventListenerMouse({ onMouseDown: hear, onMouseUp: hear }),
    new EventListenerController({ onButtonPressed: hear, onButtonReleased: hear, onAxisMoved: hear }),
  ];
  for (const listener of listeners) addBuiltIn(dispatcher.$registry, listener, priority);
  return listeners;
}

/**
 * "Press the key you want": resolves with the next key, mouse button or pad control, which it consumes. Pass the dispatcher
 * of the menu that asks, since a modal hides input from those beneath. A click on one of its buttons is still a click.
 * Rejects if the signal aborts or the dispatcher is disposed.
 */
export function captureControl(dispatcher: AnyDispatcher, { signal }: { signal?: AbortSignal } = {}): Promise<Control> {
  return new Promise((resolve, reject) => {
    checkDispatcher(dispatcher);
    signal?.throwIfAborted();
    const listeners = listenToControls(dispatcher, -Infinity, ({ device, name, value }, event, repeat) => {
      if (repeat || Math.abs(value) < PRESS_POINT || (device === 'key' && !KEY_CODE.test(name))) return;
      event.stopPropagation();
      resolve({ [device]: name, ...(device === 'padAxis' && { direction: Math.sign(value) }) } as Control);
      stop();
    });
    const stop = (): void => {
      reject(
        signal?.aborted
          ? (signal.reason as Error)
          : new Error('The capture ended because its dispatcher was disposed.'),
      );
      signal?.removeEventListener('abort', stop);
      for (const listener of listeners) listener.dispose();
    };
    for (const listener of listeners) listener.$removed = stop;
    signal?.addEventListener('abort', stop);
  });
}
