import type { Application } from '../app/application.js';
import { EventMouse } from '../events/event-mouse.js';
import type { EventWindow } from '../events/event-window.js';
import { createEvent } from './event-codec.js';
import { checkApplication } from './check-application.js';
import { HeadlessWindow } from './headless-window.js';
import { override } from './override.js';
import { readRecording, type Recording } from './recording-file.js';

/** What both kinds of window have beyond `GameWindow`. */
interface Resizable {
  setSize?(width: number, height: number): void;
}

/** Feeds a recording to an application entry by entry, and keeps live input and frames from it until `end()`. */
export class Playback {
  /** The seconds of the frames that have been played. */
  time = 0;
  readonly #app: Application;
  readonly #recording: Recording;
  readonly #stopObserving: () => void;
  readonly #restartLoop: () => void;
  #index = 0;

  /** Throws before it touches the application. */
  constructor(app: Application, text: string) {
    const { window } = checkApplication(app);
    const recording = readRecording(text);
    const { width, height } = recording;
    if (app.isClosed) throw new Error('The application is closed. Create a new one to replay.');
    if (width !== window.width || height !== window.height) {
      const sizes = `It was made at ${width} by ${height}, and this window is ${window.width} by ${window.height}`;
      throw new Error(`The recording was not replayed. ${sizes}. Create the window with the recorded size.`);
    }
    this.#app = app;
    this.#recording = recording;
    this.#restartLoop = override(app, '$stepped', { value: true });
    let inFrame = false;
    this.#stopObserving = app.observe({ frameStarted: () => (inFrame = true), frameEnded: () => (inFrame = false) });
    app.$releaseAll();
    window.setEventCallback((event) => {
      // A recording lacks what the game itself did to the window inside a frame.
      if (event.type === 'windowClose' || (inFrame && /^window(Resize|Moved)$/.test(event.type))) app.onEvent(event);
    });
  }

  get isOver(): boolean {
    return this.#index >= this.#recording.entries.length || this.#app.isClosed;
  }

  /** Whether the next entry ran in the same task as the last, so that no `await` could continue between them. */
  get isMidTask(): boolean {
    return !this.isOver && this.#recording.midTask.has(this.#index);
  }

  /** Plays one entry. Returns false, and stays at it, if it is a frame and the window is hidden. */
  next(): boolean {
    const { window } = this.#app;
    const entry = this.#recording.entries[this.#index] ?? 0;
    if (typeof entry === 'number') {
      if (!this.#app.step(entry)) return false;
      this.time += entry;
    } else {
      const event = createEvent(entry);
      if (event.type === 'windowResize') this.#resize(event);
      // No event tells that the player has left pointer lock with Escape.
      if (event instanceof EventMouse && window instanceof HeadlessWindow) window.isPointerLocked = event.locked;
      this.#app.onEvent(event);
    }
    this.#index++;
    return true;
  }

  end(): void {
    this.#stopObserving();
    this.#restartLoop();
    if (!this.#app.isClosed) this.#app.window.setEventCallback((event) => this.#app.onEvent(event));
  }

  /** A game may read the size from the window instead of the event. */
  #resize({ width, height }: EventWindow): void {
    const { window } = this.#app;
    if (width > 0 && height > 0 && (width !== window.width || height !== window.height))
      (window as Resizable).setSize?.(width, height);
  }
}
