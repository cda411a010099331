/// <reference lib="esnext.disposable" preserve="true" />
import { reportUncaught } from './errors.js';

interface Releasable {
  $release(): void;
}

// The library's only module state. The bottom pool is drained by each frame.
const framePool: Releasable[] = [];
const openPools: Releasable[][] = [];

export function addToCurrentPool(ref: Releasable): void {
  (openPools.at(-1) ?? framePool).push(ref);
}

function drain(pool: Releasable[]): void {
  // A disposal may autorelease more.
  while (pool.length > 0) {
    for (const ref of pool.splice(0)) {
      try {
        ref.$release();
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
  readonly #refs: Releasable[] = [];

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
