import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const DIST = join(ROOT, 'dist');
const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const ENTRIES = Object.values(exports)
  .flatMap(({ types }) => (types ? join(ROOT, types) : []))
  .filter(existsSync);

const program = ts.createProgram([join(ROOT, 'spec/types/fixtures/consumer.ts'), ...ENTRIES], {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2022.d.ts', 'lib.dom.d.ts'],
  types: [],
  skipLibCheck: false,
});
const checker = program.getTypeChecker();

/** The files in a folder that a consumer's compiler reads. */
function filesIn(folder) {
  const files = program.getSourceFiles().filter(({ fileName }) => join(fileName).startsWith(folder));
  assert.ok(files.length > 0);
  return files;
}

function exportsOf(entry) {
  return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));
}

function problemsIn(folder) {
  const host = ts.createCompilerHost({});
  return filesIn(folder)
    .map((file) => ts.formatDiagnostics(ts.getPreEmitDiagnostics(program, file), host))
    .join('');
}

test('a misspelt name or a wrong payload does not compile, right ones do, and a switch on type narrows', () => {
  assert.is(problemsIn(join(ROOT, 'spec')), '');
});

test('the published types compile for a strict ES2022 consumer without skipLibCheck', () => {
  assert.is(problemsIn(DIST), '');
});

test('the published types have no any', () => {
  const found = [];
  for (const file of filesIn(DIST)) {
    const inspect = (node) => {
      if (node.kind === ts.SyntaxKind.AnyKeyword) found.push(`${file.fileName}: any`);
      ts.forEachChild(node, inspect);
    };
    inspect(file);
  }
  assert.equal(found, []);
});

test('no exported class or type has an internal member', () => {
  const members = ENTRIES.flatMap(exportsOf).flatMap((symbol) =>
    [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)]
      .flatMap((type) => type.getProperties())
      .map(({ name }) => `${symbol.name}.${name}`),
  );
  assert.ok(members.includes('SceneNode.retain'));
  assert.equal(
    members.filter((member) => member.includes('.$')),
    [],
  );
});

test('no exported value or type shadows a DOM or JavaScript global', () => {
  const isGlobal = (name) => checker.resolveName(name, undefined, ts.SymbolFlags.Value | ts.SymbolFlags.Type, false);
  const names = ENTRIES.flatMap(exportsOf).map(({ name }) => name);
  assert.ok(names.includes('SceneNode'));
  assert.equal(['Touch', ...names].filter(isGlobal), ['Touch']);
});

test.run();
