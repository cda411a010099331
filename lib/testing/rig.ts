import type { Application } from '../app/application.js';
import { CanvasWindow } from '../canvas/canvas-window.js';
import { checkInstance } from '../core/usable.js';
import type { InputInit } from '../events/event-input.js';
import type { GamepadSnapshot } from '../devices/gamepad-poller.js';
import { checkApplication } from './check-application.js';
import { DomPort } from './dom-port.js';
import { Failures } from './failures.js';
import { headlessPort } from './headless-port.js';
import { HeadlessWindow } from './headless-window.js';
import type { Port } from './port.js';
import { checkSeconds } from './stepped-clock.js';

/** An application on either kind of window, or a window alone. */
export type Drivable = Application | HeadlessWindow | CanvasWindow;

/** @internal What a driver's devices share: the window, the way into it, and the keys that are down. */
export class Rig {
  readonly app: Application | null;
  readonly window: HeadlessWindow | CanvasWindow;
  readonly port: Port;
  readonly pads: (GamepadSnapshot | undefined)[] = [];
  /** The `key` of each `code` that is down. */
  readonly keys = new Map<string, string>();
  readonly #failures = new Failures();
  #isAway = true;

  constructor(subject: Drivable) {
    this.app = 'layers' in Object(subject) ? checkApplication(subject as Application) : null;
    const window = (this.window = (this.app?.window ?? subject) as HeadlessWindow | CanvasWindow);
    const wanted = 'a HeadlessWindow, a CanvasWindow, or an Application on either';
    checkInstance('What to drive', window, 'canvas' in Object(window) ? CanvasWindow : HeadlessWindow, wanted);
    this.port = window instanceof CanvasWindow ? new DomPort(window, this.pads) : headlessPort(window, this.pads);
    if (this.app) this.app.$stepped = true;
  }

  /** The time and the modifiers for an event now. */
  get init(): InputInit {
    const holds = (name: string): boolean => this.keys.has(`${name}Left`) || this.keys.has(`${name}Right`);
    const time = this.port.clock.now;
    return { time, shiftKey: holds('Shift'), ctrlKey: holds('Control'), altKey: holds('Alt'), metaKey: holds('Meta') };
  }

  /** Runs a verb. It goes on to its end if a callback throws, so that nothing is left held, and fails then. */
  act<Result>(action: () => Result): Result {
    return this.#failures.check(() => this.port.session(action));
  }

  setFocus(hasFocus: boolean): void {
    this.#isAway = !hasFocus;
    this.port.setFocus(hasFocus);
  }

  /** A player who presses something is back at the window. */
  beforePress(): void {
    if (!this.window.isVisible) throw new Error('The page is hidden, so it gets no input. Call show() first.');
    if (this.#isAway) this.setFocus(true);
  }

  frames(count: number, seconds: number): void {
    for (let frame = 0; frame < count; frame++) {
      this.port.clock.advance(seconds);
      if (this.app) this.app.step(seconds);
      else this.window.poll();
    }
  }
}

/** @internal The whole frames of a sixtieth of a second that come nearest to a time, stretched to fit it. */
export function framesIn(seconds: number): [count: number, seconds: number] {
  const count = checkSeconds(seconds) && Math.max(Math.round(seconds * 60), 1);
  return [count, count && seconds / count];
}
