import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ROOT } from '../support/static-server.js';
import { samplesOf } from './samples.js';

const scratch = mkdtempSync(join(tmpdir(), 'praline-'));
const project = join(scratch, 'game');
const run = (command, cwd = project) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

test.after(() => rmSync(scratch, { recursive: true }));

test('the packed package installs in an empty project, with nothing beside it', () => {
  // A copy without scripts is packed, since `prepare` would rebuild dist/ under the other specs.
  const copy = join(scratch, 'package');
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const file of manifest.files) cpSync(join(ROOT, file), join(copy, file), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = run('npm pack --silent', copy).trim();

  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run(`npm install --offline --no-audit --no-fund ../package/${tarball}`);
  const { packages } = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
  assert.equal(Object.keys(packages), ['', 'node_modules/praline-events']);
});

test("there the README's spec passes, and fails if the game is broken", () => {
  const write = (edit) => {
    for (const [name, code] of samplesOf('README.md')) {
      writeFileSync(join(project, name.replace(/ts$/, 'js')), transformSync(edit(code), { loader: 'ts' }).code);
    }
  };
  write((code) => code);
  run('node game.spec.js');
  write((code) => code.replace("name: 'play',", "name: 'play', visible: false,"));
  assert.throws(() => run('node game.spec.js'), /hidden/);
});

test('there every entry imports without a DOM and without PixiJS', () => {
  for (const entry of ['', '/testing', '/inspector', '/mirror', '/pixi']) {
    const script = `import('praline-events${entry}').then((all) => console.log(Object.keys(all).length))`;
    assert.ok(Number(run(`node -e "${script}"`)) > 0, entry);
  }
});

test.run();
