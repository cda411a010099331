import {
  Application,
  DispatcherLayer,
  EventDispatcher,
  EventKeyboard,
  EventListenerKeyboard,
  Layer,
} from 'praline-events';
import {
  EventListenerPointer,
  EventListenerTouchAllAtOnce,
  EventListenerTouchOneByOne,
  SceneNode,
} from 'praline-events';
import { HeadlessWindow } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { touchEvent, uncaughtErrors } from '../support/stage.js';

const rejects = (name) => async () => {
  await null;
  throw name;
};

test("a rejection from any kind of listener reaches the dispatcher's onError once, however often a message was sent before", async () => {
  const errors = [];
  const dispatcher = new EventDispatcher({ onError: (error) => errors.push(error) });
  const node = new SceneNode({ width: 9, height: 9 });
  dispatcher.runScene(node);
  dispatcher.addCustomEventListener('ping', rejects('message'));
  node.addListener(new EventListenerKeyboard({ onKeyPressed: rejects('key') }));
  node.addListener(new EventListenerTouchOneByOne({ onTouchBegan: rejects('began'), onTouchEnded: rejects('ended') }));
  node.addListener(
    new EventListenerPointer({ onClick: rejects('click'), recognizers: [() => ({ released: rejects('gesture') })] }),
  );
  node.addListener(new EventListenerTouchAllAtOnce({ onTouchesBegan: rejects('all') }));
  const uncaught = await uncaughtErrors(() => {
    for (let count = 0; count < 5; count++) dispatcher.dispatchCustomEvent('ping');
    dispatcher.dispatchEvent(new EventKeyboard('keyPressed', { code: 'KeyA' }));
    for (const phase of ['Began', 'Ended']) dispatcher.dispatchEvent(touchEvent(phase, [0, 5, 5]));
    dispatcher.dispatchEvent(touchEvent('Began', [1, 50, 50]));
  });
  assert.equal(uncaught, []);
  assert.equal(errors, [...Array(5).fill('message'), 'key', 'began', 'ended', 'gesture', 'click', 'began', 'all']);
});

test("a rejection from any hook of a layer or a frame reaches the application's onError once", async () => {
  const errors = [];
  const frameHooks = { onFrameBegin: rejects('onFrameBegin'), onFrameEnd: rejects('onFrameEnd') };
  const app = new Application({ window: new HeadlessWindow(), onError: (error) => errors.push(error), ...frameHooks });
  const layer = new Layer();
  for (const hook of ['onAttach', 'onUpdate', 'onRender', 'onDetach']) layer[hook] = rejects(hook);
  layer.onEvent = (event) => event.type === 'appTick' && rejects('onEvent')();
  const uncaught = await uncaughtErrors(() => {
    app.pushLayer(layer);
    app.pushLayer(new DispatcherLayer(new EventDispatcher()));
    app.step(0);
    app.close();
  });
  assert.equal(uncaught, []);
  assert.equal(errors, ['onAttach', 'onFrameBegin', 'onEvent', 'onUpdate', 'onRender', 'onFrameEnd', 'onDetach']);
});

test("a rejection from a handler of event.route reaches the application's onError once", async () => {
  const errors = [];
  const app = new Application({ window: new HeadlessWindow(), onError: (error) => errors.push(error) });
  app.pushLayer(new Layer()).onEvent = (event) => event.route('keyPressed', rejects('route'));
  const key = new EventKeyboard('keyPressed', { code: 'KeyA' });
  assert.equal(await uncaughtErrors(() => app.onEvent(key)), []);
  assert.equal(errors, ['route']);
});

test.run();
