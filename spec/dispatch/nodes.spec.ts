import { EventDispatcher, SceneNode } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Stage } from '../support/stage.js';

test('rule 11: a node hears only in the running scene and unpaused, whether it is visible or not', () => {
  const stage = new Stage();
  const node = stage.node('a');
  node.visible = false;
  assert.is(stage.ping(), 'a');
  stage.dispatcher.pauseEventListenersForTarget(node);
  assert.is(stage.ping(), '');
  stage.dispatcher.resumeEventListenersForTarget(node);
  assert.is(stage.ping(), 'a');
  stage.dispatcher.runScene(new SceneNode());
  assert.is(stage.ping(), '');
  new EventDispatcher().runScene(stage.root);
  assert.is(stage.ping(), '');
});

test('rule 12: a listener added to a paused node waits too', () => {
  const stage = new Stage();
  stage.dispatcher.pauseEventListenersForTarget(stage.root);
  stage.on('late', stage.root);
  assert.is(stage.ping(), '');
  stage.dispatcher.resumeEventListenersForTarget(stage.root);
  assert.is(stage.ping(), 'late');
});

test('rule 12: a recursive pause covers the descendants of that moment, until they leave the scene', () => {
  const stage = new Stage();
  const parent = stage.node('parent');
  const old = stage.node('old', parent);
  stage.dispatcher.pauseEventListenersForTarget(parent, true);
  stage.node('new', parent);
  stage.root.addChild(old);
  assert.is(stage.ping(), 'new');
  old.removeFromParent();
  stage.root.addChild(old);
  assert.is(stage.ping(), 'old new');
});

test('rule 13: a detached node keeps its listeners, and disposing it removes them', () => {
  const stage = new Stage();
  const node = stage.root.addChild(new SceneNode());
  const listener = stage.on('a', node);
  node.removeFromParent();
  assert.equal([stage.ping(), listener.isRegistered], ['', true]);
  stage.root.addChild(node);
  assert.is(stage.ping(), 'a');
  node.dispose();
  assert.equal([stage.ping(), listener.isRegistered, stage.dispatcher.hasEventListener('ping')], ['', false, false]);
});

test('the bulk removals reach detached nodes, and spare other kinds and other dispatchers', () => {
  const [stage, other] = [new Stage(), new Stage()];
  const { dispatcher } = stage;
  const parent = new SceneNode();
  const child = parent.addChild(new SceneNode());
  const listeners = [
    stage.on('a', parent),
    stage.oneByOne('b', child),
    stage.allAtOnce('c', child),
    stage.on('d'),
    stage.allAtOnce('e'),
    other.on('f', child),
  ];
  for (const [remove, left] of [
    [() => dispatcher.removeEventListenersForTarget(parent), 'bcdef'],
    [() => dispatcher.removeEventListenersForType('touchOneByOne'), 'cdef'],
    [() => dispatcher.removeEventListenersForTarget(parent, true), 'def'],
    [() => dispatcher.removeEventListenersForType('custom'), 'ef'],
    [() => dispatcher.removeAllEventListeners(), 'f'],
    [() => dispatcher.removeEventListener(listeners[5]), 'f'],
  ]) {
    remove();
    assert.is([...'abcdef'].filter((_, index) => listeners[index].isRegistered).join(''), left);
  }
});

test('a chain 20,000 deep can be built, heard, transformed, visited, paused, moved and disposed', () => {
  const stage = new Stage();
  const { dispatcher, log } = stage;
  const chain = [];
  for (let depth = 0; depth < 20_000; depth++) {
    chain.push(stage.node(`${depth}`, chain.at(-1)));
    chain[depth].x = 1;
  }
  const [top, leaf] = [chain[0], chain.at(-1)];
  const deepestFirst = chain
    .map(({ name }) => name)
    .reverse()
    .join(' ');
  assert.ok(stage.ping() === deepestFirst);
  chain[19_998].globalZOrder = -1;
  assert.ok(stage.ping().endsWith(' 1 0 19998'));
  chain[19_998].globalZOrder = 0;
  assert.is(leaf.convertToWorldSpace({ x: 0, y: 0 }).x, 20_000);
  top.visit((node) => log.push(node.name));
  log.reverse();
  assert.ok(stage.heard() === deepestFirst);
  dispatcher.pauseEventListenersForTarget(top, true);
  assert.is(stage.ping(), '');
  assert.throws(() => leaf.addChild(top), /cycle/);
  top.removeFromParent();
  assert.is(leaf.convertToNodeSpace({ x: 0, y: 0 }).x, -20_000);
  stage.root.addChild(top);
  assert.ok(stage.ping() === deepestFirst);
  for (const node of chain) node.release();
  top.removeFromParent();
  assert.equal([leaf.isDisposed, dispatcher.hasEventListener('ping')], [true, false]);
});

test.run();
