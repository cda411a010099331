import { badValue } from '../core/checks.js';
import type { Binding, BindingPart } from './bindings.js';

/** A copy of plain data, even of data in a reactive proxy, which `structuredClone` refuses. */
export function copyOf<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data)) as Data;
}

/** Whether plain data is equal, in whatever order its keys were written. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (!(a instanceof Object && b instanceof Object)) return a === b;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => isSameData(value, (b as Record<string, unknown>)[key]))
  );
}

/** The bindings with one of them, or one part of one, replaced. */
export function withBinding(
  bindings: readonly Binding[],
  index: number,
  binding: Binding,
  part?: BindingPart,
): Binding[] {
  const last = part ? bindings.length - 1 : bindings.length;
  if (!(Number.isInteger(index) && index >= 0 && index <= last))
    throw badValue('The index', index, `a whole number from 0 to ${last}`);
  const old = bindings[index] ?? {};
  if (part && !(part in old)) throw badValue('The part', part, `a key of the binding ${JSON.stringify(old)}`);
  return bindings.toSpliced(index, 1, part ? ({ ...old, [part]: binding } as Binding) : binding);
}
