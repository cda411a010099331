import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

function importsOf(file) {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => join(dirname(file), fileName.replace(/\.js$/, '.ts')));
}

test('no source files import each other in a circle, types included', () => {
  const done = new Set();
  const circles = [];
  function follow(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) for (const next of importsOf(file)) follow(next, [...trail, file]);
    done.add(file);
  }
  for (const file of readdirSync('lib', { recursive: true })) if (file.endsWith('.ts')) follow(join('lib', file), []);
  assert.ok(done.size > 100);
  assert.equal(circles, []);
});

test.run();
