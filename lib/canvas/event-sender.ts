import type { EventCallback } from '../app/game-window.js';
import { reportUncaught, watchRejection } from '../core/errors.js';
import type { GameEvent } from '../events/game-event.js';
import type { WindowHandlers } from './window-options.js';

/** Delivers events one at a time and in order, even when a callback causes more of them, as moving the focus does. */
export class EventSender {
  $callback: EventCallback | null = null;
  readonly #handlers: Partial<Record<string, EventCallback>>;
  /** Each event goes to the callback, and then to its handler. */
  readonly #calls: { event: GameEvent; toHandler: boolean }[] = [];
  #isBusy = false;
  #isClosed = false;

  constructor(handlers: WindowHandlers = {}) {
    this.#handlers = handlers as Record<string, EventCallback>;
  }

  /**
   * Never throws, and nothing comes between the events of one call.
   * @returns Whether any was consumed. An event that has to wait for a running callback counts as not consumed.
   */
  readonly $send = (...events: GameEvent[]): boolean => {
    if (this.#isClosed) return false;
    for (const event of events) this.#calls.push({ event, toHandler: false }, { event, toHandler: true });
    if (!this.#isBusy) this.#drain();
    return events.some((event) => event.handled);
  };

  /** Delivers what is waiting, even from inside a callback, and nothing after that. */
  $close(): void {
    this.#isClosed = true;
    this.#drain();
  }

  #drain(): void {
    this.#isBusy = true;
    for (let call; (call = this.#calls.shift());) {
      const callback = call.toHandler ? this.#handlers[call.event.type] : this.$callback;
      try {
        watchRejection(callback?.(call.event), reportUncaught);
      } catch (error) {
        reportUncaught(error);
      }
    }
    this.#isBusy = false;
  }
}
