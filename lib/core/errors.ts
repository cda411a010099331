/** Receives what a callback threw, or what an `async` one rejected with. */
export type ErrorHandler = (error: unknown) => void;

/** Hears of every error that is reported, whichever handler gets it. */
export interface ErrorObserver {
  /** An error during the observed action. It does not also surface as an uncaught one. */
  failed(error: unknown): void;
  /** A callback returned a promise during the observed action. */
  promised(): void;
  /** Such a promise has rejected since. Returns true if the observer will throw the error, so that it is not also uncaught. */
  rejected(error: unknown): boolean;
}

// Set only while `observeErrors` runs its action.
let observer: ErrorObserver | null = null;

/** Runs an action under an observer. This is how a test learns of errors in dispatchers that it has no way to reach. */
export function observeErrors<Result>(errorObserver: ErrorObserver | null, action: () => Result): Result {
  const outer = observer;
  observer = errorObserver;
  try {
    return action();
  } finally {
    observer = outer;
  }
}

/** The default handler: the error surfaces as an uncaught one, without unwinding the caller. */
export function reportUncaught(error: unknown): void {
  if (observer) observer.failed(error);
  // Node 20 has no reportError.
  else if (typeof reportError === 'function') reportError(error);
  else
    queueMicrotask(() => {
      throw error;
    });
}

/** Never throws, so that a faulty handler cannot leave a dispatch or a frame half done. */
export function report(handler: (error: unknown) => unknown, error: unknown): void {
  observer?.failed(error);
  guard(() => handler(error), reportUncaught);
}

/** Runs users' code. What it throws, or rejects with later, goes to `onFailure`. */
export function guard<Result>(action: () => Result, onFailure: ErrorHandler): Result | undefined {
  try {
    const result = action();
    watchRejection(result, onFailure);
    return result;
  } catch (error) {
    onFailure(error);
    return undefined;
  }
}

/** If a callback returned a promise, its rejection goes where a throw would have gone. */
export function watchRejection(result: unknown, onFailure: ErrorHandler): void {
  // Not any object with a `then`: a tween, for one, may start or replace its handler when asked.
  if (typeof result !== 'object' || Object.prototype.toString.call(result) !== '[object Promise]') return;
  const observerAtCall = observer;
  observer?.promised();
  (result as Promise<unknown>).catch((error: unknown) => {
    observeErrors(observerAtCall?.rejected(error) ? observerAtCall : null, () => {
      onFailure(error);
    });
  });
}
