import { EventCustom } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Stage } from '../support/stage.js';

test('rule 1: negative priorities hear first, then the scene, then positive ones, with ties in order of adding', () => {
  const stage = new Stage();
  for (const [label, priority] of [
    ['last', Infinity],
    ['2a', 2],
    ['-1', -1],
    ['2b', 2],
    ['half', 0.5],
    ['-9', -9],
  ])
    stage.on(label, priority);
  stage.node('node');
  assert.is(stage.ping(), '-9 -1 node half 2a 2b last');
});

test('rule 1: a new priority keeps the order of adding among its equals', () => {
  const stage = new Stage();
  const a = stage.on('a', 5);
  stage.on('b', -1);
  assert.is(stage.ping(), 'b a');
  stage.dispatcher.setPriority(a, -1);
  assert.is(stage.ping(), 'a b');
});

test('rule 2: nodes hear in reverse draw order, and the listeners of one node in order of adding', () => {
  const stage = new Stage();
  const panel = stage.node('panel');
  stage.node('high', panel, 1);
  stage.node('shadow', panel, -1);
  stage.node('first', panel);
  stage.node('second', panel);
  stage.on('panel2', panel);
  assert.is(stage.ping(), 'high second first panel panel2 shadow');
});

test('rule 2: global z goes before the tree, and children do not inherit it', () => {
  const stage = new Stage();
  const parent = stage.node('parent');
  stage.node('child', parent);
  stage.node('other', stage.root, 9);
  parent.globalZOrder = 1;
  assert.is(stage.ping(), 'parent other child');
});

test('rule 2: a change of local z is a new arrival, and setting the same z is not', () => {
  const stage = new Stage();
  const a = stage.node('a');
  stage.node('b');
  a.localZOrder = 0;
  assert.is(stage.ping(), 'b a');
  a.localZOrder = 1;
  a.localZOrder = 0;
  assert.is(stage.ping(), 'a b');
});

test('rule 3: a change of z reads no other node, and the next dispatch reads only a few', () => {
  const stage = new Stage();
  const read = new Set();
  const nodes = Array.from({ length: 4000 }, (_, index) => stage.node(`n${index}`));
  stage.ping();
  // No order can be worked out without reading a node's z, which the library keeps in this field.
  for (const node of nodes) {
    let z = node.$tree.localZ;
    Object.defineProperty(node.$tree, 'localZ', { get: () => (read.add(node), z), set: (value) => (z = value) });
  }
  nodes[1000].localZOrder = -1;
  assert.is(read.size, 1);
  assert.ok(stage.ping().endsWith('n1 n0 n1000'));
  assert.ok(read.size > 1 && read.size < 40, `${read.size} nodes were read`);
});

test('rule 4: any string is a name, and none collides with a built-in kind', () => {
  const stage = new Stage();
  const { dispatcher } = stage;
  stage.oneByOne('touch');
  const names = ['__proto__', '', 'touchBegan', 'touchOneByOne', 'praline.touchOneByOne', 'constructor', '0'];
  for (const name of names) {
    assert.is(dispatcher.hasEventListener(name), false);
    dispatcher.addCustomEventListener(name, () => stage.log.push(`<${name}>`));
  }
  assert.is(stage.touch('Began', 1), 'touch:Began1');
  for (const name of names) {
    assert.is(stage.send(new EventCustom(name)), `<${name}>`);
    dispatcher.removeCustomEventListeners(name);
    assert.is(dispatcher.hasEventListener(name), false);
  }
  assert.is(stage.touch('Began', 2), 'touch:Began2');
});

test('of two overlapping nodes, the one that was raised or reparented on top hears a tap first', () => {
  const stage = new Stage();
  const [a, b] = [stage.node('a'), stage.node('b')];
  for (const node of [a, b]) stage.oneByOne(node.name, node, { swallow: true });
  assert.is(stage.touch('Began', 1), 'b:Began1');
  a.localZOrder = 1;
  assert.is(stage.touch('Began', 2), 'a:Began2');
  a.addChild(b);
  assert.is(stage.touch('Began', 3), 'b:Began3');
});

test.run();
