import type { Application } from '../app/application.js';
import { DispatchRunner } from '../dispatch/dispatch-runner.js';
import { observe } from './observe.js';
import { during, override } from './override.js';

/**
 * Runs an action to its end, and then throws what any listener or layer threw meanwhile. A game's own `onError` handlers
 * still run, but cannot hide an error from the spec.
 */
export function failOnErrors<Result>(app: Application | null, action: () => Result): Result {
  // A set, since one error can come by more than one way.
  const errors = new Set<unknown>();
  const failed = (error: unknown): void => void errors.add(error);
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const { report } = DispatchRunner.prototype;
  const undos = [
    observe(app, { failed }),
    override(globalThis, 'reportError', { value: failed }),
    // On the class, because a game may have dispatchers that no layer leads to.
    override(DispatchRunner.prototype, 'report', {
      value(this: DispatchRunner, error: unknown) {
        failed(error);
        report.call(this, error);
      },
    }),
  ];
  let result: Result | undefined;
  try {
    result = during(undos, action);
  } catch (error) {
    failed(error);
  }
  if (errors.size === 0) return result as Result;
  const [first] = errors;
  throw errors.size === 1
    ? first
    : new AggregateError(errors, `${errors.size} errors, of which the first is: ${String(first)}`);
}
