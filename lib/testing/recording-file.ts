import type { GameEvent } from '../events/game-event.js';
import { readEvent } from './event-codec.js';
import { readFields, refuse, type Fields } from './json-fields.js';

const FORMAT = 'praline-recording';
const VERSION = 1;
export const SEPARATOR = ',\n';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Recording extends Size {
  /** A number is a frame of that many seconds. */
  readonly entries: (GameEvent | number)[];
}

/** One entry a line, so that a person can cut a recording down. The entries are JSON already. */
export function writeRecording({ width, height }: Size, entries: readonly string[]): string {
  const header = JSON.stringify({ format: FORMAT, version: VERSION, width, height });
  return `${header.slice(0, -1)},"entries":[\n${entries.join(SEPARATOR)}\n]}\n`;
}

/** Reads a whole file or throws. */
export function readRecording(text: string): Recording {
  let place = '';
  try {
    if (typeof text !== 'string') refuse('The recording', `a ${typeof text}`, "the text that a Recorder's save() gave");
    place = 'It is cut short, or is not JSON: ';
    // Trimming also drops the byte-order mark that some editors add.
    const file = JSON.parse(text.trim()) as Fields | null;
    place = '';
    if (file?.format !== FORMAT) refuse('format', file?.format, `"${FORMAT}"`);
    if (file.version !== VERSION)
      refuse('version', file.version, `${VERSION}; a later one needs a newer praline-events`);
    readFields(file, { format: String, version: Number, width: Number, height: Number, entries: Array });
    const entries = (file.entries as unknown[]).map((entry, index) => {
      place = `Entry ${index + 1}: `;
      if (typeof entry === 'object') return readEvent(entry);
      if (typeof entry === 'number' && entry >= 0 && entry < Infinity) return entry;
      return refuse('It', entry, "an event, or a frame's seconds from 0 up");
    });
    return { width: file.width as number, height: file.height as number, entries };
  } catch (cause) {
    throw new Error(`The recording was not replayed. ${place}${(cause as Error).message}`, { cause });
  }
}
