/* eslint-disable @typescript-eslint/non-nullable-type-assertion-style -- each check here costs every callback */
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
  readonly #entries: readonly Registration[];
  readonly #callbacks: Callback[];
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
    const count = callbacks.length;
    let index = 0;
    try {
      while (index < callbacks.length) {
        if (nodes !== null) event.$target = nodes[index] ?? null;
        const callback = callbacks[index++] as Callback;
        const result = callback(event);
        if (result !== undefined) watchRejection(result, runner.report);
        if (event.$state !== IN_FLIGHT || runner.runaway !== null) break;
      }
    } catch (error) {
      runner.report(error);
    }
    if (index < count) this.#sendRest(index, event, runner);
  }

  /** The vector has changed. Emptying the array makes a dispatch that is under way check each remaining listener. */
  expire(): void {
    this.#callbacks.length = 0;
  }

  #sendRest(index: number, event: EventCustom, runner: DispatchRunner): void {
    for (let entry; !runner.isStopped(event) && (entry = this.#entries[index++]);)
      if (entry.hears) runner.call(entry, event);
  }
}

function callbackOf(entry: Registration): Callback {
  if (!entry.hears) return ignore;
  const { listener } = entry;
  return entry.$flags & ONCE
    ? (event) => listener.$receive(event, entry)
    : ((listener as { callback?: Callback }).callback ?? ignore);
}
