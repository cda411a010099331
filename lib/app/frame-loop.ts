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

  /** Runs the frame that ends at this time. Returns false if it was skipped. */
  runFrameAt(time: number): boolean {
    const seconds = Math.min(Math.max(time - (this.#lastTime ?? time), 0), this.#longest);
    const ran = this.#frame(seconds);
    this.#lastTime = ran ? time : null;
    return ran;
  }

  readonly #tick = (time: number): void => {
    // Asked for first, so that the frame itself can stop the loop.
    this.#cancel = this.#window.requestFrame(this.#tick);
    this.runFrameAt(time);
  };
}
