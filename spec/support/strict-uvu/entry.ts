// Loads one spec file with `uvu` and `uvu/assert` replaced by the strict ones beside this file.
import { writeSync } from 'node:fs';
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { tally } from './uvu.js';

const TALLY_DESCRIPTOR = 3;
let loaded = false;

process.on('uncaughtExceptionMonitor', (error) => {
  // A spec that listens for uncaught errors expects them.
  if (process.listenerCount('uncaughtException') === 0) tally.problems.push(`Nothing caught: ${String(error)}`);
});

process.on('exit', () => {
  const { registered, passed, failed, skipped, problems, skipNotes } = tally;
  const unfinished = registered - passed - failed;
  if (!loaded) problems.push('It never finished loading: it threw, or a top-level await did not settle.');
  else if (registered + skipped === 0) problems.push('It has no tests.');
  if (unfinished > 0) problems.push(`${unfinished} of its tests never finished. Does run() follow the last one?`);
  writeSync(TALLY_DESCRIPTOR, JSON.stringify({ passed, failed: failed + unfinished, skipped, problems, skipNotes }));
});

register('./redirect.ts', import.meta.url);
await import(pathToFileURL(process.argv[2]).href);
loaded = true;
