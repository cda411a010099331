import { EventKeyboard, EventListenerKeyboard, SceneNode } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Stage } from '../support/stage.js';

test('rule 18: a dispatcher and a parent retain what they hold, and release it after the outermost dispatch', () => {
  const stage = new Stage();
  const node = stage.node('node');
  const counts = () => [listener.referenceCount, node.referenceCount];
  const listener = stage.on('a', -1, () => {
    stage.dispatcher.removeEventListener(listener);
    node.removeFromParent();
    stage.dispatcher.dispatchCustomEvent('ping');
    assert.equal(counts(), [2, 2]);
  });
  assert.equal([...counts(), stage.root.referenceCount], [2, 2, 2]);
  assert.is(stage.ping(), 'a');
  stage.dispatcher.runScene(null);
  assert.equal([...counts(), stage.root.referenceCount], [1, 1, 1]);
});

test('rule 19: what only its holder references is disposed when the holder lets go', () => {
  const stage = new Stage();
  const node = stage.node('node');
  const listener = stage.on('a', node);
  node.release();
  listener.release();
  assert.is(stage.ping(), 'node a');
  node.removeFromParent();
  assert.equal([node.isDisposed, listener.isDisposed], [true, true]);
});

test('rule 20: disposing unregisters a listener, takes a whole subtree, and empties a dispatcher', () => {
  const stage = new Stage();
  const parent = stage.node('parent');
  const child = stage.node('child', parent).retain();
  const [a, b] = [stage.on('a').retain(), stage.on('b')];
  a.dispose();
  parent.dispose();
  assert.equal([stage.ping(), a.isRegistered, child.isDisposed, stage.root.children.length], ['b', false, true, 0]);
  stage.dispatcher.dispose();
  stage.dispatcher.dispose();
  assert.equal([stage.ping(), b.isRegistered, b.referenceCount, stage.root.isRunning], ['', false, 1, false]);
});

test('rule 20: registering something disposed throws an error that names it', () => {
  const stage = new Stage();
  const [node, listener] = [stage.node('ghost'), stage.on('a')];
  node.dispose();
  listener.dispose();
  assert.throws(() => stage.add(listener), /EventListenerCustom "ping" is disposed/);
  assert.throws(() => stage.on('b', node), /"ghost" is disposed/);
  assert.throws(() => stage.root.addChild(node), /"ghost" is disposed/);
  assert.throws(() => stage.dispatcher.runScene(node), /"ghost" is disposed/);
  stage.dispatcher.dispose();
  assert.throws(() => stage.on('c'), /EventDispatcher is disposed/);
});

test('a once listener hears once, even if it dispatches its own event', () => {
  const stage = new Stage();
  const listener = stage.on('a', 1, () => stage.dispatcher.dispatchCustomEvent('ping'), { once: true });
  assert.equal([stage.ping(), stage.ping(), listener.isRegistered], ['a', '', false]);
});

test('a once listener is not used up by an event for which it has no callback', () => {
  const stage = new Stage();
  stage.add(new EventListenerKeyboard({ onKeyReleased: () => stage.log.push('up') }), 1, { once: true });
  const keys = ['keyPressed', 'keyReleased', 'keyReleased'].map((type) =>
    stage.send(new EventKeyboard(type, { code: 'KeyA' })),
  );
  assert.equal(keys, ['', 'up', '']);
});

test('a once touch listener follows its first finger to the end, and no other', () => {
  for (const kind of ['oneByOne', 'allAtOnce']) {
    const stage = new Stage();
    const listener = stage[kind]('a', 1, { once: true });
    assert.equal(
      [stage.touch('Began', 1), stage.touch('Began', 2), stage.touch('Ended', 1, 2), listener.isRegistered],
      ['a:Began1', '', 'a:Ended1', false],
    );
  }
});

test('a signal removes its listeners, even from the event in flight, and an aborted one adds none', () => {
  const stage = new Stage();
  const controller = new AbortController();
  const { signal } = controller;
  const detached = stage.on('detached', new SceneNode(), undefined, { signal });
  stage.on('a', 1, () => controller.abort(), { signal });
  stage.on('b', 2, undefined, { signal });
  assert.equal([stage.ping(), detached.isRegistered], ['a', false]);
  const late = stage.on('late', 1, undefined, { signal });
  assert.equal([stage.ping(), late.isRegistered, late.referenceCount], ['', false, 1]);
});

test('a signal has no hold on a listener that was removed and added again without it', () => {
  const stage = new Stage();
  const controller = new AbortController();
  const listener = stage.on('a', 1, undefined, { signal: controller.signal });
  stage.dispatcher.removeEventListener(listener);
  stage.add(listener);
  controller.abort();
  assert.is(stage.ping(), 'a');
});

test('a listener declared with using hears until its block ends', () => {
  const stage = new Stage();
  {
    using listener = stage.on('a');
    assert.equal([stage.ping(), listener.isRegistered], ['a', true]);
  }
  assert.is(stage.ping(), '');
});

test.run();
