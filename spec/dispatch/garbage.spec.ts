import { getEventListeners } from 'node:events';
import { EventCustom, SceneNode } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { collect } from '../support/collect.js';
import { Stage } from '../support/stage.js';

const survivors = (refs) => refs.filter((ref) => ref.deref()).length;

function addSubtree(stage, detach, options?) {
  const parent = stage.root.addChild(new SceneNode());
  const child = parent.addChild(new SceneNode());
  const listeners = [
    stage.on('a', child, () => parent, options),
    stage.oneByOne('b', child),
    stage.allAtOnce('c', parent),
  ];
  stage.ping();
  detach(parent, child, stage);
  return [parent, child, ...listeners].map((object) => new WeakRef(object));
}

for (const [when, detach] of Object.entries({
  'after a dispatch': (parent) => parent.removeFromParent(),
  'after z changes that no dispatch saw': (parent, child) => {
    parent.localZOrder = child.globalZOrder = 3;
    parent.removeFromParent();
  },
  'after a visit and a transform': (parent, child, stage) => {
    stage.root.visit((node) => node.worldTransform);
    parent.removeFromParent();
  },
  'with a finger still down': (parent, _, stage) => {
    stage.touch('Began', 1);
    parent.removeFromParent();
  },
  'from inside a dispatch': (parent, child, stage) => {
    stage.on('detaches', child, () => parent.removeFromParent());
    stage.ping();
  },
})) {
  test(`a subtree detached ${when} is collected with its listeners`, async () => {
    const stage = new Stage();
    stage.node('stays');
    stage.node('too');
    const refs = addSubtree(stage, detach);
    await collect();
    assert.is(survivors(refs), 0);
    stage.heard();
    assert.is(stage.ping(), 'too stays');
  });
}

test('a subtree in the scene is kept, though nobody else references it', async () => {
  const stage = new Stage();
  const refs = addSubtree(stage, () => undefined);
  await collect();
  assert.equal([survivors(refs), stage.ping()], [refs.length, 'a']);
});

test('a live signal keeps no detached subtree, and the collected one leaves no abort handler or name', async () => {
  const stage = new Stage();
  const { signal } = new AbortController();
  const refs = addSubtree(stage, (parent) => parent.removeFromParent(), { signal });
  assert.is(getEventListeners(signal, 'abort').length, 1);
  await collect();
  assert.equal(
    [survivors(refs), getEventListeners(signal, 'abort').length, stage.dispatcher.hasEventListener('ping')],
    [0, 0, false],
  );
});

test('names that are used once leave no memory behind', async () => {
  const stage = new Stage();
  const { dispatcher } = stage;
  const { signal } = new AbortController();
  const NAMES = 20_000;
  async function heapAfterRound(round) {
    for (let index = 0; index < NAMES; index++) {
      const name = `reply-${round}-${index}`;
      const node = [undefined, stage.root, new SceneNode()][index % 3];
      dispatcher.addCustomEventListener(name, () => undefined, { once: true, signal, node });
      dispatcher.dispatchEvent(new EventCustom(name));
      dispatcher.dispatchCustomEvent(`${name}-unheard`);
    }
    await collect();
    return process.memoryUsage().heapUsed;
  }
  const before = await heapAfterRound(0);
  await heapAfterRound(1);
  const bytesPerName = ((await heapAfterRound(2)) - before) / (2 * NAMES);
  assert.ok(bytesPerName < 16, `${bytesPerName} bytes stay for each name`);
  assert.is(dispatcher.hasEventListener('reply-0-2'), false);
});

test.run();
