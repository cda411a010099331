import { modifierOf } from '../devices/key-codes.js';
import type { Action } from './action.js';
import { bindingSchemas } from './binding-schemas.js';
import type { BindingPart, ButtonBinding } from './bindings.js';
import { isTrigger, letterOf } from './held-controls.js';
import { chordOf } from './pushes.js';

/** A place in a map's bindings, in the terms that `replaceBinding` takes. */
export interface Clash<Name extends string = string> {
  readonly action: Name;
  readonly index: number;
  /** Set if the control is one direction of an axis or a vector that is made of buttons. */
  readonly part?: BindingPart;
}

/**
 * @internal A chord does not clash with one of its own controls, since the longer binding wins.
 * @param typedKeys What the keys type in the player's layout, as far as that is known.
 */
export function findClashes(
  actions: Iterable<Action>,
  binding: ButtonBinding,
  typedKeys?: ReadonlyMap<string, string>,
): Clash[] {
  bindingSchemas().button(binding, 'The binding');
  /** Whether a control has the other, wider name too. */
  const isA = (control: string, wider: string): boolean => {
    const [kind, name = ''] = control.split(' ');
    if (isTrigger(name)) return wider === `padTrigger ${name}` || wider === `padAxis ${name} 1`;
    if (kind !== 'key') return false;
    return (
      wider === `modifier ${modifierOf(name) ?? ''}` ||
      wider === `letter ${letterOf(name, typedKeys?.get(name) ?? '') ?? ''}`
    );
  };
  const wanted = chordOf(binding, false).all;
  const isSame = (all: readonly string[]): boolean =>
    all.length === wanted.length && all.every((a) => wanted.some((b) => a === b || isA(a, b) || isA(b, a)));
  return [...actions].flatMap(({ name, pushes }) =>
    pushes.filter(({ all }) => isSame(all)).map(({ index, part }) => ({ action: name, index, ...(part && { part }) })),
  );
}
