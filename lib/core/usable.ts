import { badValue } from './checks.js';
import { Ref } from './ref.js';

/** Any class, abstract ones too. */
interface Class {
  readonly prototype: object;
  [Symbol.hasInstance](value: unknown): boolean;
}

/**
 * The check for an object that a user hands to the library, such as a node, listener, layer, dispatcher or event. It
 * refuses the wrong class, an object from another copy of the package, a proxy, and a subclass that hides a member.
 */
export function checkInstance<Value>(name: string, value: Value, Kind: Class, wanted: string): Value {
  const isReal = typeof value === 'object' && value !== null && Ref.$isReal(value);
  // A caller that passes `Ref` cannot import the real class, and leaves the members to that class's own check.
  if (isReal && (Kind === Ref || Object.getPrototypeOf(value) === Kind.prototype)) return value;
  if (!(value instanceof Kind)) {
    const members = Object.getOwnPropertyNames(Kind.prototype);
    if (!members.every((key) => key[0] === '$' || key in Object(value))) {
      throw badValue(name, typeof value === 'function' ? value.name : value, wanted);
    }
    throw new TypeError(`${name} comes from a second copy of praline-events. Install and bundle only one.`);
  }
  if (!isReal) {
    if (value instanceof Ref) throw new TypeError(`${name} is wrapped in a proxy. Pass the object itself.`);
    return value;
  }
  const prototype = Object.getPrototypeOf(value) as object;
  for (const key in value) if (key in Kind.prototype) checkMember(value, value, key, Kind.prototype);
  if (!soundPrototypes.has(prototype)) checkPrototypes(value, prototype, Kind.prototype);
  return value;
}

/** The prototypes of subclasses that have been found to hide nothing. */
const soundPrototypes = new WeakSet();

function checkPrototypes(value: object, prototype: object, base: object): void {
  if (prototype === base) return;
  for (const key of Object.getOwnPropertyNames(prototype)) checkMember(value, prototype, key, base);
  checkPrototypes(value, Object.getPrototypeOf(prototype) as object, base);
  soundPrototypes.add(prototype);
}

/** A method may be replaced by a function, and a property by accessors that agree with the library's. */
function checkMember(value: object, holder: object, key: string, base: object): void {
  const own = Object.getOwnPropertyDescriptor(holder, key);
  let original;
  for (let from: object | null = base; from && !original; from = Object.getPrototypeOf(from) as object | null) {
    original = Object.getOwnPropertyDescriptor(from, key);
  }
  if (!own || !original) return;
  const hides = original.get
    ? !own.get || (original.set && !(own.set && own.get.call(value) === original.get.call(value)))
    : 'value' in own && typeof own.value !== 'function';
  if (hides) {
    throw new TypeError(
      `${value.constructor.name} declares "${key}", which hides the inherited one. Rename it, or assign it in the constructor.`,
    );
  }
}
