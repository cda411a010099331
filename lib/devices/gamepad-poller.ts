import { checkFinite } from '../core/checks.js';
import { EventController, type ControllerEventType, type ControllerInit } from '../events/event-controller.js';
import { layoutOf, type GamepadSnapshot, type PadLayout } from './pad-layouts.js';
import { rumble, type Motors, type RumbleOptions } from './rumble.js';

export type { GamepadSnapshot };

interface PadState {
  readonly pad: number;
  readonly name: string;
  readonly layout: PadLayout;
  motors?: Motors | null;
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
      const isNew = !pads[pad];
      if (!(state = pads[pad])) {
        const layout = layoutOf(snapshot, this.#deadZone);
        state = pads[pad] = { pad, name: snapshot.id, layout, down: [], held: [], axes: [] };
      }
      state.motors = snapshot.vibrationActuator;
      if (isNew) this.#emit('controllerConnected', state);
      this.#update(state, snapshot);
    }
  }

  /** Releases every button and centres every axis, as synthetic events. The pads stay connected. */
  release(time: number): void {
    this.#time = time;
    this.#muted = true;
    for (const state of this.#pads) if (state) this.#update(state);
  }

  rumble(pad: number, options?: RumbleOptions): boolean {
    return rumble(this.#pads[checkFinite('The pad', pad)]?.motors, options);
  }

  #update(state: PadState, snapshot?: GamepadSnapshot): void {
    const { layout, down, held, axes } = state;
    layout.buttons.forEach(([button, isPressed], index) => {
      const synthetic = !snapshot || this.#muted;
      const wasDown = down[index];
      if (snapshot) down[index] = isPressed(snapshot);
      const isHeld = !synthetic && !!down[index] && (!wasDown || !!held[index]);
      if (isHeld === !!held[index]) return;
      held[index] = isHeld;
      this.#emit(isHeld ? 'controllerButtonPressed' : 'controllerButtonReleased', state, { button, synthetic });
    });
    layout.axes.forEach(([axis, read], index) => {
      const synthetic = !snapshot || this.#muted;
      const value = synthetic ? 0 : read(snapshot, this.#time);
      if (value === (axes[index] ?? 0)) return;
      axes[index] = value;
      this.#emit('controllerAxisMoved', state, { axis, value, synthetic });
    });
  }

  #emit(type: ControllerEventType, { pad, name }: PadState, init?: ControllerInit): void {
    this.#send(new EventController(type, { pad, name, time: this.#time, ...init }));
  }
}
