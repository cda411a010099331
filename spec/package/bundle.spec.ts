import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { bundle } from './bundle.js';

const POINTER = 'EventDispatcher, SceneNode, EventListenerPointer';

test('a game that only sends messages ships at most 8.5 kB, with no device, pointer or window code', () => {
  const { bytes, folders } = bundle('{ EventDispatcher }');
  assert.equal(folders, ['core', 'dispatch', 'events', 'listeners', 'scene']);
  assert.ok(bytes <= 8500, `${bytes} bytes`);
});

// The goals for this and the next are 22 and 38 kB, and neither is met. These limits only keep the sizes from growing.
test('nodes and pointer listeners bring it to at most 27.5 kB, with no focus, action or window code', () => {
  const { bytes, folders } = bundle(`{ ${POINTER} }`);
  assert.equal(
    folders.filter((folder) => /focus|actions|app|canvas|text/.test(folder)),
    [],
  );
  assert.ok(bytes <= 27_500, `${bytes} bytes`);
});

test("the README's game ships at most 47 kB, with no focus or action code", () => {
  const { bytes, folders } = bundle(`{ ${POINTER}, Application, DispatcherLayer, CanvasWindow }`);
  assert.equal(
    folders.filter((folder) => /focus|actions/.test(folder)),
    [],
  );
  assert.ok(bytes <= 47_000, `${bytes} bytes`);
});

test('the main entry holds none of the subpath entries', () => {
  assert.equal(
    bundle('*').folders.filter((folder) => /testing|inspector|adapters/.test(folder)),
    [],
  );
});

test.run();
