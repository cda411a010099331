import { noteSettled } from '../core/settled-promises.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import { KEY_CODE } from '../devices/key-codes.js';
import type { Control } from './bindings.js';
import { controlChangeOf } from '../devices/control-change.js';

/** @internal How far an axis must go to count as a button. */
export const PRESS_POINT = 0.5;

/** @internal The kinds of listener that hear keys, buttons and axes. */
export const CONTROL_KINDS = ['keyboard', 'mouse', 'controller'];

/**
 * "Press the key you want": resolves with the next key, mouse button or pad control, which it consumes. Pass the dispatcher
 * of the menu that asks, since a modal hides input from those beneath. A click on one of its buttons is still a click.
 * Rejects if the signal aborts or the dispatcher is disposed.
 */
export function captureControl(dispatcher: AnyDispatcher, { signal }: { signal?: AbortSignal } = {}): Promise<Control> {
  return new Promise((resolve, reject) => {
    const host = checkDispatcher(dispatcher);
    signal?.throwIfAborted();
    const stop = (): void => {
      noteSettled();
      reject(
        signal?.aborted
          ? (signal.reason as Error)
          : new Error('The capture ended because its dispatcher was disposed.'),
      );
      signal?.removeEventListener('abort', stop);
      removeRoute();
    };
    const removeRoute = host.addRoute({
      name: 'control capture',
      before(event) {
        const change = controlChangeOf(event);
        if (!change || event.handled || (event.type === 'keyPressed' && event.repeat)) return;
        const { device, name, value } = change;
        if (Math.abs(value) < PRESS_POINT || (device === 'key' && !KEY_CODE.test(name))) return;
        event.stopPropagation();
        resolve({ [device]: name, ...(device === 'padAxis' && { direction: Math.sign(value) }) } as Control);
        stop();
      },
      dispose: stop,
    });
    signal?.addEventListener('abort', stop);
  });
}
