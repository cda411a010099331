import { badValue, checkKeys } from '../core/checks.js';
import { noteSettled } from '../core/settled-promises.js';
import { controlChangeOf, type ControlChange } from '../devices/control-change.js';
import { KEY_CODE, modifierOf } from '../devices/key-codes.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import type { GameEvent } from '../events/game-event.js';
import type { Route, RouteHost } from '../listeners/route.js';
import { SignalGroup } from '../listeners/signals.js';
import { ownerOf, type DeviceOptions } from './action-map-options.js';
import { ActionRoute } from './action-route.js';
import type { ButtonBinding, Control } from './bindings.js';
import { OFF_CENTRE, PRESS_POINT, sourceOf, type Source } from './held-controls.js';
import { mainDirectionOf } from './motion.js';

export interface CaptureOptions extends DeviceOptions {
  signal?: AbortSignal;
}

/**
 * "Press the key you want": resolves with the next key, mouse button, wheel notch or pad control, which it consumes. With
 * modifier keys it is a chord. Pass the dispatcher of the menu that asks, since a modal hides input from those beneath.
 *
 * Rejects with an `AbortError` if the player presses Escape, the dispatcher's layer is popped, the dispatcher is
 * disposed or another capture starts for the same devices, and with the signal's reason if that aborts.
 */
export function captureControl(dispatcher: AnyDispatcher, options: CaptureOptions = {}): Promise<ButtonBinding> {
  return new Promise((resolve, reject) => {
    const host = checkDispatcher(dispatcher);
    checkKeys('A capture', options, ['signal', 'player', 'pad']);
    const { signal } = options;
    if (signal && typeof signal.aborted !== 'boolean') throw badValue('signal', signal, 'an AbortSignal');
    signal?.throwIfAborted();
    new Capture(host, { ...options }, { resolve, reject });
  });
}

interface Outcome {
  resolve(binding: ButtonBinding): void;
  reject(reason: unknown): void;
}

/** A capture outlives its promise until the controls that it took are let go, so that their repeats reach nobody. */
class Capture implements Route {
  readonly name = 'control capture';
  readonly #host: RouteHost;
  readonly #owns: (source: Source) => boolean;
  readonly #options: CaptureOptions;
  readonly #signalGroup: SignalGroup | undefined;
  readonly #removeRoute: () => void;
  #promise: Outcome | null;
  /** The place of each pad control that was off centre at the start, by id. A place is ignored until it comes back. */
  readonly #offCentre = new Map<string, string>();
  /** The ids of the controls that it has consumed and that are still down. */
  readonly #taken = new Set<string>();
  /** The modifier keys that have gone down since the start, in order. */
  #modifiers: string[] = [];

  constructor(host: RouteHost, options: CaptureOptions, promise: Outcome) {
    this.#host = host;
    this.#owns = ownerOf(options);
    this.#options = options;
    this.#promise = promise;
    for (const other of [...host.routes])
      if (#options in other && other.#options.player === options.player && other.#options.pad === options.pad)
        other.#cancel('another capture started');
    for (const control of host.use(ActionRoute).controls.all.values())
      if (control.device === 'pad' && control.strength >= OFF_CENTRE) this.#offCentre.set(control.id, placeOf(control));
    this.#removeRoute = host.addRoute(this);
    this.#signalGroup = options.signal && SignalGroup.join(options.signal, this);
  }

  before(event: GameEvent): void {
    const change = controlChangeOf(event);
    if (change && Math.abs(change.value) < OFF_CENTRE) this.#letGo(change, 'synthetic' in event && event.synthetic);
    else if (change && this.#taken.has(change.id)) event.stopPropagation();
    else if (!this.#promise || event.handled) return;
    else if (change) this.#press(change, event);
    else if (
      event.type === 'mouseScrolled' &&
      (event.deltaX || event.deltaY) &&
      this.#owns({ device: 'mouse', pad: 0 })
    ) {
      event.stopPropagation();
      this.#resolve([{ wheel: mainDirectionOf(event) }]);
    }
  }

  interrupt(): void {
    this.#modifiers = [];
    this.#taken.clear();
    this.#leaveIfDone();
  }

  layerChanged(): void {
    if (!this.#host.layer) this.#cancel('its layer was popped');
  }

  dispose(): void {
    this.#cancel('its dispatcher was disposed');
  }

  /** The signal has aborted. */
  remove(): void {
    this.#settle()?.reject(this.#options.signal?.reason);
  }

  batch(changes: () => void): void {
    this.#host.batch(changes);
  }

  #press(change: ControlChange, event: GameEvent): void {
    const { device, name, value } = change;
    const place = placeOf(change);
    if (device.startsWith('pad') && [...this.#offCentre.values()].includes(place)) {
      this.#offCentre.set(change.id, place);
      return;
    }
    if (Math.abs(value) < PRESS_POINT || (event.type === 'keyPressed' && event.repeat)) return;
    // Anyone may cancel, so that a player whose pad has gone is not stuck.
    if (name !== 'Escape' && !(this.#owns(sourceOf(change)) && (device !== 'key' || KEY_CODE.test(name)))) return;
    event.stopPropagation();
    this.#taken.add(change.id);
    if (name === 'Escape') this.#cancel('the player pressed Escape');
    else if (device === 'key' && modifierOf(name)) this.#modifiers.push(name);
    else this.#resolve([{ [device]: name, ...(device === 'padAxis' && { direction: Math.sign(value) }) } as Control]);
  }

  #letGo(change: ControlChange, synthetic: boolean): void {
    this.#offCentre.delete(change.id);
    this.#taken.delete(change.id);
    // A modifier that is let go with no other key is itself the answer.
    if (!synthetic && this.#modifiers.includes(change.name)) this.#resolve([]);
    this.#modifiers = this.#modifiers.filter((code) => code !== change.name);
    this.#leaveIfDone();
  }

  #resolve(last: Control[]): void {
    const chord = [...this.#modifiers.map((key) => ({ key })), ...last];
    this.#settle()?.resolve(chord.length > 1 ? { chord } : (chord[0] as Control));
  }

  #cancel(cause: string): void {
    this.#settle()?.reject(Object.assign(new Error(`The capture ended because ${cause}.`), { name: 'AbortError' }));
  }

  /** Returns the promise's functions the first time. */
  #settle(): Outcome | null {
    const promise = this.#promise;
    this.#promise = null;
    if (promise) {
      noteSettled();
      this.#signalGroup?.leave(this);
    }
    this.#leaveIfDone();
    return promise;
  }

  #leaveIfDone(): void {
    if (!this.#promise && this.#taken.size === 0) this.#removeRoute();
  }
}

/** The same for a trigger's button and its axis, and for the two axes of a stick. */
function placeOf({ name, pad }: { name: string; pad: number }): string {
  return `${name.replace(/[XY]$/, '')} ${pad}`;
}
