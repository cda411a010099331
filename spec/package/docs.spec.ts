import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ROOT } from '../support/static-server.js';
import { PAGES, samplesOf, textOf } from './samples.js';

/** Compiles files that exist only in memory, as if they were in this package, so that its name resolves to dist/. */
function problemsIn(files) {
  const options = {
    strict: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.NodeNext,
    moduleDetection: ts.ModuleDetectionKind.Force,
    jsx: ts.JsxEmit.ReactJSX,
    types: ['node'],
    skipLibCheck: true,
  };
  const host = ts.createCompilerHost(options);
  const { fileExists, readFile } = host;
  host.fileExists = (path) => files.has(join(path)) || fileExists(path);
  host.readFile = (path) => files.get(join(path)) ?? readFile(path);
  host.directoryExists = undefined;
  const program = ts.createProgram([...files.keys()], options, host);
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host);
}

test('every code sample compiles against the built package, and a wrong one would not', () => {
  const samples = PAGES.flatMap((page) =>
    [...samplesOf(page)].map(([name, code]) => [join(ROOT, `${page}.samples`, name), code]),
  );
  assert.ok(samples.length > PAGES.length);
  const wrong = [join(ROOT, 'wrong.ts'), "import { SceneNode } from 'praline-events'; new SceneNode({ x: '1' });"];
  assert.match(problemsIn(new Map([...samples, wrong])), /^wrong\.ts\(1,\d+\): error TS2322[^\n]*\n$/);
});

test('every link between the pages leads to a file', () => {
  const links = PAGES.flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target)),
  );
  assert.ok(links.length > 0);
  assert.equal(
    links.filter((link) => !existsSync(join(ROOT, link))),
    [],
  );
});

test.run();
