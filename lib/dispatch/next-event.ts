import { noteSettled } from '../core/settled-promises.js';
import type { EventCustom } from '../events/event-custom.js';
import { EventListenerCustom } from '../listeners/listener-custom.js';
import type { ListenerRegistry } from './listener-registry.js';

/** A promise of the next event of a name. It never hangs: however its listener goes, it settles. */
export function nextEvent<Data, Name extends string>(
  registry: ListenerRegistry,
  name: Name,
  signal: AbortSignal | undefined,
): Promise<EventCustom<Data, Name>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const listener = new EventListenerCustom<Data, Name>(name, (event) => {
      resolve(event);
      listener.dispose();
    });
    // The `dispose` above leads here too. The promise is then resolved already, and ignores the rejection.
    listener.$removed = () => {
      const lost = `The wait for "${name}" ended: its listener was removed. Pass a signal to end it first.`;
      noteSettled();
      reject(signal?.aborted ? (signal.reason as Error) : new Error(lost));
    };
    registry.add(listener, null, 1, { signal });
  });
}
