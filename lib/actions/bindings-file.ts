import { readDefinition, refuse, shapeOf, type Bound } from './bindings.js';

const FORMAT = 'praline-bindings';
const VERSION = 1;

export function writeBindingsFile(actions: ReadonlyMap<string, Bound>): string {
  const entries = [...actions].map(
    ([name, { kind, json }]) => [name, { [kind]: JSON.parse(json) as unknown }] as const,
  );
  return JSON.stringify({ format: FORMAT, version: VERSION, actions: Object.fromEntries(entries) }, null, 2);
}

/** Reads a whole file or throws. The actions that it leaves out get their defaults, so a game may add actions later. */
export function readBindingsFile(text: string, defaults: ReadonlyMap<string, Bound>): Map<string, Bound> {
  try {
    if (typeof text !== 'string') refuse('The file', text, 'the text that saveBindings() returned');
    // Trimming also drops the byte-order mark that some editors add.
    const file = JSON.parse(text.trim()) as { format?: unknown; version?: unknown; actions?: unknown } | null;
    if (file?.format !== FORMAT) refuse('format', file?.format, `"${FORMAT}"`);
    if (file.version !== VERSION)
      refuse('version', file.version, `${VERSION}; a later one needs a newer praline-events`);
    shapeOf('The file', file, ['format, version, actions']);
    const { actions } = file;
    if (!actions || typeof actions !== 'object' || Array.isArray(actions)) refuse('actions', actions, 'an object');
    const loaded = new Map(defaults);
    for (const [name, definition] of Object.entries(actions)) {
      loaded.set(name, readDefinition(name, definition, [actionNamed(defaults, name).kind]));
    }
    return loaded;
  } catch (cause) {
    throw new Error(`The bindings were not loaded. ${(cause as Error).message}`, { cause });
  }
}

export function actionNamed<Action>(actions: ReadonlyMap<string, Action>, name: string): Action {
  return actions.get(name) ?? refuse('The action', name, `one of ${[...actions.keys()].join(', ')}`);
}
