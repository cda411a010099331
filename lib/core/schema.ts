// The validator for plain data: saved files, bindings and a window's description. A schema is a function, so a bundle
// holds only the schemas that it uses.

/** Throws for a wrong value. The path, such as `jump.button[0]`, names the value in the error. It is '' for the whole. */
export type Schema = (value: unknown, path: string) => void;

export type Fields = Record<string, unknown>;

/** The most characters of a wrong value that an error quotes. */
const QUOTED = 60;

export function refuse(path: string, value: unknown, wanted: string): never {
  throw new TypeError(`${path || 'It'} is ${describe(value)}. It must be ${wanted}.`);
}

/** Any value that passes a test. `wanted` completes the sentence "It must be …". */
export function where(test: (value: unknown) => boolean, wanted: string): Schema {
  return (value, path) => {
    if (!test(value)) refuse(path, value, wanted);
  };
}

export function text(value: unknown, path: string): asserts value is string {
  if (typeof value !== 'string') refuse(path, value, 'a string');
}

export function flag(value: unknown, path: string): asserts value is boolean {
  if (typeof value !== 'boolean') refuse(path, value, 'true or false');
}

export function finite(value: unknown, path: string): asserts value is number {
  if (!Number.isFinite(value)) refuse(path, value, 'a finite number');
}

export function object(value: unknown, path: string): asserts value is Fields {
  if (!isObject(value)) refuse(path, value, 'an object');
}

/** A finite number that passes a test. */
export function numberWhere(test: (value: number) => boolean, wanted: string): Schema {
  return where((value) => Number.isFinite(value) && test(value as number), wanted);
}

export function oneOf(allowed: readonly unknown[]): Schema {
  return where((value) => allowed.includes(value), `one of ${allowed.join(', ')}`);
}

export function optional(schema: Schema): Schema {
  return (value, path) => {
    if (value !== undefined) schema(value, path);
  };
}

/** An array. Its length is checked before its items, so that a huge one is refused at once. */
export function listOf(item: Schema, most: number): Schema {
  return (value, path) => {
    if (!Array.isArray(value) || value.length > most) refuse(path, value, `an array of at most ${most} items`);
    for (const [index, each] of value.entries()) item(each, `${path}[${index}]`);
  };
}

/** An object that has these fields and no others. */
export function fields(schemas: Readonly<Record<string, Schema>>): Schema {
  const knownKey = oneOf(Object.keys(schemas));
  const entries = Object.entries(schemas);
  return (value, path) => {
    object(value, path);
    for (const key in value) knownKey(key, path ? `A key of ${path}` : 'A key');
    for (const [key, schema] of entries) schema(value[key], path ? `${path}.${key}` : key);
  };
}

/** One of several kinds of object. Each kind is listed under the key that tells it from the kinds after it. */
export function variants(kinds: Readonly<Record<string, Schema>>): Schema {
  const keys = Object.keys(kinds);
  return (value, path) => {
    const schema = isObject(value) ? kinds[keys.find((key) => key in value) ?? ''] : undefined;
    if (!schema) refuse(path, value, keys.map((key) => `{ ${key} }`).join(' or '));
    schema(value, path);
  };
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Looks only one level into a value, which may be huge or circular. */
function describe(value: unknown): string {
  if (Array.isArray(value)) return value.length > 0 ? `an array of ${value.length}` : '[]';
  const quote = isObject(value) ? `{ ${Object.keys(value).join(', ')} }` : String(value);
  if (value === undefined) return 'missing';
  return shorten(typeof value === 'string' ? JSON.stringify(value) : quote);
}

function shorten(quote: string): string {
  return quote.length > QUOTED ? `${quote.slice(0, QUOTED)}…` : quote;
}
