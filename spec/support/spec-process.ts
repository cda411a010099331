import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const ENTRY = fileURLToPath(new URL('strict-uvu/entry.ts', import.meta.url));
const GRACE_MS = 3000;

/** Runs one spec file in a process of its own. Only the tally that the process writes as it exits can make it pass. */
export async function runSpecFile(file, seconds) {
  const child = spawn(process.execPath, ['--expose-gc', '--import', import.meta.resolve('tsx'), ENTRY, file], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  let output = '';
  let written = '';
  child.stdout.on('data', (text) => (output += text));
  child.stderr.on('data', (text) => (output += text));
  child.stdio[3].on('data', (text) => (written += text));

  let timedOut = false;
  let timer = setTimeout(() => {
    timedOut = true;
    // SIGTERM first, which lets a spec close its browser.
    child.kill();
    timer = setTimeout(() => {
      child.kill('SIGKILL');
      for (const stream of child.stdio) stream?.destroy();
    }, GRACE_MS);
  }, seconds * 1000);
  const [code, signal] = await once(child, 'close');
  clearTimeout(timer);

  const tally = written ? JSON.parse(written) : { passed: 0, failed: 0, skipped: 0, problems: [] };
  const { problems } = tally;
  if (timedOut) problems.push(`It was still running after ${seconds} s.`);
  else if (!written || (code !== 0 && tally.failed === 0)) problems.push(`Its process ended with ${signal ?? code}.`);
  if (tally.skipped > 0 && process.env.CI === 'true') {
    problems.push(`It skipped ${tally.skipped}, and under CI=true nothing may be skipped.`);
    tally.failed += tally.skipped;
    tally.skipped = 0;
  }
  return { ...tally, failed: Math.max(tally.failed, problems.length > 0 ? 1 : 0), output };
}
