import { badValue, checkKeys, checkOneOf } from '../core/checks.js';
import type { Point } from '../core/geometry.js';
import type { Device } from '../devices/control-change.js';
import { checkPadControl, type ControllerButton } from '../events/event-controller.js';
import type { PointerType } from '../events/touch-point.js';
import type { ArenaEntry, Gesture, Press } from '../gestures/arena.js';
import { EventListenerPointer } from '../pointer/listener-pointer.js';
import { ActionRoute } from './action-route.js';
import { isTrigger } from './held-controls.js';

interface OnScreenOptions {
  /** The kinds of pointer that it hears. By default all. */
  pointerTypes?: readonly PointerType[];
}

export interface OnScreenStickOptions extends OnScreenOptions {
  /** Which of a pad's sticks it acts as. */
  stick: 'left' | 'right';
  /** How far the knob travels, in the node's space. Default 50. */
  radius?: number;
  /** Whether its centre goes to where the finger lands. By default it stays in the middle of the node. */
  floating?: boolean;
}

/** A stick for a touch screen. Put it on a node: it drives the stick's bindings in that dispatcher's action maps. */
export class OnScreenStick extends EventListenerPointer {
  readonly stick: 'left' | 'right';
  readonly radius: number;
  readonly floating: boolean;
  /** Where a floating stick's finger landed. */
  #landing: Point | null = null;
  #value: Point = { x: 0, y: 0 };

  constructor(options: OnScreenStickOptions) {
    super({ pointerTypes: { ...options }.pointerTypes });
    checkKeys('An OnScreenStick', options, ['stick', 'radius', 'floating', 'pointerTypes']);
    const { stick, radius = 50, floating = false } = { ...options };
    this.stick = checkOneOf('stick', stick, ['left', 'right']);
    if (!(Number.isFinite(radius) && radius > 0)) throw badValue('radius', radius, 'a number above 0');
    this.radius = radius;
    this.floating = checkOneOf('floating', floating, [true, false]);
    this.recognizers = [(entry, press) => this.#follow(entry, press)];
  }

  /** Whether a finger is on it. */
  get isPressed(): boolean {
    return this.#landing !== null;
  }

  /** Its tilt: at most 1 long, with y pointing down. */
  get value(): Point {
    return { ...this.#value };
  }

  /** Where to draw its base, in the node's space. */
  get centre(): Point {
    const { width = 0, height = 0 } = this.$registration?.node ?? {};
    return this.floating && this.#landing ? { ...this.#landing } : { x: width / 2, y: height / 2 };
  }

  /** Where to draw its knob, in the node's space. */
  get knob(): Point {
    const { x, y } = this.centre;
    return { x: x + this.#value.x * this.radius, y: y + this.#value.y * this.radius };
  }

  override clone(): this {
    const { stick, radius, floating, pointerTypes } = this;
    return new (this.constructor as new (options: OnScreenStickOptions) => this)({
      stick,
      radius,
      floating,
      pointerTypes,
    });
  }

  /** A second finger is ignored. */
  #follow(entry: ArenaEntry, press: Press): Gesture | null {
    if (this.isPressed || press.button !== 'left' || !entry.accept()) return null;
    const fingerInNode = (): Point => entry.owner.node.convertToNodeSpace(press.point);
    const tilt = (value: Point, synthetic: boolean): void => {
      this.#value = value;
      feed(press, synthetic, [
        ['padAxis', `${this.stick}X`, value.x],
        ['padAxis', `${this.stick}Y`, value.y],
      ]);
    };
    const moved = (): void => {
      const [finger, centre] = [fingerInNode(), this.centre];
      const [x, y] = [finger.x - centre.x, finger.y - centre.y];
      const length = Math.max(Math.hypot(x, y), this.radius);
      // A node that is scaled to nothing has no space of its own.
      tilt({ x: x / length || 0, y: y / length || 0 }, false);
    };
    const end = (synthetic: boolean) => (): void => {
      this.#landing = null;
      tilt({ x: 0, y: 0 }, synthetic);
    };
    this.#landing = fingerInNode();
    return started(entry, moved, { name: 'on-screen stick', moved, released: end(false), cancelled: end(true) });
  }
}

export interface OnScreenButtonOptions extends OnScreenOptions {
  /** Which of a pad's buttons it acts as. */
  padButton: ControllerButton;
}

/** A button for a touch screen. Put it on a node: it drives the button's bindings in that dispatcher's action maps. */
export class OnScreenButton extends EventListenerPointer {
  readonly padButton: ControllerButton;
  #fingers = 0;

  constructor(options: OnScreenButtonOptions) {
    super({ pointerTypes: { ...options }.pointerTypes });
    checkKeys('An OnScreenButton', options, ['padButton', 'pointerTypes']);
    this.padButton = checkPadControl('padButton', { ...options }.padButton, 'button');
    this.recognizers = [(entry, press) => this.#follow(entry, press)];
  }

  /** Whether a finger that went down on it has yet to lift. */
  get isPressed(): boolean {
    return this.#fingers > 0;
  }

  override clone(): this {
    const { padButton, pointerTypes } = this;
    return new (this.constructor as new (options: OnScreenButtonOptions) => this)({ padButton, pointerTypes });
  }

  #follow(entry: ArenaEntry, press: Press): Gesture | null {
    if (press.button !== 'left' || !entry.accept()) return null;
    const { padButton } = this;
    // As on a pad, a trigger is an axis too.
    const devices: Device[] = isTrigger(padButton) ? ['padButton', 'padAxis'] : ['padButton'];
    const set = (isDown: boolean, synthetic: boolean) => (): void => {
      this.#fingers += isDown ? 1 : -1;
      feed(
        press,
        synthetic,
        devices.map((device) => [device, padButton, Number(isDown)]),
      );
    };
    const gesture = { name: 'on-screen button', released: set(false, false), cancelled: set(false, true) };
    return started(entry, set(true, false), gesture);
  }
}

/** The first input runs actions' callbacks, which may cancel the press, so the arena must know the gesture by then. */
function started(entry: ArenaEntry, firstInput: () => void, gesture: Gesture): Gesture {
  entry.gesture = gesture;
  firstInput();
  return gesture;
}

/** Each finger is a control of its own, so that one which lifts does not release another's. */
function feed(press: Press, synthetic: boolean, values: readonly (readonly [Device, string, number])[]): void {
  const changes = values.map(([device, name, value]) => ({
    id: `finger ${press.id} ${device} ${name}`,
    device,
    name,
    value,
    pad: -1,
  }));
  press.$host.use(ActionRoute).feed(changes, synthetic, () => press.$isBlocked());
}
