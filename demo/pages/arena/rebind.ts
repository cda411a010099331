import { captureControl, type AnyDispatcher, type BindingPart } from 'praline-events';
import type { Controls } from './controls.js';
import type { Field } from './field.js';

export interface Place {
  readonly action: 'move' | 'fire' | 'charge';
  readonly index: number;
  readonly part?: BindingPart;
}

/** A player with only a pad has no Escape. */
const WAIT_MS = 10_000;

/** Waits for a control, and binds it in a place. Returns what to tell the player. */
export async function rebind(menu: AnyDispatcher, field: Field, controls: Controls, place: Place): Promise<string> {
  const control = await captureControl(menu, { signal: AbortSignal.timeout(WAIT_MS) }).catch(() => null);
  const old = controls.getControl(place.action, place.index, place.part);
  if (!control || !old) return 'Nothing was changed';
  const label = controls.labels.of(control);
  const isPad = 'padButton' in control || 'padAxis' in control;
  if (isPad !== (place.index === 1)) return `On another device: ${label}`;

  // Pausing, the sticks and the keys of the other player cannot be taken.
  const clashes = controls.clashes(control);
  const others = field.seats.flatMap((seat) =>
    seat.controls !== controls && seat.controls.usesKeyboard && !isPad ? seat.controls : [],
  );
  const isReserved = clashes.some(({ action, index, part }) => !controls.getControl(action, index, part));
  if (isReserved || [field.shared, ...others].some((map) => map.clashes(control).length > 0))
    return `Already in use: ${label}`;

  // Another action that had the control gets the old one, so that none is left without.
  for (const { action, index, part } of clashes) controls.replaceBinding(action, index, old, part);
  controls.replaceBinding(place.action, place.index, control, place.part);
  return controls.save() ? `Saved: ${label}` : 'Changed, but this browser cannot save it';
}
