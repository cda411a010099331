import {
  CONTROLLER_AXES,
  CONTROLLER_BUTTONS,
  EventController,
  type ControllerEventType,
  type ControllerInit,
} from '../events/event-controller.js';

/** The part of a `Gamepad` that the poller reads. Buttons and axes are in the order of the standard mapping. */
export interface GamepadSnapshot {
  readonly id: string;
  readonly connected: boolean;
  readonly buttons: readonly { readonly pressed: boolean; readonly value: number }[];
  readonly axes: readonly number[];
}

interface PadState {
  readonly pad: number;
  readonly name: string;
  /** Which buttons were physically down at the last poll. */
  readonly down: boolean[];
  /** Which of those were reported. One that went down while the poller was muted waits for its next press. */
  readonly held: boolean[];
  readonly axes: number[];
}

/** Turns `getGamepads()` snapshots into events. State changes before each event is sent, so `send` may call `release`. */
export class GamepadPoller {
  readonly #send: (event: EventController) => unknown;
  readonly #deadZone: number;
  readonly #pads: (PadState | undefined)[] = [];
  #muted = false;
  #time = 0;

  constructor(send: (event: EventController) => unknown, deadZone = 0.15) {
    this.#send = send;
    this.#deadZone = deadZone;
  }

  /** Reports what changed since the last call. While `muted`, only pads that come and go are reported. */
  poll(snapshots: readonly (GamepadSnapshot | null | undefined)[], time: number, muted = false): void {
    const pads = this.#pads;
    this.#time = time;
    this.#muted = muted;
    for (let pad = 0; pad < snapshots.length || pad < pads.length; pad++) {
      const snapshot = snapshots[pad]?.connected ? snapshots[pad] : null;
      let state = pads[pad];
      if (state && state.name !== snapshot?.id) {
        this.#update(state);
        pads[pad] = undefined;
        this.#emit('controllerDisconnected', state);
      }
      if (!snapshot) continue;
      if (!(state = pads[pad])) {
        state = pads[pad] = { pad, name: snapshot.id, down: [], held: [], axes: [] };
        this.#emit('controllerConnected', state);
      }
      this.#update(state, snapshot);
    }
  }

  /** Releases every button and centres every axis, as synthetic events. The pads stay connected. */
  release(time: number): void {
    this.#time = time;
    this.#muted = true;
    for (const state of this.#pads) if (state) this.#update(state);
  }

  #update(state: PadState, snapshot?: GamepadSnapshot): void {
    const { down, held, axes } = state;
    CONTROLLER_BUTTONS.forEach((button, index) => {
      const synthetic = !snapshot || this.#muted;
      const wasDown = down[index];
      if (snapshot) down[index] = !!snapshot.buttons[index]?.pressed;
      const isHeld = !synthetic && !!down[index] && (!wasDown || !!held[index]);
      if (isHeld === !!held[index]) return;
      held[index] = isHeld;
      this.#emit(isHeld ? 'controllerButtonPressed' : 'controllerButtonReleased', state, { button, synthetic });
    });
    CONTROLLER_AXES.forEach((axis, index) => {
      const synthetic = !snapshot || this.#muted;
      const value = synthetic ? 0 : this.#readAxis(snapshot, index);
      if (value === (axes[index] ?? 0)) return;
      axes[index] = value;
      this.#emit('controllerAxisMoved', state, { axis, value, synthetic });
    });
  }

  /** The dead zone is a circle, so a stick keeps its direction, and the travel beyond it is stretched to 0..1. */
  #readAxis({ axes, buttons }: GamepadSnapshot, index: number): number {
    const isStick = index < 4;
    // Axes 4 and 5 are the triggers, which are buttons 6 and 7.
    const raw = (isStick ? axes[index] : buttons[index + 2]?.value) || 0;
    const length = Math.hypot(raw, (isStick && axes[index ^ 1]) || 0);
    const travel = (Math.min(length, 1) - this.#deadZone) / (1 - this.#deadZone);
    return travel > 0 ? (raw / length) * travel : 0;
  }

  #emit(type: ControllerEventType, { pad, name }: PadState, init?: ControllerInit): void {
    this.#send(new EventController(type, { pad, name, time: this.#time, ...init }));
  }
}
