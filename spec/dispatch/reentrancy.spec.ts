import { EventCustom, EventDispatcher, EventKeyboard, EventListenerKeyboard, SceneNode } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { firstTime, Stage, uncaughtErrors } from '../support/stage.js';

test('rule 5: an add waits for the outermost dispatch, and a removal before then cancels it', () => {
  const stage = new Stage();
  const { dispatcher } = stage;
  stage.on(
    'a',
    1,
    firstTime(() => {
      stage.on('kept', 2);
      dispatcher.removeEventListener(stage.on('cancelled', 2));
      dispatcher.dispatchCustomEvent('ping');
      dispatcher.dispatchCustomEvent('ping');
    }),
  );
  assert.is(stage.ping(), 'a a a');
  assert.is(stage.ping(), 'a kept');
});

for (const [way, silence] of Object.entries({
  removing: ({ dispatcher }, listener) => dispatcher.removeEventListener(listener),
  pausing: ({ dispatcher }, _, node) => dispatcher.pauseEventListenersForTarget(node),
  disabling: (_, listener) => (listener.enabled = false),
  detaching: (_, __, node) => node.removeFromParent(),
})) {
  test(`rule 6: ${way} a later listener silences it for the event in flight`, () => {
    const stage = new Stage();
    const node = stage.root.addChild(new SceneNode());
    const later = stage.on('b', node);
    stage.on('a', -1, () => silence(stage, later, node));
    stage.on('c', 1);
    assert.is(stage.ping(), 'a c');
  });
}

test('rule 7: a nested dispatch sees the new order, and the running one keeps its own', () => {
  const stage = new Stage();
  const low = stage.node('low');
  stage.node('high');
  stage.on(
    'first',
    -1,
    firstTime(() => {
      low.localZOrder = 1;
      stage.dispatcher.dispatchCustomEvent('ping');
    }),
  );
  assert.is(stage.ping(), 'first first low high high low');
});

test('rule 8: stopPropagation ends the event, and dispatching it again starts afresh', () => {
  const stage = new Stage();
  stage.on(
    'a',
    1,
    firstTime((event) => event.stopPropagation()),
  );
  stage.on('b', 2);
  const event = new EventCustom('ping');
  assert.equal([stage.dispatcher.dispatchEvent(event), event.handled, stage.heard()], [true, true, 'a']);
  assert.equal([stage.dispatcher.dispatchEvent(event), event.handled, stage.heard()], [false, false, 'a b']);
});

test('rule 9: when the second of three listeners throws, the third runs and the error is reported once', () => {
  const stage = new Stage();
  stage.on('a');
  stage.on(
    'b',
    1,
    firstTime(() => {
      throw 'boom';
    }),
  );
  stage.on('c');
  stage.dispatcher.dispatchCustomEvent('ping');
  assert.equal(stage.errors.splice(0), ['boom']);
  assert.is(stage.heard(), 'a b c');
  stage.on('d');
  assert.is(stage.ping(), 'a b c d');
});

test('rule 9: without onError, or when onError throws, the error surfaces as an uncaught one', async () => {
  const rethrow = (error) => {
    throw `${error} again`;
  };
  for (const [onError, expected] of [
    [undefined, 'boom'],
    [rethrow, 'boom again'],
  ]) {
    const dispatcher = new EventDispatcher({ onError });
    dispatcher.addCustomEventListener('x', () => {
      throw 'boom';
    });
    assert.equal(await uncaughtErrors(() => dispatcher.dispatchCustomEvent('x')), [expected]);
  }
});

test('rule 9: reportError gets the error where it exists', () => {
  const reported = [];
  const dispatcher = new EventDispatcher();
  dispatcher.addCustomEventListener('x', () => {
    throw 'boom';
  });
  globalThis.reportError = (error) => reported.push(error);
  dispatcher.dispatchCustomEvent('x');
  delete globalThis.reportError;
  assert.equal(reported, ['boom']);
});

