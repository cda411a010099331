import { observeErrors, type ErrorObserver } from '../core/errors.js';

/** Turns the errors that a game reports into failures of its test. The game's own `onError` runs, but hides nothing. */
export class Failures implements ErrorObserver {
  /** Whether a callback has returned a promise, which may yet reject. */
  hasSeenPromises = false;
  // A set, since one error can come by more than one way.
  readonly #errors = new Set<unknown>();
  #isWaiting = false;

  /** Runs an action to its end. Then throws what any callback threw meanwhile, or has rejected with since the last. */
  check<Result>(action: () => Result): Result {
    let result: Result | undefined;
    try {
      result = observeErrors(this, action);
    } catch (error) {
      this.failed(error);
    }
    const errors = [...this.#errors];
    this.#errors.clear();
    if (errors.length === 0) return result as Result;
    throw errors.length === 1
      ? errors[0]
      : new AggregateError(errors, `${errors.length} errors, of which the first is: ${String(errors[0])}`);
  }

  /** Lets the game's async functions run as far as they can. Then rejects with what any callback has rejected with. */
  async checkAfterPromises(): Promise<void> {
    this.#isWaiting = true;
    await nextTask();
    this.#isWaiting = false;
    this.check(() => undefined);
  }

  failed(error: unknown): void {
    this.#errors.add(error);
  }

  promised(): void {
    this.hasSeenPromises = true;
  }

  /** Unless a check is waiting, there may never be another, so the error must also surface in the usual way. */
  rejected(error: unknown): boolean {
    this.failed(error);
    return this.#isWaiting;
  }
}

/** Resolves once every promise chain, however long, has run as far as it can. A test's fake timers do not delay it. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
