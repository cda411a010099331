import { badValue, checkOneOf } from '../core/checks.js';
import type { EventBase } from '../events/event-base.js';
import { Listener } from './listener.js';
import type { Registration } from './registration.js';
import type { ListenerKind } from './route.js';

/** What a listener's constructor takes: initial values for its callbacks and settings. */
export type ListenerOptions<Kind> = Partial<Omit<Kind, keyof CallbackListener>>;

type Properties = Record<string, unknown>;
type Callback = (...values: unknown[]) => unknown;

const keysOfKinds = new WeakMap<ListenerKind, string[]>();

/** A listener with one optional callback for each event type. Callbacks are properties, and may be set at any time. */
export abstract class CallbackListener<Type extends string = string> extends Listener {
  /** @internal */
  override readonly $kind: ListenerKind<Type>;

  protected constructor(kind: ListenerKind<Type>, options: object | undefined) {
    super();
    this.$kind = kind;
    const keys = keysOf(kind);
    if (typeof options === 'function') throw badValue('The options', 'a function', `an object with ${keys.join(', ')}`);
    for (const key in options) {
      // A misspelt callback would otherwise silently never hear.
      const value = (options as Properties)[checkOneOf('A listener option', key, keys)];
      if (value === undefined) continue;
      if (key.startsWith('on') && typeof value !== 'function') throw badValue(key, value, 'a function');
      (this as Properties)[key] = value;
    }
  }

  get type(): Type {
    return this.$kind.type;
  }

  get listenerID(): symbol {
    return this.$kind.id;
  }

  checkAvailable(): boolean {
    for (const type in this.$kind.callbacks) if (typeof this.callbackFor(type) === 'function') return true;
    return false;
  }

  clone(): this {
    const options = Object.fromEntries(keysOf(this.$kind).map((key) => [key, (this as Properties)[key]]));
    return new (this.constructor as new (options: object) => this)(options);
  }

  /** The callback for a type of event, if it has one. */
  callbackFor(type: string): Callback | undefined {
    return (this as Properties)[this.$kind.callbacks[type] ?? ''] as Callback | undefined;
  }

  /** @internal */
  $receive(event: EventBase, registration: Registration): unknown {
    const callback = this.callbackFor(event.type);
    if (callback) registration.spend();
    return callback?.call(this, event);
  }
}

function keysOf(kind: ListenerKind): string[] {
  let keys = keysOfKinds.get(kind);
  if (!keys) keysOfKinds.set(kind, (keys = [...Object.values(kind.callbacks), ...(kind.settings ?? [])]));
  return keys;
}