test('rule 10: a branching cycle unwinds at once past 200 levels, with one error that names its events', () => {
  const stage = new Stage();
  const { dispatcher } = stage;
  let calls = 0;
  for (const [name, next] of [
    ['tick', 'tock'],
    ['tock', 'tick'],
  ]) {
    dispatcher.addCustomEventListener(name, () => {
      if (++calls > 1000) return;
      dispatcher.dispatchCustomEvent(next);
      dispatcher.dispatchCustomEvent(next);
    });
    dispatcher.addCustomEventListener(name, () => stage.log.push('later'));
  }
  dispatcher.dispatchCustomEvent('tick');
  assert.equal([calls, stage.errors.length], [200, 1]);
  assert.match(stage.errors.pop().message, /(?=.*"tick").*"tock"/);
  stage.on('sound');
  assert.is(stage.ping(), 'sound');
});

test('rule 10: exactly 200 levels are allowed', () => {
  const stage = new Stage();
  stage.on('a', 1, () => stage.log.length < 200 && stage.dispatcher.dispatchCustomEvent('ping'));
  assert.is(stage.ping().split(' ').length, 200);
});

test('rule 10: a cycle that runs through onError ends too', async () => {
  let calls = 0;
  const dispatcher = new EventDispatcher({ onError: () => calls < 5000 && dispatcher.dispatchCustomEvent('failed') });
  dispatcher.addCustomEventListener('failed', () => {
    calls++;
    throw new Error('boom');
  });
  const errors = await uncaughtErrors(() => dispatcher.dispatchCustomEvent('failed'));
  assert.equal([calls, errors.length], [400, 1]);
  assert.match(errors[0].message, '"failed"');
});

test('a callback that removes itself, adds another and dispatches the same name skips and repeats nobody', () => {
  const stage = new Stage();
  const self = stage.on('self', 1, () => {
    stage.dispatcher.removeEventListener(self);
    stage.on('new');
    stage.dispatcher.dispatchCustomEvent('ping');
  });
  stage.on('other');
  assert.is(stage.ping(), 'self other other');
  assert.is(stage.ping(), 'other new');
});

test('after a negative-priority listener removes itself and dispatches, the three groups keep their order', () => {
  const stage = new Stage();
  const self = stage.on('self', -2, () => {
    stage.dispatcher.removeEventListener(self);
    stage.dispatcher.dispatchCustomEvent('ping');
  });
  stage.on('after', 1);
  stage.node('scene');
  stage.on('before', -1);
  assert.is(stage.ping(), 'self before scene after before scene after');
  assert.is(stage.ping(), 'before scene after');
});

test('currentTarget survives passing the event on, and is null afterwards', () => {
  const stage = new Stage();
  const other = new Stage();
  other.node('inner');
  const event = new EventCustom('ping');
  stage.on('outer', stage.root, () => {
    other.dispatcher.dispatchEvent(event);
    assert.is(event.currentTarget, stage.root);
  });
  assert.equal([stage.send(event), other.heard(), event.currentTarget], ['outer', 'inner', null]);
});

test('a runaway chain of input events is named by their type', () => {
  const stage = new Stage();
  const press = () => stage.dispatcher.dispatchEvent(new EventKeyboard('keyPressed', { code: 'KeyA' }));
  stage.add(new EventListenerKeyboard({ onKeyPressed: press }));
  press();
  assert.is(stage.errors.length, 1);
  assert.match(stage.errors[0].message, /^Dispatches of keyPressed nested over 200 deep/);
});

test('a throwing onDispose of a listener that a dispatch removed is reported, and later changes still apply', () => {
  const stage = new Stage();
  const doomed = stage.on('doomed', 2);
  doomed.onDispose = () => {
    throw new Error('teardown');
  };
  doomed.release();
  const swap = () => {
    stage.dispatcher.removeEventListener(doomed);
    stage.on('heir', 3);
  };
  stage.on('first', 1, firstTime(swap));
  stage.dispatcher.dispatchCustomEvent('ping');
  assert.equal(stage.errors.splice(0).map(String), ['Error: teardown']);
  assert.equal([stage.heard(), stage.ping()], ['first', 'first heir']);
});

test.run();
