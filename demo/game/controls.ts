import type { ActionDefinition, ActionMap, ButtonBinding, Control } from 'praline-events';

/** Arrows, Enter, the D-pad, the left stick and the pad's south and west are not here: the focus has them. */
export const ACTIONS = {
  pause: { button: [{ key: 'Escape' }, { padButton: 'start' }] },
  hint: { button: [{ key: 'KeyH' }, { padButton: 'north' }] },
  putBack: { button: [{ key: 'Backspace' }, { padButton: 'east' }] },
  zoomIn: { button: [{ key: 'KeyE' }, { padButton: 'rightShoulder' }] },
  zoomOut: { button: [{ key: 'KeyQ' }, { padButton: 'leftShoulder' }] },
  recentre: { button: [{ key: 'KeyC' }, { padButton: 'rightStick' }] },
  pan: {
    vector: [
      { left: { key: 'KeyA' }, right: { key: 'KeyD' }, up: { key: 'KeyW' }, down: { key: 'KeyS' } },
      { stick: 'right' },
    ],
  },
} satisfies Record<string, ActionDefinition>;

const MODIFIERS = ['Control', 'Shift', 'Alt', 'Meta'] as const;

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

/** Whether a binding is keys or a pad button that the focus and panning leave free. */
export function isBindable(binding: ButtonBinding): boolean {
  if ('chord' in binding) return binding.chord.every((control) => 'key' in control && isBindable(control));
  if ('key' in binding) return !/^(Arrow.*|Tab|Space|.*Enter|Key[WASD])$/.test(binding.key);
  return 'padButton' in binding && !/^(dpad.*|south|west)$/.test(binding.padButton);
}

/** Replaces an action's keys or its pad button. An action that had the new binding gets the old one, so none is left without. */
export function rebind(actions: Actions, action: Rebindable, pressed: ButtonBinding): void {
  const binding = 'chord' in pressed ? { chord: pressed.chord.map(onEitherSide) } : pressed;
  const bindings = actions.getBindings(action);
  const old = bindings.find((each) => 'padButton' in each === 'padButton' in binding);
  if (old)
    for (const clash of actions.clashes(binding)) actions.replaceBinding(clash.action, clash.index, old, clash.part);
  actions.replaceBinding(action, old ? bindings.indexOf(old) : bindings.length, binding);
}

/** A player who chose the left Control key and K means Ctrl+K. */
function onEitherSide(control: Control): Control {
  const modifier = MODIFIERS.find((name) => 'key' in control && control.key.startsWith(name));
  return modifier ? { modifier } : control;
}
