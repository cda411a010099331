import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const RUNNER = fileURLToPath(new URL('../run.ts', import.meta.url));
const IMPORTS = `import { suite, test } from 'uvu'; import * as assert from 'uvu/assert';`;
const PASS = `test('passes', () => assert.type(globalThis.gc, 'function'));`;
const BOOM = `() => { throw new Error('boom'); }`;
const failing = (body) => `test('fails', async () => { ${body} }); test.run();`;

const BAD_SPECS = [
  ['a failed assertion', failing('assert.is(1, 2)'), /strictly equal/],
  ['a before hook that throws', `test.before(${BOOM}); ${PASS} test.run();`, /before hook threw/],
  ['an after hook that throws', `test.after(${BOOM}); ${PASS} test.run();`, /after hook threw/],
  ['an after.each hook that throws', `test.after.each(${BOOM}); ${PASS} test.run();`, /after.each hook threw/],
  ['a thrown string', failing(`throw 'text'`), /Threw text/],
  ['a top-level await that never settles', `${PASS} test.run(); await new Promise(() => {});`, /finished loading/],
  ['a test that never settles', failing('await new Promise(() => {})'), /never finished/],
  ['a missing run()', PASS, /never finished/],
  ['a second suite that is never run', `${PASS} test.run(); suite('other')('lost', () => {});`, /never finished/],
  ['no tests', 'test.run();', /has no tests/],
  ['a .only', `${PASS} test.only('alone', () => {}); test.run();`, /marked .only/],
  ['an early process.exit(0)', failing('process.exit(0)'), /never finished/],
  ['an error after the last test', failing(`setTimeout(${BOOM}, 20)`), /Nothing caught: Error: boom/],
  ['assert.throws with a string', failing(`assert.throws(${BOOM}, 'other')`), /Pass a RegExp/],
  [
    'assert.equal on #private fields',
    failing('class Box { #v; constructor(v) { this.#v = v; } } assert.equal([new Box(1)], [new Box(2)])'),
    /#private fields of Box/,
  ],
];

const project = mkdtempSync(join(tmpdir(), 'praline-runner-'));
let badRun;

function write(name, source) {
  writeFileSync(join(project, 'spec', `${name}.spec.ts`), `${IMPORTS}\n${source}`);
}

function run(args, CI = '') {
  const { status, stdout } = spawnSync(process.execPath, ['--import', import.meta.resolve('tsx'), RUNNER, ...args], {
    cwd: project,
    env: { ...process.env, CI },
    encoding: 'utf8',
  });
  return { status, stdout, last: stdout.trimEnd().split('\n').at(-1) };
}

function assertEnds(result, status, last) {
  assert.equal([result.status, result.last], [status, last]);
}

test.before(() => {
  for (const folder of ['bad', 'good']) mkdirSync(join(project, 'spec', folder), { recursive: true });
  writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module', scripts: { build: 'exit 1' } }));
  BAD_SPECS.forEach(([, source], index) => write(`bad/${index}`, source));
  write('good/one', `${PASS} test.run();`);
  write('good/two', `${PASS} ${PASS} test.run();`);
  write('skip', `test.skip('needs a browser'); test.run();`);
  write('spin', failing('for (;;);'));
  badRun = run(['--no-build', 'spec/bad']);
});

test.after(() => rmSync(project, { recursive: true }));

BAD_SPECS.forEach(([fault, , reason], index) => {
  test(`a file with ${fault} fails, and the report says why`, () => {
    const report = badRun.stdout
      .split(/^(?=FAIL |ok )/m)
      .find((part) => part.startsWith(`FAIL ${join('spec', 'bad', `${index}.`)}`));
    assert.match(report ?? 'it passed', reason);
  });
});

test('each bad file counts as one failure, and the command exits with 1', () => {
  assert.is(badRun.status, 1);
  assert.match(badRun.last, new RegExp(`^\\d+ passed, ${BAD_SPECS.length} failed$`));
});

test('a path selects the specs, and the last line adds up their tests', () => {
  assertEnds(run(['--no-build', 'spec/good']), 0, '3 passed, 0 failed');
});

test('a path that matches no spec fails', () => {
  assertEnds(run(['--no-build', 'spec/absent']), 1, '0 passed, 1 failed');
});

test('a skip is reported, and under CI=true it fails', () => {
  assertEnds(run(['--no-build', 'spec/skip']), 0, '0 passed, 0 failed, 1 skipped');
  assertEnds(run(['--no-build', 'spec/skip'], 'true'), 1, '0 passed, 1 failed');
});

test('a spec that never ends is stopped and fails', () => {
  const result = run(['--no-build', '--timeout', '1', 'spec/spin']);
  assertEnds(result, 1, '0 passed, 1 failed');
  assert.match(result.stdout, 'still running after 1 s');
});

test('a failed build fails the run before any spec', () => {
  assertEnds(run(['spec/good']), 1, '0 passed, 1 failed');
});

test.run();
