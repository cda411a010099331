/// <reference lib="esnext.disposable" preserve="true" />
import { addToCurrentPool } from './autorelease-pool.js';

/**
 * A reference-counted object. `new` gives the creator one reference, and at zero the object is disposed. Code that
 * never releases never meets counting: the garbage collector does the work instead.
 */
export class Ref {
  /** @internal */
  $count = 1;
  /** @internal */
  $disposed = false;

  get referenceCount(): number {
    return this.$count;
  }

  get isDisposed(): boolean {
    return this.$disposed;
  }

  /** Takes one more reference. */
  retain(): this {
    checkAlive(this);
    this.$count++;
    return this;
  }

  /** Gives up one reference, and disposes the object if that was the last. */
  release(): void {
    checkReferenced(this);
    if (--this.$count === 0) this.dispose();
  }

  /** Defers one `release()` to the end of the innermost `AutoreleasePool`, or else of the frame. */
  autorelease(): this {
    checkReferenced(this);
    addToCurrentPool(this);
    return this;
  }

  /** Cleans up now, whatever the count. Idempotent. References still held may be released afterwards. */
  dispose(): void {
    if (this.$disposed) return;
    this.$disposed = true;
    try {
      this.$teardown();
    } finally {
      this.onDispose();
    }
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  toString(): string {
    return this.constructor.name;
  }

  /** Runs once, when the object has been disposed. Override it to free your own resources; there is no `super` to call. */
  protected onDispose(): void {
    // For subclasses.
  }

  /** @internal The library's own clean-up, kept apart so that overriding `onDispose` cannot skip it. */
  protected $teardown(): void {
    // For subclasses.
  }
}

export function checkAlive(ref: Ref): void {
  if (ref.$disposed) throw new Error(`${String(ref)} is disposed. Create a new one, or retain() it.`);
}

function checkReferenced(ref: Ref): void {
  if (ref.$count === 0) throw new Error(`${String(ref)} was over-released. Call release() once per new or retain().`);
}

/** A holder's release. The user may have released the holder's reference too, which already disposed the object. */
export function letGo(ref: Ref): void {
  if (ref.$count > 0) ref.release();
}
