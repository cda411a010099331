/** Receives what a callback threw. */
export type ErrorHandler = (error: unknown) => void;

/** The default handler: the error surfaces as an uncaught one, without unwinding the caller. */
export function reportUncaught(error: unknown): void {
  // Node 20 has no reportError.
  if (typeof reportError === 'function') reportError(error);
  else
    queueMicrotask(() => {
      throw error;
    });
}

/** Never throws, so that a faulty handler cannot leave a dispatch or a frame half done. */
export function report(handler: ErrorHandler, error: unknown): void {
  try {
    handler(error);
  } catch (handlerError) {
    reportUncaught(handlerError);
  }
}
