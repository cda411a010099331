import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { firstTime, Stage, touchEvent } from '../support/stage.js';

test('rule 14: one-by-one listeners hear each finger first, and all-at-once ones get those not swallowed', () => {
  const stage = new Stage();
  stage.allAtOnce('all', -9);
  stage.oneByOne('a', 1, { swallow: true, Began: ({ id }) => id === 1 });
  stage.oneByOne('b', 2);
  assert.is(stage.touch('Began', 1, 2, 3), 'a:Began1 a:Began2 b:Began2 a:Began3 b:Began3 all:Began2,3');
  assert.is(stage.touch('Ended', 1, 2), 'a:Ended1 b:Ended2 all:Ended2');
});

test('rule 14: a listener that removes itself in began claims and swallows nothing', () => {
  const stage = new Stage();
  const self = stage.oneByOne('a', 1, { swallow: true, Began: () => stage.dispatcher.removeEventListener(self) });
  stage.oneByOne('b', 2);
  assert.is(stage.touch('Began', 1), 'a:Began1 b:Began1');
  assert.is(stage.touch('Ended', 1), 'b:Ended1');
});

test('rule 15: later phases go only to claimants, in the order in which they claimed', () => {
  const stage = new Stage();
  const a = stage.oneByOne('a', 1);
  stage.oneByOne('b', 2);
  stage.oneByOne('declines', 3, { Began: () => false });
  stage.touch('Began', 1);
  stage.dispatcher.setPriority(a, 9);
  stage.allAtOnce('late');
  assert.is(stage.touch('Moved', 1), 'a:Moved1 b:Moved1');
  assert.is(stage.touch('Cancelled', 1), 'a:Cancelled1 b:Cancelled1');
  assert.is(stage.touch('Ended', 1), '');
});

for (const [way, silence] of Object.entries({
  'its node is paused': ({ dispatcher }, _, node) => dispatcher.pauseEventListenersForTarget(node),
  'it is disabled': (_, listener) => (listener.enabled = false),
  'it is removed': ({ dispatcher }, listener) => dispatcher.removeEventListener(listener),
  'it is disposed': (_, listener) => listener.dispose(),
  'its node is detached': (_, __, node) => node.removeFromParent(),
  'its node is disposed': (_, __, node) => node.dispose(),
  'the scene is stopped': ({ dispatcher }) => dispatcher.runScene(null),
  'the dispatcher is disabled': ({ dispatcher }) => (dispatcher.enabled = false),
  'the dispatcher is disposed': ({ dispatcher }) => dispatcher.dispose(),
})) {
  test(`rule 16: a claimant gets one cancel at once, at the last position, when ${way}`, () => {
    for (const kind of ['oneByOne', 'allAtOnce']) {
      const stage = new Stage();
      const node = stage.node('node');
      const Cancelled = (_, event) => stage.log.push(`${event.touches[0].x} ${event.synthetic}`);
      const listener = stage[kind]('a', node, { Cancelled });
      stage.touch('Began', 1);
      stage.touch('Moved', [1, 7, 0]);
      silence(stage, listener, node);
      assert.is(stage.heard(), 'a:Cancelled1 7 true');
      assert.is(stage.touch('Ended', 1), '');
    }
  });
}

test('rule 16: inside a dispatch, the cancel comes when the outermost one ends', () => {
  const stage = new Stage();
  const listener = stage.oneByOne('a');
  stage.touch('Began', 1);
  stage.on('disables', 1, () => (listener.enabled = false));
  stage.on('next', 2);
  assert.is(stage.ping(), 'disables next a:Cancelled1');
});

test('rule 16: a finger that begins twice has its first claim cancelled first', () => {
  const stage = new Stage();
  stage.oneByOne('a');
  stage.touch('Began', 1);
  assert.is(stage.touch('Began', 1), 'a:Cancelled1 a:Began1');
});

test('rule 16: a claim ends even if it was made inside the cancel that a repeated began caused', () => {
  const stage = new Stage();
  stage.oneByOne('a', 1, { Cancelled: firstTime(() => stage.dispatcher.dispatchEvent(touchEvent('Began', 1))) });
  const log = ['Began', 'Began', 'Ended'].map((phase) => stage.touch(phase, 1)).join(' ');
  assert.equal([log.match(/Began/g).length, log.match(/Ended|Cancelled/g).length], [3, 3]);
});

test('rule 16: disabling the dispatcher in the middle of a began leaves no finger claimed', () => {
  const stage = new Stage();
  stage.oneByOne('a', 1, { Began: firstTime(() => (stage.dispatcher.enabled = false)) });
  const log = stage.touch('Began', 1, 2).split(' ');
  assert.equal(log.sort(), ['a:Began1', 'a:Began2', 'a:Cancelled1', 'a:Cancelled2']);
});

test('rule 17: a stop concerns one finger, and the claimants that it cuts off from an end get a cancel', () => {
  const stage = new Stage();
  const stop = ({ id }, event) => id === 1 && event.stopPropagation();
  stage.oneByOne('a', 1, { Moved: stop, Ended: stop });
  stage.oneByOne('b', 2);
  stage.allAtOnce('all');
  stage.touch('Began', 1, 2);
  assert.is(stage.touch('Moved', 1, 2), 'a:Moved1 a:Moved2 b:Moved2 all:Moved2');
  assert.is(stage.touch('Ended', 1, 2), 'a:Ended1 a:Ended2 b:Ended2 all:Ended2 b:Cancelled1 all:Cancelled1');
});

test('a touch event is consumed only when every finger is', () => {
  const stage = new Stage();
  stage.oneByOne('a', 1, { swallow: true, Began: ({ id }) => id !== 2 });
  assert.is(stage.dispatcher.dispatchEvent(touchEvent('Began', 1, 2)), false);
  assert.is(stage.dispatcher.dispatchEvent(touchEvent('Began', 3, 4)), true);
});

test('passing a touch event on to another dispatcher does not disturb the first one', () => {
  const [stage, other] = [new Stage(), new Stage()];
  stage.oneByOne('takes', 1, { swallow: true, Began: ({ id }) => id === 1 });
  stage.oneByOne('passes', 2, { Began: firstTime((_, event) => other.dispatcher.dispatchEvent(event)) });
  stage.oneByOne('next', 3);
  stage.allAtOnce('all');
  assert.is(
    stage.touch('Began', 1, 2, 3),
    'takes:Began1 takes:Began2 passes:Began2 next:Began2 takes:Began3 passes:Began3 next:Began3 all:Began2,3',
  );
});

test('a drag goes on when its node moves to another parent in the same scene', () => {
  const stage = new Stage();
  const card = stage.node('card');
  stage.oneByOne('card', card);
  stage.touch('Began', 1);
  stage.node('hand').addChild(card);
  assert.is(stage.touch('Ended', 1), 'card:Ended1');
});

test('a fresh TouchPoint with the same id carries its start, its previous position and the fingers down', () => {
  const stage = new Stage();
  let seen;
  stage.oneByOne('a', 1, {
    Moved: (touch, event) =>
      (seen = [touch.startX, touch.startY, touch.previousX, touch.previousY, event.allTouches.map(({ id }) => id)]),
  });
  stage.touch('Began', [1, 1, 2], 2, 3);
  stage.touch('Ended', 3);
  stage.touch('Moved', [1, 3, 4]);
  stage.touch('Moved', [1, 5, 6]);
  assert.equal(seen, [1, 2, 3, 4, [1, 2]]);
});

test.run();
