import { badValue, checkOneOf } from '../core/checks.js';
import type { GameEvent } from '../events/game-event.js';
import { builtInID, Listener, type ListenerRegistration } from './listener.js';

/** What a listener's constructor takes: initial values for its callbacks and settings. */
export type ListenerOptions<Kind> = Partial<Omit<Kind, keyof CallbackListener>>;

/** @internal The properties of one kind of listener. */
export interface ListenerShape {
  /** The name of the callback for each event type. */
  readonly callbacks: Readonly<Record<string, string>>;
  readonly keys: readonly string[];
}

/** @internal */
export function shapeOf(callbacks: Record<string, string>, settings: string[] = []): ListenerShape {
  return { callbacks, keys: [...Object.values(callbacks), ...settings] };
}

type Properties = Record<string, unknown>;

/** A listener with one optional callback for each event type. Callbacks are properties, and may be set at any time. */
export abstract class CallbackListener extends Listener {
  /** @internal */
  readonly $shape: ListenerShape;

  /** @internal */
  protected constructor(shape: ListenerShape, options: object | undefined) {
    super();
    this.$shape = shape;
    for (const key in options) {
      // A misspelt callback would otherwise silently never hear.
      const value = (options as Properties)[checkOneOf('A listener option', key, shape.keys)];
      if (value === undefined) continue;
      if (key.startsWith('on') && typeof value !== 'function') throw badValue(key, value, 'a function');
      (this as Properties)[key] = value;
    }
  }

  get listenerID(): symbol {
    return builtInID(this.type);
  }

  checkAvailable(): boolean {
    return Object.values(this.$shape.callbacks).some((name) => typeof (this as Properties)[name] === 'function');
  }

  clone(): this {
    const options = Object.fromEntries(this.$shape.keys.map((key) => [key, (this as Properties)[key]]));
    return new (this.constructor as new (options: object) => this)(options);
  }

  /** @internal */
  $receive(event: GameEvent, registration: ListenerRegistration): void {
    const callback = this.$callbackFor(event.type);
    if (!callback) return;
    registration.spend();
    callback.call(this, event);
  }

  /** @internal */
  $callbackFor(type: string): ((...values: unknown[]) => unknown) | undefined {
    return (this as Properties)[this.$shape.callbacks[type] ?? ''] as ((...values: unknown[]) => unknown) | undefined;
  }
}
