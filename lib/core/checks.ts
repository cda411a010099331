/** For priorities and z-orders, where an infinity is a fair way to say "first" or "last". */
export function checkNumber(name: string, value: number): number {
  if (typeof value !== 'number' || Number.isNaN(value)) throw badValue(name, value, 'a number');
  return value;
}

export function checkFinite(name: string, value: number): number {
  if (!Number.isFinite(value)) throw badValue(name, value, 'a finite number');
  return value;
}

export function checkOneOf<T>(name: string, value: T, allowed: readonly T[]): T {
  if (!allowed.includes(value)) throw badValue(name, value, `one of ${allowed.join(', ')}`);
  return value;
}

export function checkName<Name extends string>(name: Name): Name {
  if (typeof name !== 'string') throw badValue('The event name', name, 'a string');
  return name;
}

export function badValue(name: string, value: unknown, wanted: string): TypeError {
  return new TypeError(`${name} is ${typeof value === 'string' ? `"${value}"` : String(value)}. Pass ${wanted}.`);
}

/** Refuses options that are not an object, or that have a key which would otherwise be ignored without a word. */
export function checkKeys(owner: string, options: object | undefined, keys: readonly string[]): void {
  if (options === undefined) return;
  if (Object(options) !== options) throw badValue('The options', options, `an object, such as { ${String(keys[0])} }`);
  // Only its own keys, so that an AbortController can stand for { signal }.
  for (const key of Object.keys(options)) if (!keys.includes(key)) checkOneOf(`${owner} option`, key, keys);
}
