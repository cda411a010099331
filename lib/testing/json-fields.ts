export type Fields = Record<string, unknown>;

/** Each field's default, which a file leaves out, or the type of a field that must be there. */
export type Shape = Record<
  string,
  number | string | boolean | NumberConstructor | StringConstructor | ArrayConstructor
>;

export function writeFields(source: object, shape: Shape): Fields {
  const entries = Object.keys(shape).map((key) => [key, (source as Fields)[key]] as const);
  return Object.fromEntries(entries.filter(([key, value]) => value !== shape[key]));
}

/** Throws for a field that is missing, unknown or of the wrong type. */
export function readFields(value: unknown, shape: Shape): Fields {
  if (typeOf(value) !== 'object') refuse('It', value, 'an object');
  const fields = { ...shape, ...(value as Fields) };
  for (const [key, field] of Object.entries(fields)) {
    if (!Object.hasOwn(shape, key)) refuse('A field', key, `one of ${Object.keys(shape).join(', ')}`);
    const model = shape[key];
    const wanted = typeof model === 'function' ? model.name.toLowerCase() : typeof model;
    if (typeOf(field) !== wanted) refuse(key, (value as Fields)[key], `${wanted === 'array' ? 'an' : 'a'} ${wanted}`);
  }
  return fields;
}

export function refuse(name: string, value: unknown, wanted: string): never {
  const shown = typeof value === 'number' ? String(value) : value === undefined ? 'missing' : JSON.stringify(value);
  throw new TypeError(`${name} is ${shown.length > 60 ? `${shown.slice(0, 60)}…` : shown}. It must be ${wanted}.`);
}

function typeOf(value: unknown): string {
  if (value === null || (typeof value === 'number' && !Number.isFinite(value))) return 'nothing';
  return Array.isArray(value) ? 'array' : typeof value;
}
