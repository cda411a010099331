import { checkFinite, checkOneOf } from '../core/checks.js';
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
export type ControllerButton = (typeof CONTROLLER_BUTTONS)[number];

/** Sticks run from -1 to 1, positive right and down. Triggers are buttons and also axes, from 0 to 1. */
export const CONTROLLER_AXES = ['leftX', 'leftY', 'rightX', 'rightY', 'leftTrigger', 'rightTrigger'] as const;
export type ControllerAxis = (typeof CONTROLLER_AXES)[number];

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
    this.button = hasButton ? checkOneOf('button', init.button ?? null, CONTROLLER_BUTTONS) : null;
    this.axis = type === 'controllerAxisMoved' ? checkOneOf('axis', init.axis ?? null, CONTROLLER_AXES) : null;
    this.value = checkFinite('value', init.value ?? (type === 'controllerButtonPressed' ? 1 : 0));
  }

  get categories(): number {
    return EventCategory.Input | EventCategory.Controller;
  }

  override toString(): string {
    return `${this.type} pad ${this.pad} ${this.axis ? `${this.axis} ${this.value}` : (this.button ?? this.name)}`.trim();
  }
}
