import type { Application } from '../app/application.js';
import { badValue } from '../core/checks.js';
import { writeEvent } from './event-codec.js';
import { checkApplication, observe } from './observe.js';
import { SEPARATOR, writeRecording, type Size } from './recording-file.js';

export interface RecorderOptions {
  /** The most characters that the recording may have. Default 10 million. */
  maxLength?: number;
}

/**
 * Records an application's input and frame times, from its creation until it is stopped or full. The recording holds
 * whatever was typed.
 */
export class Recorder {
  readonly #size: Size;
  readonly #entries: string[] = [];
  readonly #stopObserving: () => void;
  #room: number;

  /** Create it before the game's first frame and input, since a replay starts from a new game. */
  constructor(app: Application, { maxLength = 10_000_000 }: RecorderOptions = {}) {
    const { width, height } = checkApplication(app).window;
    this.#size = { width, height };
    this.#room = maxLength - this.save().length;
    if (!(Number.isFinite(maxLength) && this.#room >= 0))
      throw badValue('maxLength', maxLength, `a finite number of characters from ${this.save().length} up`);
    let depth = 0;
    // The recorder may itself have been created inside a frame or an event.
    const leave = (): void => void (depth &&= depth - 1);
    this.#stopObserving = observe(app, {
      frameStarted: (seconds) => {
        depth++;
        this.#add(seconds);
      },
      eventStarted: (event, external) => {
        // What the game sends from its callbacks, it will send again in a replay. Only the page decides about focus.
        if (external && (depth === 0 || event.type.endsWith('Focus'))) this.#add(writeEvent(event));
        depth++;
      },
      frameEnded: leave,
      eventEnded: leave,
    });
  }

  /** Whether it stopped at `maxLength`. It keeps the beginning, without which the rest could not be replayed. */
  get isFull(): boolean {
    return this.#room < 0;
  }

  /** The recording so far, as JSON. */
  save(): string {
    return writeRecording(this.#size, this.#entries);
  }

  /** Idempotent. What was recorded can still be saved. */
  stop(): void {
    this.#stopObserving();
  }

  #add(entry: object | number | null): void {
    if (entry === null) return;
    const text = JSON.stringify(entry);
    this.#room -= text.length + SEPARATOR.length;
    if (this.isFull) this.stop();
    else this.#entries.push(text);
  }
}
