import { object, refuse, type Fields } from './schema.js';

/** A kind of JSON file that starts with its `format` and `version`. */
export interface FileFormat {
  readonly format: string;
  /** The version that is written. It and every earlier one are read. */
  readonly version: number;
  /** The most characters. A longer text is refused without being parsed. */
  readonly maxLength: number;
  /** What gives such a text, for error messages. */
  readonly writer: string;
}

/** Parses a file and checks its size, format and version. The caller checks the other fields. */
export function parseSavedFile(text: string, { format, version, maxLength, writer }: FileFormat): Fields {
  if (typeof text !== 'string') refuse('The file', text, `the text that ${writer} returned`);
  if (text.length > maxLength) refuse('Its length', text.length, `at most ${maxLength} characters`);
  const file = parse(text);
  object(file, 'The file');
  if (file.format !== format) refuse('format', file.format, `"${format}"`);
  const saved = file.version as number;
  if (!(Number.isInteger(saved) && saved >= 1 && saved <= version))
    refuse('version', saved, `from 1 to ${version}; a later one needs a newer praline-events`);
  return file;
}

function parse(text: string): unknown {
  try {
    // Trimming also drops the byte-order mark that some editors add.
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new SyntaxError(`It is cut short, or is not JSON: ${(cause as Error).message}`, { cause });
  }
}
