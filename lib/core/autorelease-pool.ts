/// <reference lib="esnext.disposable" preserve="true" />
import { reportUncaught } from './errors.js';
import type { Ref } from './ref.js';

// The library's only module state. The bottom pool is drained by each frame.
const framePool: Ref[] = [];
const openPools: Ref[][] = [];

export function addToCurrentPool(ref: Ref): void {
  (openPools.at(-1) ?? framePool).push(ref);
}

function drain(pool: Ref[]): void {
  // A disposal may autorelease more.
  while (pool.length > 0) {
    for (const ref of pool.splice(0)) {
      try {
        ref.release();
      } catch (error) {
        reportUncaught(error);
      }
    }
  }
}

/**
 * Collects every `autorelease()` from its creation until it is disposed, and then makes those releases. Pools nest.
 */
export class AutoreleasePool {
  readonly #refs: Ref[] = [];

  constructor() {
    openPools.push(this.#refs);
  }

  /** Makes the releases that were deferred outside any pool. `Application` calls this at the end of each frame. */
  static drainFrame(): void {
    drain(framePool);
  }

  /** Makes the deferred releases and closes the pool. Idempotent. */
  dispose(): void {
    drain(this.#refs);
    const index = openPools.indexOf(this.#refs);
    if (index >= 0) openPools.splice(index, 1);
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
