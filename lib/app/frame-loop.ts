import type { GameWindow } from './game-window.js';

/** Calls back once a frame with the seconds since the last: 0 at first and after a break, and never more than `longest`. */
export class FrameLoop {
  readonly #window: GameWindow;
  readonly #longest: number;
  /** Returns false if the frame was skipped. */
  readonly #frame: (seconds: number) => boolean;
  #cancel: (() => void) | null = null;
  #lastTime: number | null = null;

  constructor(window: GameWindow, longest: number, frame: (seconds: number) => boolean) {
    this.#window = window;
    this.#longest = longest;
    this.#frame = frame;
  }

  get isRunning(): boolean {
    return this.#cancel !== null;
  }

  start(): void {
    this.#cancel ??= this.#window.requestFrame(this.#tick);
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = null;
  }

  readonly #tick = (time: number): void => {
    // Asked for first, so that the frame itself can stop the loop.
    this.#cancel = this.#window.requestFrame(this.#tick);
    const seconds = Math.min(Math.max(time - (this.#lastTime ?? time), 0), this.#longest);
    this.#lastTime = this.#frame(seconds) ? time : null;
  };
}
