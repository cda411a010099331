import type { ActionDefinition, ActionMap, ButtonBinding } from 'praline-events';

/** Arrows, Enter, the D-pad and the confirm button are not here: they move the focus and click. */
export const ACTIONS = {
  pause: { button: [{ key: 'Escape' }, { padButton: 'start' }] },
  hint: { button: [{ key: 'KeyH' }, { padButton: 'north' }] },
  putBack: { button: [{ key: 'Backspace' }, { padButton: 'east' }] },
  zoomIn: { button: [{ key: 'KeyE' }, { padButton: 'rightShoulder' }] },
  zoomOut: { button: [{ key: 'KeyQ' }, { padButton: 'leftShoulder' }] },
  recentre: { button: [{ key: 'KeyC' }, { padButton: 'west' }] },
  pan: {
    vector: [
      { left: { key: 'KeyA' }, right: { key: 'KeyD' }, up: { key: 'KeyW' }, down: { key: 'KeyS' } },
      { stick: 'right' },
    ],
  },
} satisfies Record<string, ActionDefinition>;

export type Actions = ActionMap<typeof ACTIONS>;

export const REBINDABLE = [
  ['hint', 'Hint'],
  ['putBack', 'Put back'],
  ['zoomIn', 'Zoom in'],
  ['zoomOut', 'Zoom out'],
  ['recentre', 'Recentre'],
  ['pause', 'Pause'],
] as const;
export type Rebindable = (typeof REBINDABLE)[number][0];

/** A name for the player, such as "H" or "pad north". */
export function nameOf(binding: ButtonBinding): string {
  if ('key' in binding) return binding.key.replace(/^(Key|Digit)/, '');
  if ('padButton' in binding) return `pad ${binding.padButton.replace(/[A-Z]/, ' $&').toLowerCase()}`;
  return 'other';
}

/** Whether a control is a key or a pad button that the focus and panning leave free. */
export function isBindable(control: ButtonBinding): boolean {
  if ('key' in control) return !/^(Arrow.*|Tab|Space|.*Enter|Key[WASD])$/.test(control.key);
  return 'padButton' in control && !/^(dpad.*|south)$/.test(control.padButton);
}

/** Replaces an action's key or its pad button. An action that had the new control gets the old one, so none is left without. */
export function rebind(actions: Actions, action: Rebindable, control: ButtonBinding): void {
  const old = actions.getBindings(action).find((binding) => 'key' in binding === 'key' in control) ?? control;
  const swap = (binding: ButtonBinding): ButtonBinding => {
    if (nameOf(binding) === nameOf(old)) return control;
    return nameOf(binding) === nameOf(control) ? old : binding;
  };
  for (const [name] of REBINDABLE) actions.setBindings(name, actions.getBindings(name).map(swap));
}
