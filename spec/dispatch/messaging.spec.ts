import { EventCustom, EventDispatcher } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Stage } from '../support/stage.js';

function setUp(action) {
  const stage = new Stage();
  const { dispatcher } = stage;
  dispatcher.addCustomEventListener('n', ({ userData }) => {
    stage.log.push(userData);
    if (userData === 1) action(dispatcher);
  });
  dispatcher.queueCustomEvent('n', 1);
  dispatcher.queueEvent(new EventCustom('n', 2));
  const flush = () => {
    dispatcher.flushQueue();
    return stage.heard();
  };
  return { stage, dispatcher, flush };
}

const failureOf = (promise) =>
  promise.then(
    () => 'it resolved',
    (error) => error,
  );

test('queued events go out in order at a flush, and what is queued during one waits for the next', () => {
  const { stage, flush } = setUp((dispatcher) => {
    dispatcher.queueCustomEvent('n', 3);
    dispatcher.flushQueue();
  });
  assert.equal([stage.heard(), flush(), flush(), flush()], ['', '1 2', '3', '']);
});

test('a disabled dispatcher keeps its queue in order', () => {
  const { dispatcher, flush } = setUp(() => {
    dispatcher.queueCustomEvent('n', 3);
    dispatcher.enabled = false;
  });
  assert.equal([flush(), flush()], ['1', '']);
  dispatcher.enabled = true;
  assert.is(flush(), '2 3');
});

test('a listener that throws loses no queued event', () => {
  const { stage, dispatcher } = setUp(() => {
    throw 'boom';
  });
  dispatcher.flushQueue();
  assert.equal([stage.errors, stage.log], [['boom'], [1, 2]]);
});

test('a flush from inside a runaway chain loses no queued event', () => {
  const { stage, dispatcher, flush } = setUp(() => undefined);
  dispatcher.addCustomEventListener('loop', () => {
    dispatcher.dispatchCustomEvent('loop');
    dispatcher.flushQueue();
  });
  dispatcher.dispatchCustomEvent('loop');
  assert.is(stage.errors.splice(0).length, 1);
  assert.is(flush(), '1 2');
});

test('waitForCustomEvent resolves with the next event of its name, and leaves no listener', async () => {
  const dispatcher = new EventDispatcher();
  const wait = dispatcher.waitForCustomEvent('score');
  dispatcher.dispatchCustomEvent('other', 0);
  dispatcher.dispatchCustomEvent('score', 1);
  dispatcher.dispatchCustomEvent('score', 2);
  assert.equal([(await wait).userData, dispatcher.hasEventListener('score')], [1, false]);
});

test('a wait rejects with the reason of its signal, whether that aborts before or after', async () => {
  const dispatcher = new EventDispatcher();
  const controller = new AbortController();
  const wait = () => failureOf(dispatcher.waitForCustomEvent('x', { signal: controller.signal }));
  const early = wait();
  controller.abort('bored');
  assert.equal([await early, await wait(), dispatcher.hasEventListener('x')], ['bored', 'bored', false]);
});

test('a wait rejects when its dispatcher is disposed', async () => {
  const dispatcher = new EventDispatcher();
  const wait = failureOf(dispatcher.waitForCustomEvent('x'));
  dispatcher.dispose();
  assert.match(String(await wait), /wait for "x" ended/);
});

test.run();
