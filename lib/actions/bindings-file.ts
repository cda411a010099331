import { parseSavedFile, type FileFormat } from '../core/saved-file.js';
import { fields, finite, listOf, object, refuse, text, variants, type Fields, type Schema } from '../core/schema.js';
import { bindingSchemas, kindOf, MAX_BINDINGS } from './binding-schemas.js';
import type { ActionKind, Binding } from './bindings.js';

const BINDINGS: FileFormat = { format: 'praline-bindings', version: 2, maxLength: 2_000_000, writer: 'saveBindings()' };
const MAX_ACTIONS = 5000;

/** Something in a file that `loadBindings` could not use. */
export interface SkippedBinding {
  readonly action: string;
  /** A sentence for a developer, which names the place and the fault. */
  readonly reason: string;
}

interface LoadedBindings {
  readonly known: Map<string, Binding[]>;
  /** The sound entries of actions that this map lacks, to be saved again. */
  readonly unknown: Map<string, unknown>;
  readonly skipped: SkippedBinding[];
}

/** @internal Throws if the file would be too large to load. */
export function writeBindingsFile(entries: ReadonlyMap<string, unknown>): string {
  const { format, version, maxLength } = BINDINGS;
  const json = JSON.stringify({ format, version, actions: Object.fromEntries(entries) });
  checkCount(entries.size);
  if (json.length > maxLength) refuse("The bindings' length", json.length, `at most ${maxLength} characters`);
  return json;
}

/** @internal Throws if the file as a whole is wrong or too large. A wrong entry or binding is only skipped. */
export function readBindingsFile(json: string, kindOfAction: (name: string) => ActionKind | undefined): LoadedBindings {
  const loaded: LoadedBindings = { known: new Map(), unknown: new Map(), skipped: [] };
  const schemas = bindingSchemas();
  for (const [action, entry] of readEntries(json)) {
    const passes = (schema: Schema, value: unknown, path: string): boolean => {
      try {
        schema(value, path);
        return true;
      } catch (error) {
        loaded.skipped.push({ action, reason: (error as Error).message });
        return false;
      }
    };
    const knownKind = kindOfAction(action);
    const kind = knownKind ?? kindOf(Object(entry) as Fields);
    // A stray key beside the list is reported, and the list still loads.
    passes(variants({ [kind]: fields({ [kind]: anyBindings() }) }), entry, action);
    const list = (entry as Fields | null)?.[kind];
    if (!Array.isArray(list)) continue;
    const all = list as Binding[];
    const sound = all.filter((binding, index) => passes(schemas[kind], binding, `${action}.${kind}[${index}]`));
    // An action keeps its defaults, so that a fault does not leave it with no bindings.
    if (sound.length === 0 && all.length > 0) continue;
    if (knownKind) loaded.known.set(action, sound);
    else {
      loaded.unknown.set(action, { [kind]: sound });
      loaded.skipped.push({ action, reason: `This map has no action "${action}". Its entry will be saved again.` });
    }
  }
  return loaded;
}

/** Checks the header and every limit. */
function readEntries(json: string): [string, unknown][] {
  try {
    const file = parseSavedFile(json, BINDINGS);
    fields({ format: text, version: finite, actions: object })(file, '');
    const entries = Object.entries(file.actions as Fields);
    checkCount(entries.length);
    for (const [action, entry] of entries) {
      const kind = kindOf(Object(entry) as Fields);
      const bindings = (entry as Fields | null)?.[kind];
      if (Array.isArray(bindings)) anyBindings()(bindings, `${action}.${kind}`);
    }
    return entries;
  } catch (cause) {
    throw new Error(`The bindings were not loaded. ${(cause as Error).message}`, { cause });
  }
}

function anyBindings(): Schema {
  return listOf(() => undefined, MAX_BINDINGS);
}

function checkCount(count: number): void {
  if (count > MAX_ACTIONS) refuse('The number of actions', count, `at most ${MAX_ACTIONS}`);
}
