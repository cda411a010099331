import type { ControlChange } from '../devices/control-change.js';
import { modifierOf, type Modifier } from '../devices/key-codes.js';
import type { InputInit } from '../events/event-input.js';
import type { GameEvent } from '../events/game-event.js';

export type InputDevice = 'keyboard' | 'mouse' | 'touch' | 'pad';

/** Where input comes from. `pad` is the slot, and means nothing for the other devices. */
export interface Source {
  readonly device: InputDevice;
  readonly pad: number;
}

/** How far an axis must go to count as a button. */
export const PRESS_POINT = 0.5;
/** An axis that is nearer its rest than this may only be drifting. */
export const OFF_CENTRE = 0.2;
/** Short of the press point, so that a stick which trembles there presses once. */
const RELEASE_POINT = 0.4;

const DEVICES = { key: 'keyboard', mouse: 'mouse', padButton: 'pad', padAxis: 'pad' } as const;
const FLAGS = { Control: 'ctrlKey', Alt: 'altKey', Shift: 'shiftKey', Meta: 'metaKey' } as const;

/** A key, button or axis that is off its rest, or for one moment the wheel or the moving mouse. */
export interface HeldControl extends Source {
  readonly id: string;
  /** The key's code, or the name of the button or axis. */
  readonly name: string;
  /** What pushes call it. A key has several names. */
  readonly aliases: readonly string[];
  /** The stamps of its press and of its latest change. */
  readonly order: number;
  changedAt: number;
  /** The modifier keys that were down before it and still are: their codes, or names where only the event's flags told. */
  modifiers: readonly string[];
  /** From 0 to 1. */
  strength: number;
  /** Whether it is far enough to be a button's press. */
  isPressed: boolean;
  /** True only while the event that pressed it is being offered to the maps. */
  isFresh: boolean;
  /** Whether something in front of the maps has it. */
  isCovered: boolean;
  /** How far the wheel or the mouse went. */
  readonly pixels?: number;
}

/** The controls that are down, whoever consumed their events. */
export class HeldControls {
  readonly all = new Map<string, HeldControl>();
  #stamps = 0;

  /** Counts up, to put presses and rebindings in order. */
  nextStamp(): number {
    return ++this.#stamps;
  }

  /** @returns The control, or undefined if the change released it. */
  apply(
    change: ControlChange,
    event: InputInit,
    device: InputDevice = DEVICES[change.device],
  ): HeldControl | undefined {
    if (change.value === 0) {
      this.#release(change);
      return undefined;
    }
    const aliases = aliasesOf(change, event);
    let control = this.all.get(change.id);
    const isRepeat = 'repeat' in event && event.repeat === true;
    // A stick that crosses its centre is a new control, and so is a second press with no release between.
    if (!control || !(isRepeat || (change.device === 'padAxis' && control.aliases[0] === aliases[0]))) {
      control = this.create({ id: change.id, name: change.name, aliases, device, pad: change.pad }, event);
      this.all.set(change.id, control);
    }
    control.changedAt = this.nextStamp();
    const travel = Math.min(Math.abs(change.value), 1);
    // Only a trigger's axis says how far it is pulled.
    control.strength = change.device === 'padButton' && isTrigger(change.name) ? 0 : travel;
    control.isPressed = travel >= (control.isPressed ? RELEASE_POINT : PRESS_POINT);
    return control;
  }

  create(identity: Pick<HeldControl, 'id' | 'name' | 'aliases' | 'device' | 'pad'>, event: InputInit): HeldControl {
    const { id, name, aliases, device, pad } = identity;
    const modifiers = this.#modifiersIn(event);
    const order = this.nextStamp();
    return {
      id,
      name,
      aliases,
      device,
      pad,
      order,
      changedAt: order,
      modifiers,
      strength: 1,
      isPressed: false,
      isFresh: false,
      isCovered: false,
    };
  }

  #modifiersIn(event: InputInit): string[] {
    const codes: string[] = [];
    for (const { device, name } of this.all.values()) if (device === 'keyboard' && modifierOf(name)) codes.push(name);
    for (const modifier of Object.keys(FLAGS) as Modifier[])
      if (event[FLAGS[modifier]] && !codes.some((code) => code.startsWith(modifier))) codes.push(modifier);
    return codes;
  }

  #release({ id, device, name }: ControlChange): void {
    this.all.delete(id);
    const modifier = device === 'key' && modifierOf(name);
    if (!modifier) return;
    for (const control of this.all.values()) {
      // macOS loses the release of a key under Meta, so the window releases such keys next. They must not count meanwhile.
      if (modifier === 'Meta' && control.device === 'keyboard') continue;
      control.modifiers = control.modifiers.filter((held) => held !== name && held !== modifier);
    }
  }
}

export function sourceOf({ device, pad }: ControlChange): Source {
  return { device: DEVICES[device], pad };
}

/** The names under which pushes look for the control of a change. */
export function aliasesOf({ device, name, value }: ControlChange, event: InputInit | GameEvent): string[] {
  const own = device === 'padAxis' ? `padAxis ${name} ${Math.sign(value)}` : `${device} ${name}`;
  if (device !== 'key') return isTrigger(name) ? [own, `padTrigger ${name}`] : [own];
  const modifier = modifierOf(name);
  const letter = letterOf(name, 'key' in event ? event.key : '');
  return [own, ...(modifier ? [`modifier ${modifier}`] : letter ? [`letter ${letter}`] : [])];
}

/** A trigger is both a button and an axis. */
export function isTrigger(name: string): boolean {
  return name.endsWith('Trigger');
}

/** The Latin letter of a key that types `key`. In a layout that has none, it is the letter of the key's place. */
export function letterOf(code: string, key: string): string | undefined {
  if (/^[ -~]$/.test(key)) return /[a-z]/i.test(key) ? key.toLowerCase() : undefined;
  return /^Key[A-Z]$/.test(code) ? code.slice(3).toLowerCase() : undefined;
}
