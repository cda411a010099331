import type { Application } from '../app/application.js';
import { badValue, checkKeys, checkOneOf } from '../core/checks.js';
import { countSettled } from '../core/settled-promises.js';
import { writeEvent } from './event-codec.js';
import { checkApplication } from './check-application.js';
import { EntryChecker, RECORDING, SEPARATOR, writeRecording, type Entry, type Size } from './recording-file.js';
import { TypingMask } from './typing-mask.js';

export interface RecorderOptions {
  /** The most characters that the recording may have. Default 10 million, and at most 50 million. */
  maxLength?: number;
  /** Records what is typed during text entry as it is. By default its text and keys become placeholders. */
  keepText?: boolean;
}

/** Records an application's input and frame times, from its creation until it is stopped or full. */
export class Recorder {
  readonly #size: Size;
  readonly #checker = new EntryChecker();
  readonly #stopObserving: () => void;
  /** The JSON of the finished tasks. */
  readonly #lines: string[] = [];
  /** The JSON of the latest entry, and of those that the game's `await` could not come between. */
  readonly #task: string[] = [];
  /** The count of settled promises when this task's first entry came. Null once promises have had their turn. */
  #settledAtTaskStart: number | null = null;
  #room: number;

  /** Create it before the game's first frame and input, since a replay starts from a new game. */
  constructor(app: Application, options: RecorderOptions = {}) {
    const { window } = checkApplication(app);
    checkKeys('A Recorder', options, ['maxLength', 'keepText']);
    const { maxLength = 10_000_000, keepText = false } = options;
    checkOneOf('keepText', keepText, [true, false]);
    this.#size = { width: window.width, height: window.height };
    const least = this.save().length;
    if (!(Number.isFinite(maxLength) && maxLength >= least && maxLength <= RECORDING.maxLength))
      throw badValue('maxLength', maxLength, `a number of characters from ${least} to ${RECORDING.maxLength}`);
    this.#room = maxLength - least;
    const mask = new TypingMask();
    let depth = 0;
    // The recorder may itself have been created inside a frame or an event.
    const leave = (): void => void (depth &&= depth - 1);
    this.#stopObserving = app.observe({
      frameStarted: (seconds) => {
        depth++;
        this.#add(seconds);
      },
      eventStarted: (event, external) => {
        // What the game sends from its callbacks, it will send again in a replay. Only the page decides about focus.
        const entry = external && (depth === 0 || event.type.endsWith('Focus')) && writeEvent(event);
        if (entry) this.#add(mask.apply(entry, !keepText && window.isEnteringText));
        depth++;
      },
      frameEnded: leave,
      eventEnded: leave,
    });
  }

  /** As in `Ref`, this keeps a reactive store from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Praline';
  }

  /**
   * Whether it stopped at `maxLength`, or at an entry that a recording cannot hold. It keeps the beginning, without which
   * the rest could not be replayed.
   */
  get isFull(): boolean {
    return this.#room < 0;
  }

  /** The recording so far, as JSON. */
  save(): string {
    return writeRecording(this.#size, [...this.#lines, ...writeTask(this.#task)]);
  }

  /** Idempotent. What was recorded can still be saved. */
  stop(): void {
    this.#stopObserving();
  }

  #add(entry: Entry | null): void {
    if (entry === null) return;
    const joinsTask = this.#isGameWaiting();
    try {
      const json = JSON.stringify(this.#checker.check(entry));
      const brackets = joinsTask && this.#task.length === 1 ? 2 : 0;
      this.#room -= json.length + SEPARATOR.length + brackets;
      if (!this.isFull) this.#append(json, joinsTask);
    } catch {
      // The reader would refuse the whole file for this entry.
      this.#room = -1;
    }
    if (this.isFull) this.stop();
  }

  #append(json: string, joinsTask: boolean): void {
    if (!joinsTask) this.#lines.push(...writeTask(this.#task.splice(0)));
    this.#task.push(json);
  }

  /** Whether one of our promises has settled in this task, so that the game's `await` has yet to continue. */
  #isGameWaiting(): boolean {
    if (this.#settledAtTaskStart === null) {
      this.#settledAtTaskStart = countSettled();
      void Promise.resolve().then(() => (this.#settledAtTaskStart = null));
    }
    return countSettled() !== this.#settledAtTaskStart;
  }
}

function writeTask(entries: string[]): string[] {
  return entries.length > 1 ? [`[${entries.join(SEPARATOR)}]`] : entries;
}
