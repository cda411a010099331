/** Replaces a property until the returned function is called. */
export function override(target: object, key: string, descriptor: PropertyDescriptor): () => void {
  const original = Object.getOwnPropertyDescriptor(target, key);
  Object.defineProperty(target, key, {
    configurable: true,
    ...('value' in descriptor && { writable: true }),
    ...descriptor,
  });
  return () => {
    if (original) Object.defineProperty(target, key, original);
    else Reflect.deleteProperty(target, key);
  };
}

/** Runs an action, and then undoes the changes that were made for it. */
export function during<Result>(undos: (() => void)[], action: () => Result): Result {
  try {
    return action();
  } finally {
    for (const undo of undos.toReversed()) undo();
  }
}
