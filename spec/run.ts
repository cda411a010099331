// Usage: [BROWSERS=chromium,firefox,webkit] npm test -- [--no-build] [--timeout SECONDS] [PATH...]
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { runSpecFile } from './support/spec-process.js';

const PROCESSES = 2;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'no-build': { type: 'boolean' }, timeout: { type: 'string', default: '240' } },
});
/** How many specs were skipped for each reason. */
const skips = new Map();
const total = { passed: 0, failed: 0, skipped: 0 };

function summary({ passed, failed, skipped }) {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}

function fail(reason) {
  console.log(`FAIL ${reason}`);
  total.failed++;
}

function findSpecs() {
  const all = readdirSync('spec', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.spec.ts') && !file.split(sep).includes('fixtures'))
    .map((file) => join('spec', file))
    .sort();
  const chosen = (positionals.length > 0 ? positionals : ['spec']).flatMap((path) => {
    const matches = all.filter((file) => file.includes(relative('.', path)));
    if (matches.length === 0) fail(`No *.spec.ts file matches "${path}".`);
    return matches;
  });
  return new Set(chosen);
}

async function work(files) {
  for (const file of files) {
    const result = await runSpecFile(file, Number(options.timeout));
    console.log(`${result.failed > 0 ? 'FAIL' : 'ok  '} ${file}: ${summary(result)}`);
    for (const problem of result.problems) console.log(`     ${problem}`);
    if (result.failed > 0) console.log(result.output);
    for (const note of result.skipNotes ?? []) skips.set(note, (skips.get(note) ?? 0) + 1);
    for (const count in total) total[count] += result[count];
  }
}

if (!(Number(options.timeout) > 0)) {
  fail(`--timeout is "${options.timeout}". Pass a number of seconds.`);
} else if (
  !options['no-build'] &&
  spawnSync('npm run --silent build', { shell: true, stdio: 'inherit' }).status !== 0
) {
  fail('The build failed, so no spec ran.');
} else {
  const files = findSpecs().values();
  await Promise.all(Array.from({ length: PROCESSES }, () => work(files)));
}
for (const [note, count] of skips) console.log(`Skipped ${count}: ${note}`);
console.log(`\n${summary(total)}`);
process.exitCode = total.failed > 0 ? 1 : 0;
