import { badValue, checkFinite, checkOneOf } from '../core/checks.js';
import { EventCategory } from './event-category.js';
import { EventInput, type InputInit } from './event-input.js';

/** In the order of the standard gamepad mapping. Face buttons go by position: `south` is A on Xbox, cross on PlayStation. */
export const CONTROLLER_BUTTONS = [
  'south',
  'east',
  'west',
  'north',
  'leftShoulder',
  'rightShoulder',
  'leftTrigger',
  'rightTrigger',
  'select',
  'start',
  'leftStick',
  'rightStick',
  'dpadUp',
  'dpadDown',
  'dpadLeft',
  'dpadRight',
  'home',
] as const;
/** A button that has no standard name goes by its index, as in `button3`. */
export type ControllerButton = (typeof CONTROLLER_BUTTONS)[number] | `button${number}`;

/** Sticks run from -1 to 1, positive right and down. Triggers are buttons and also axes, from 0 to 1. */
export const CONTROLLER_AXES = ['leftX', 'leftY', 'rightX', 'rightY', 'leftTrigger', 'rightTrigger'] as const;
/** An axis that has no standard name goes by its index, as in `axis2`. */
export type ControllerAxis = (typeof CONTROLLER_AXES)[number] | `axis${number}`;

/** @internal Throws unless the value is the standard or the numbered name of a pad's button or axis. */
export function checkPadControl<Name>(subject: string, value: Name, kind: 'button' | 'axis'): Name {
  const names: readonly unknown[] = kind === 'button' ? CONTROLLER_BUTTONS : CONTROLLER_AXES;
  if (names.includes(value) || (typeof value === 'string' && NUMBERED.exec(value)?.[1] === kind)) return value;
  throw badValue(subject, value, `one of ${names.join(', ')}, or a numbered one such as ${kind}0`);
}

const NUMBERED = /^(button|axis)(0|[1-9]\d*)$/;

const TYPES = [
  'controllerConnected',
  'controllerDisconnected',
  'controllerButtonPressed',
  'controllerButtonReleased',
  'controllerAxisMoved',
] as const;
export type ControllerEventType = (typeof TYPES)[number];

export interface ControllerInit extends InputInit {
  /** Default 0. */
  pad?: number;
  name?: string;
  button?: ControllerButton;
  axis?: ControllerAxis;
  value?: number;
}

/** A gamepad came, went or changed. */
export class EventController extends EventInput {
  readonly type: ControllerEventType;
  /** The pad's slot, which stays the same while it is connected. */
  readonly pad: number;
  /** What the browser calls the device. */
  readonly name: string;
  /** Null except in a press or a release. */
  readonly button: ControllerButton | null;
  /** Null except in `controllerAxisMoved`. */
  readonly axis: ControllerAxis | null;
  /** The axis's position past its dead zone, where 0 is at rest; for a button, 1 when pressed. */
  readonly value: number;

  constructor(type: ControllerEventType, init: ControllerInit = {}) {
    super(init);
    this.type = checkOneOf('The controller event type', type, TYPES);
    this.pad = init.pad ?? 0;
    this.name = init.name ?? '';
    const hasButton = type === 'controllerButtonPressed' || type === 'controllerButtonReleased';
    this.button = hasButton ? checkPadControl('button', init.button ?? null, 'button') : null;
    this.axis = type === 'controllerAxisMoved' ? checkPadControl('axis', init.axis ?? null, 'axis') : null;
    this.value = checkFinite('value', init.value ?? (type === 'controllerButtonPressed' ? 1 : 0));
  }

  get categories(): number {
    return EventCategory.Input | EventCategory.Controller;
  }

  override toString(): string {
    return `${this.type} pad ${this.pad} ${this.axis ? `${this.axis} ${this.value}` : (this.button ?? this.name)}`.trim();
  }
}
