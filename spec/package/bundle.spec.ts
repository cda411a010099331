import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { bundle } from './bundle.js';

test('a game that only sends messages ships at most 7 kB, with no pointer, focus, action or window code', () => {
  const { bytes, folders } = bundle('{ EventDispatcher }');
  assert.equal(folders, ['core', 'dispatch', 'events', 'listeners', 'scene']);
  assert.ok(bytes <= 7000, `${bytes} bytes`);
});

test('the main entry holds none of the subpath entries, and does not grow', () => {
  const { bytes, folders } = bundle('*');
  assert.equal(folders, ['app', 'canvas', 'core', 'dispatch', 'events', 'input', 'interaction', 'listeners', 'scene']);
  // The goal is 25 kB. Lower this limit as the bundle shrinks; docs/performance.md says where the bytes go.
  assert.ok(bytes <= 34_000, `${bytes} bytes`);
});

test.run();
