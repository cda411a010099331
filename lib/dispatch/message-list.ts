import { watchRejection } from '../core/errors.js';
import { IN_FLIGHT } from '../events/event-base.js';
import type { EventCustom } from '../events/event-custom.js';
import { ONCE, type Registration } from '../listeners/registration.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { DispatchRunner } from './dispatch-runner.js';

type Callback = (event: EventCustom) => unknown;

const ignore = (): void => undefined;

/**
 * A vector's callbacks in a flat array, which is several times faster to call than its linked registrations. Only messages
 * come this way, because V8 reads an event much more slowly in code that has met more than four classes.
 */
export class MessageList {
  /** False from the vector's first change on. A dispatch that is under way then checks each listener. */
  isCurrent = true;
  readonly #entries: readonly Registration[];
  readonly #callbacks: readonly Callback[];
  /** Null if no listener has a node. */
  readonly #nodes: readonly (SceneNode | null)[] | null;

  constructor(entries: readonly Registration[]) {
    this.#entries = entries;
    this.#callbacks = entries.map(callbackOf);
    this.#nodes = entries.some(({ node }) => node) ? entries.map(({ node }) => node) : null;
  }

  send(event: EventCustom, runner: DispatchRunner): void {
    const callbacks = this.#callbacks;
    const nodes = this.#nodes;
    let index = 0;
    try {
      for (let callback; index < callbacks.length && (callback = callbacks[index]) !== undefined;) {
        if (nodes !== null) event.$target = nodes[index] ?? null;
        index++;
        const result = callback(event);
        if (result !== undefined) watchRejection(result, runner.report);
        if (event.$state !== IN_FLIGHT || !this.isCurrent || runner.runaway !== null) break;
      }
    } catch (error) {
      runner.report(error);
    }
    for (let entry; index < callbacks.length && !runner.isStopped(event) && (entry = this.#entries[index++]);)
      if (entry.hears) runner.call(entry, event);
  }
}

function callbackOf(entry: Registration): Callback {
  if (!entry.hears) return ignore;
  const { listener } = entry;
  return entry.$flags & ONCE ? (event) => listener.$receive(event, entry) : (listener as { callback?: Callback }).callback ?? ignore;
}
