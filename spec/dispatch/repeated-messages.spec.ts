import { SceneNode } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Stage } from '../support/stage.js';

// A message that has been sent a few times takes a faster way, on which every rule must hold too.
const CHANGES = {
  stop: [({ event }) => event.stopPropagation(), 'a', 'a b'],
  remove: [({ b }) => b.dispose(), 'a', 'a'],
  enable: [({ c }) => (c.enabled = true), 'a b c', 'a b c'],
  add: [({ stage }) => stage.on('d', -1), 'a b', 'd a b'],
  reorder: [({ nodes }) => (nodes[1].localZOrder = 9), 'a b', 'b a'],
  detach: [({ nodes }) => nodes[1].removeFromParent(), 'a', 'a'],
  nest: [({ stage }) => stage.dispatcher.dispatchCustomEvent('ping'), 'a a b b', 'a b'],
  fail: [
    ({ stage }) => ((stage.dispatcher.onError = () => stage.log.push('error')), JSON.parse('')),
    'a error b',
    'a b',
  ],
};

for (const [name, [change, during, after]] of Object.entries(CHANGES)) {
  test(`a message that is sent often follows the rules when a callback does this: ${name}`, () => {
    const stage = new Stage();
    const nodes = [0, -1, -2].map((z) => stage.root.addChild(new SceneNode(), z));
    let armed = false;
    const targets = [];
    stage.on('a', nodes[0], (event) => {
      targets.push(event.currentTarget);
      if (!armed) return;
      armed = false;
      change({ event, stage, nodes, b, c });
    });
    const [b, c] = ['b', 'c'].map((label, index) => stage.on(label, nodes[index + 1]));
    c.enabled = false;
    for (let count = 0; count < 10; count++) assert.is(stage.ping(), 'a b');
    armed = true;
    assert.equal([stage.ping(), stage.ping()], [during, after]);
    assert.ok(targets.every((node) => node === nodes[0]));
  });
}

test.run();
