import { parseSavedFile, type FileFormat } from '../core/saved-file.js';
import { fields, finite, listOf, refuse, text, type Fields } from '../core/schema.js';
import { checkEventEntry } from './event-codec.js';

export const RECORDING: FileFormat = {
  format: 'praline-recording',
  version: 2,
  maxLength: 50_000_000,
  writer: "a Recorder's save()",
};
export const SEPARATOR = ',\n';

const MAX_ENTRIES = 5_000_000;
// A game with a fixed timestep makes an update for each step of these times, so without limits a file could hang it.
const MAX_FRAME_SECONDS = 3600;
const MAX_TOTAL_SECONDS = 24 * 3600;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An event, or a frame of that many seconds. */
export type Entry = Fields | number;

export interface Recording extends Size {
  readonly entries: readonly Entry[];
  /** The indexes of the entries that ran in the same task as the entry before. */
  readonly midTask: ReadonlySet<number>;
}

/** Checks the entries of one recording in order. The reader and the recorder share it, so they agree on what is valid. */
export class EntryChecker {
  #count = 0;
  #seconds = 0;

  check(entry: unknown): Entry {
    if (++this.#count > MAX_ENTRIES) refuse('The number of entries', this.#count, `at most ${MAX_ENTRIES}`);
    if (typeof entry === 'object') {
      checkEventEntry(entry);
      return entry;
    }
    if (!(typeof entry === 'number' && entry >= 0 && entry <= MAX_FRAME_SECONDS))
      refuse('It', entry, `an event, or a frame's seconds from 0 to ${MAX_FRAME_SECONDS}`);
    this.#seconds += entry;
    if (this.#seconds > MAX_TOTAL_SECONDS)
      refuse('The time of the frames so far', this.#seconds, `at most ${MAX_TOTAL_SECONDS} seconds`);
    return entry;
  }
}

/** One entry a line, so that a person can cut a recording down. The entries are JSON already. */
export function writeRecording({ width, height }: Size, entries: readonly string[]): string {
  const header = JSON.stringify({ format: RECORDING.format, version: RECORDING.version, width, height });
  return `${header.slice(0, -1)},"entries":[\n${entries.join(SEPARATOR)}\n]}\n`;
}

/** Checks a whole file, or throws. */
export function readRecording(json: string): Recording {
  let place = '';
  try {
    const file = parseSavedFile(json, RECORDING);
    const anyEntries = listOf(() => undefined, MAX_ENTRIES);
    fields({ format: text, version: finite, width: finite, height: finite, entries: anyEntries })(file, '');
    const checker = new EntryChecker();
    const entries: Entry[] = [];
    const midTask = new Set<number>();
    // An array in the file holds entries that ran in one task.
    for (const item of file.entries as unknown[]) {
      const first = entries.length;
      for (const entry of Array.isArray(item) && item.length > 0 ? (item as unknown[]) : [item]) {
        place = `Entry ${entries.length + 1}: `;
        if (entries.length > first) midTask.add(entries.length);
        entries.push(checker.check(entry));
      }
    }
    return { width: file.width as number, height: file.height as number, entries, midTask };
  } catch (cause) {
    throw new Error(`The recording was not replayed. ${place}${(cause as Error).message}`, { cause });
  }
}
