import { modifierOf } from '../devices/key-codes.js';
import type { Action, Context, Match } from './action.js';
import { isTrigger, type HeldControl, type Source } from './held-controls.js';
import type { Push } from './pushes.js';

interface Entry {
  readonly action: Action;
  readonly push: Push;
  /** How many controls must be held, modifiers included. */
  readonly size: number;
  /** The order in which entries choose controls. */
  rank: number;
}

/** What the held controls do to the actions. */
export interface Matches {
  readonly byAction: Map<Action, Match[]>;
  /** The ids of the controls that a binding has taken. */
  readonly used: Set<string>;
}

/** The pushes of a dispatcher's enabled maps, by control. Matching costs the same however many other actions there are. */
export class BindingIndex {
  readonly #entries = new Map<string, Entry[]>();

  /** @param contexts The oldest first. */
  constructor(contexts: readonly Context[]) {
    const entries = contexts
      .flatMap((context) => (context.enabled ? [...context.actions.values()] : []))
      .flatMap((action) =>
        action.pushes.map((push) => ({ action, push, size: push.controls.length + push.modifiers.length, rank: 0 })),
      )
      .sort((a, b) => b.action.context.priority - a.action.context.priority || b.size - a.size);
    entries.forEach((entry, rank) => {
      entry.rank = rank;
      for (const name of entry.push.controls) {
        if (!this.#entries.get(name)?.push(entry)) this.#entries.set(name, [entry]);
      }
    });
  }

  /** Whether a map that owns the source has a binding with one of these names. */
  binds(aliases: readonly string[], source: Source): boolean {
    return aliases.some((name) => this.#entries.get(name)?.some(({ action }) => action.context.owns(source)));
  }

  /** A control goes to the map of the highest priority that binds it, and there to the longest chord that it completes. */
  match(controls: readonly HeldControl[]): Matches {
    const candidates = new Set<Entry>();
    for (const { aliases } of controls)
      for (const name of aliases) for (const entry of this.#entries.get(name) ?? []) candidates.add(entry);
    const matches: Matches = { byAction: new Map(), used: new Set() };
    const takers = new Map<string, Entry>();
    for (const entry of [...candidates].sort((a, b) => a.rank - b.rank)) {
      const { action, push } = entry;
      const usable = controls.filter((control) => this.#canUse(entry, control, takers.get(placeOf(control))));
      // Several controls can stand for one part of a chord, as the same button on two pads does.
      const parts = push.controls.map((name) => usable.filter(({ aliases }) => aliases.includes(name)));
      if (parts.some((part) => part.length === 0)) continue;
      const completing = parts.reduce((a, b) => (latestOf(b) > latestOf(a) ? b : a));
      for (const control of completing) if (!takers.has(placeOf(control))) takers.set(placeOf(control), entry);
      matches.byAction.set(action, [...(matches.byAction.get(action) ?? []), matchOf(entry, parts)]);
    }
    for (const control of controls) if (takers.has(placeOf(control))) matches.used.add(control.id);
    return matches;
  }

  #canUse({ action, push, size }: Entry, control: HeldControl, taker: Entry | undefined): boolean {
    if (taker && (taker.action.context !== action.context || taker.size > size)) return false;
    if (!action.context.owns(control) || (control.isCovered && !action.outlastsCover(push))) return false;
    const isAsked = (held: string): boolean => push.modifiers.some((wanted) => held.startsWith(wanted));
    if (!push.modifiers.every((wanted) => control.modifiers.some((held) => held.startsWith(wanted)))) return false;
    return (
      !canBeShortcut(control) || control.modifiers.every((held) => isAsked(held) || !this.#makesShortcut(held, push))
    );
  }

  /**
   * Control, Alt and Meta make another shortcut of a key, and so does Shift on top of one of them. A modifier that the game
   * uses as a button of its own does not.
   */
  #makesShortcut(code: string, push: Push): boolean {
    const modifier = modifierOf(code);
    if (modifier === 'Shift' && push.modifiers.length === 0) return false;
    return !this.#entries.has(`key ${code}`) && !this.#entries.has(`modifier ${String(modifier)}`);
  }
}

function matchOf({ action, push }: Entry, parts: readonly HeldControl[][]): Match {
  const all = parts.flat();
  const moving = all.find(({ pixels }) => pixels !== undefined);
  return {
    push,
    strength: Math.min(...parts.map((part) => Math.max(...part.map(({ strength }) => strength)))),
    isPressed: parts.every((part) => part.some(({ isPressed }) => isPressed)),
    isFresh: all.some(({ isFresh, changedAt }) => isFresh && changedAt > action.boundAt),
    isCovered: all.some(({ isCovered }) => isCovered),
    motion: moving && (push.inPixels ? moving.pixels : Number(moving.isFresh)),
  };
}

/** Control and the wheel zoom the page. */
function canBeShortcut({ device, name }: HeldControl): boolean {
  return device === 'keyboard' ? !modifierOf(name) : name === 'wheel';
}

/** The same for a trigger's button and its axis, which are taken together. */
function placeOf({ id, name, pad }: HeldControl): string {
  return isTrigger(name) ? `${name} ${pad}` : id;
}

function latestOf(controls: readonly HeldControl[]): number {
  return Math.max(...controls.map(({ order }) => order));
}
