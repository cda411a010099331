import { badValue } from '../core/checks.js';
import type { ControllerAxis, ControllerButton } from '../events/event-controller.js';
import { ActionMap } from './action-map.js';
import { bindingSchemas } from './binding-schemas.js';
import type { ActionDefinition, ActionKind, Binding, BindingPart, ButtonBinding, Control } from './bindings.js';
import { keyLabel, padLabel, words } from './control-names.js';

interface WithKeyboard {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** In the order in which players say them, as in "W A S D". */
const PARTS: readonly BindingPart[] = ['negative', 'positive', 'up', 'left', 'down', 'right'];

/** English names of bindings for prompts and menus, in the player's keyboard layout and the lettering of their pad. */
export class BindingLabels<Actions extends Record<string, ActionDefinition> = Record<string, ActionDefinition>> {
  /** Resolves once the browser has told the keyboard's layout, or has declined. Labels can be asked for sooner. */
  readonly ready: Promise<void>;
  readonly #map: ActionMap<Actions>;
  readonly #schemas = bindingSchemas();
  #layout: ReadonlyMap<string, string> | undefined;

  /** @param map Its last pad decides the lettering. */
  constructor(map: ActionMap<Actions>) {
    if (!(map instanceof ActionMap)) throw badValue('The map', map, 'an ActionMap');
    this.#map = map;
    this.ready = this.#readLayout();
  }

  /** As in `Ref`, this keeps a reactive store from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Praline';
  }

  /** Such as "Space", "Ctrl+Z", "W A S D", "Cross" or "Left stick". */
  of(binding: Binding): string {
    const parts: Partial<Record<BindingPart, ButtonBinding>> = Object(binding) as object;
    this.#schemas[kindOfBinding(parts)](binding, 'The binding');
    if ('chord' in binding) return binding.chord.map((control) => this.#ofControl(control)).join('+');
    if ('stick' in binding) return words(`${binding.stick}Stick`);
    if ('mouseMove' in binding)
      return binding.mouseMove === 'xy' ? 'Mouse' : `Mouse ${binding.mouseMove.toUpperCase()}`;
    const labels = PARTS.flatMap((part) => (parts[part] ? this.of(parts[part]) : []));
    if (labels.length === 0) return this.#ofControl(binding as Control);
    if (labels.length === 4 && labels.every((label) => label.startsWith('D-pad'))) return 'D-pad';
    return labels.join(labels.length === 4 && labels.every((label) => label.length === 1) ? ' ' : ' / ');
  }

  /** The label of the action's first binding for the map's last device, or null if it has none for that device. */
  prompt(name: keyof Actions & string): string | null {
    const { bindings, pushes } = this.#map.$action(name);
    // The keyboard and the mouse are used together, and on-screen controls act as a pad.
    const wantsPad = this.#map.lastDevice === 'pad' || this.#map.lastDevice === 'touch';
    const push = pushes.find(({ controls }) => controls.some((control) => control.startsWith('pad')) === wantsPad);
    const binding = push && bindings[push.index];
    return binding ? this.of(binding) : null;
  }

  #ofControl(control: Control | { padAxis: ControllerAxis } | { wheel: 'x' | 'y' }): string {
    if ('key' in control) {
      // What a key was seen to type is newer than the layout, and is all that Firefox and Safari tell.
      const typed = this.#map.$route.actions.input?.$typedKeys.get(control.key);
      return keyLabel(control.key, typed ?? this.#layout?.get(control.key));
    }
    if ('letter' in control) return control.letter.toUpperCase();
    if ('modifier' in control) return keyLabel(control.modifier);
    if ('mouse' in control) return `${words(control.mouse)} mouse button`;
    if ('wheel' in control)
      return { x: 'Wheel sideways', y: 'Wheel' }[control.wheel as string] ?? `Wheel ${control.wheel}`;
    const name: ControllerAxis | ControllerButton = 'padButton' in control ? control.padButton : control.padAxis;
    return padLabel(name, this.#map.$lastPad?.name ?? '', 'direction' in control ? control.direction : 0);
  }

  async #readLayout(): Promise<void> {
    const { keyboard } = (globalThis as { navigator?: WithKeyboard }).navigator ?? {};
    // A frame from another origin is refused.
    this.#layout = await keyboard?.getLayoutMap().catch(() => undefined);
  }
}

function kindOfBinding(binding: Record<string, unknown>): ActionKind {
  if ('left' in binding || 'stick' in binding || binding.mouseMove === 'xy') return 'vector';
  if ('padAxis' in binding) return 'direction' in binding ? 'button' : 'axis';
  const isAxis = 'negative' in binding || 'mouseMove' in binding || binding.wheel === 'x' || binding.wheel === 'y';
  return isAxis ? 'axis' : 'button';
}
