import { observeErrors, type ErrorObserver } from '../core/errors.js';

/** Turns the errors that a game reports into failures of its test. The game's own `onError` runs, but hides nothing. */
export class Failures implements ErrorObserver {
  // A set, since one error can come by more than one way.
  readonly #errors = new Set<unknown>();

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

  failed(error: unknown): void {
    this.#errors.add(error);
  }

  rejected(error: unknown): void {
    this.failed(error);
  }
}
