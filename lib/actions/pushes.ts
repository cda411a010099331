import { modifierOf } from '../devices/key-codes.js';
import type {
  ActionKind,
  AxisBinding,
  Binding,
  BindingPart,
  ButtonBinding,
  Control,
  VectorBinding,
} from './bindings.js';
import { isTrigger } from './held-controls.js';

/**
 * Every binding comes down to pushes: controls that, held together, push an action along x or y. A control is named by
 * text such as "key KeyW", "letter z" or "padAxis leftX -1", so that a map can find it.
 */
export interface Push {
  readonly all: readonly string[];
  /** All but the modifier keys of a chord. */
  readonly controls: readonly string[];
  /** The codes or names of the modifier keys that must go down before those controls. */
  readonly modifiers: readonly string[];
  /** Equal for pushes of the same controls. */
  readonly id: string;
  readonly x: number;
  readonly y: number;
  /** Whether it counts the pixels of the wheel or the mouse. */
  readonly inPixels: boolean;
  /** Where in the action's bindings it came from. */
  readonly index: number;
  readonly part?: BindingPart;
}

const PARTS = { negative: [-1, 0], positive: [1, 0], left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;
const DIRECTIONS = { x: ['left', 'right'], y: ['up', 'down'] } as const;

export function pushesOf(kind: ActionKind, bindings: readonly Binding[]): Push[] {
  return bindings.flatMap((binding, index) => {
    if (kind === 'button') return { ...chordOf(binding as ButtonBinding, false), x: 1, y: 0, inPixels: false, index };
    const { invert = false, scale = 1 } = binding as VectorBinding;
    const factor = (axis: 'x' | 'y'): number => (invert === true || invert === axis ? -scale : scale);
    return directionsOf(binding as AxisBinding | VectorBinding).map(({ button, x, y, ...rest }) => ({
      inPixels: false,
      ...chordOf(button, true),
      ...rest,
      x: x * factor('x'),
      y: y * factor('y'),
      index,
    }));
  });
}

/** The direction in which the mouse moves is a control only here. */
type AnyButton = ButtonBinding | { readonly mouseMove: string };
type OneWay = Pick<Push, 'x' | 'y' | 'part'> & { button: AnyButton; inPixels?: true };

/** An axis's or a vector's binding as one button for each direction. */
function directionsOf(binding: AxisBinding | VectorBinding): OneWay[] {
  const bothWays = (along: 'x' | 'y', buttonFor: (sign: 1 | -1) => AnyButton): OneWay[] =>
    ([-1, 1] as const).map((sign) => ({ button: buttonFor(sign), x: 0, y: 0, [along]: sign }));
  const motion = (device: string, from: 'x' | 'y', along: 'x' | 'y'): OneWay[] =>
    bothWays(along, (sign) => ({ [device]: DIRECTIONS[from][sign < 0 ? 0 : 1] }) as AnyButton).map((way) => ({
      ...way,
      inPixels: true,
    }));
  if ('padAxis' in binding) return bothWays('x', (direction) => ({ padAxis: binding.padAxis, direction }));
  if ('wheel' in binding) return motion('wheel', binding.wheel, 'x');
  if ('mouseMove' in binding) {
    if (binding.mouseMove !== 'xy') return motion('mouseMove', binding.mouseMove, 'x');
    return [...motion('mouseMove', 'x', 'x'), ...motion('mouseMove', 'y', 'y')];
  }
  if ('stick' in binding) {
    return [
      ...bothWays('x', (direction) => ({ padAxis: `${binding.stick}X`, direction })),
      ...bothWays('y', (direction) => ({ padAxis: `${binding.stick}Y`, direction })),
    ];
  }
  const buttons: Partial<Record<BindingPart, ButtonBinding>> = binding;
  return (Object.keys(PARTS) as BindingPart[]).flatMap((part) => {
    const [button, [x, y]] = [buttons[part], PARTS[part]];
    return button ? { button, x, y, part } : [];
  });
}

/** @param isAnalog Whether a trigger gives how far it is pulled. Its button and its axis then have one name. */
export function chordOf(binding: AnyButton, isAnalog: boolean): Pick<Push, 'all' | 'controls' | 'modifiers' | 'id'> {
  const all = [...new Set(('chord' in binding ? binding.chord : [binding]).map((each) => nameOf(each, isAnalog)))];
  const others = all.filter((name) => !modifierIn(name));
  const id = all.toSorted().join();
  // A modifier that is bound alone, or only with other modifiers, is a key like any other.
  if (others.length === 0) return { all, controls: all, modifiers: [], id };
  return { all, controls: others, modifiers: all.flatMap((name) => modifierIn(name) ?? []), id };
}

function nameOf(control: Control | { readonly mouseMove: string }, isAnalog: boolean): string {
  const onPad =
    'padButton' in control ? control.padButton : 'padAxis' in control && control.direction > 0 && control.padAxis;
  if (isAnalog && onPad && isTrigger(onPad)) return `padTrigger ${onPad}`;
  if ('padAxis' in control) return `padAxis ${control.padAxis} ${control.direction}`;
  return Object.entries(control).flat().join(' ');
}

/** "ShiftLeft" of "key ShiftLeft", and "Shift" of "modifier Shift". */
function modifierIn(controlName: string): string | undefined {
  const [, name = ''] = controlName.split(' ');
  return modifierOf(name) && name;
}
