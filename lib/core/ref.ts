/// <reference lib="esnext.disposable" preserve="true" />
import { addToCurrentPool } from './autorelease-pool.js';
import { reportUncaught, watchRejection, type ErrorHandler } from './errors.js';

/** For an object whose last holder has let go: where that holder would have sent a throw from `onDispose`. */
const lastHandlers = new WeakMap<Ref, ErrorHandler>();

/**
 * A reference-counted object. `new` gives the creator one reference, and at zero the object is disposed. Code that
 * never releases never meets counting: the garbage collector does the work instead.
 */
export class Ref {
  /** Twice the count, plus one once disposed. It is private so that it can still change in a frozen object. */
  #life = 2;

  /** @internal False for a proxy, through which private fields cannot be reached. */
  static $isReal(ref: object): boolean {
    return #life in ref;
  }

  get referenceCount(): number {
    return this.$count;
  }

  get isDisposed(): boolean {
    return this.$disposed;
  }

  /** Vue and its like wrap only ordinary objects in a proxy, and take one with a tag for a platform's. */
  get [Symbol.toStringTag](): string {
    return 'Praline';
  }

  /** Takes one more reference. */
  retain(): this {
    return this.$retain();
  }

  /** Gives up one reference, and disposes the object if that was the last. */
  release(): void {
    this.$release();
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
    this.#life++;
    const onFailure = (this.$count === 0 && lastHandlers.get(this)) || this.$errorHandler();
    try {
      this.$teardown();
    } finally {
      watchRejection(this.onDispose(), onFailure);
    }
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  toString(): string {
    return this.constructor.name;
  }

  /** Runs once, when the object has been disposed. Override it to free your own resources; there is no `super` to call. */
  protected onDispose(): unknown {
    return undefined;
  }

  /** @internal */
  get $count(): number {
    return this.#life >> 1;
  }

  /** @internal */
  get $disposed(): boolean {
    return (this.#life & 1) === 1;
  }

  /** @internal The library calls this and `$release`, since a subclass may have its own meaning for the public names. */
  $retain(): this {
    checkAlive(this);
    this.#life += 2;
    return this;
  }

  /** @internal */
  $release(): void {
    checkReferenced(this);
    if ((this.#life -= 2) === 0) this.dispose();
  }

  /** @internal Where a rejection of `onDispose` goes. */
  protected $errorHandler(): ErrorHandler {
    return reportUncaught;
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
export function letGo(ref: Ref, onFailure?: ErrorHandler): void {
  if (ref.$count === 1 && onFailure) lastHandlers.set(ref, onFailure);
  if (ref.$count > 0) ref.$release();
}
