import {
  EventCustom,
  EventDispatcher,
  EventKeyboard,
  EventListenerKeyboard,
  EventListenerPointer,
  EventMouse,
  EventTouch,
  SceneNode,
} from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Stage } from '../support/stage.js';

test('onError can be wrapped after construction', () => {
  const stage = new Stage();
  const { dispatcher } = stage;
  const inner = dispatcher.onError;
  dispatcher.onError = (error) => inner(`wrapped ${error}`);
  dispatcher.addCustomEventListener('ping', () => {
    throw new Error('broken');
  });
  dispatcher.dispatchCustomEvent('ping');
  assert.equal(stage.errors, ['wrapped Error: broken']);
});

test('the queue takes any kind of event, and starts one that was stopped afresh', () => {
  const dispatcher = new EventDispatcher();
  const heard = [];
  dispatcher.addEventListenerWithFixedPriority(
    new EventListenerKeyboard({ onKeyPressed: ({ code }) => heard.push(code) }),
    1,
  );
  dispatcher.addCustomEventListener('ping', ({ userData }) => heard.push(userData));
  const stopped = new EventCustom('ping', 'again');
  stopped.stopPropagation();
  dispatcher.queueEvent(new EventKeyboard('keyPressed', { code: 'KeyA' }));
  dispatcher.queueEvent(stopped);
  dispatcher.flushQueue();
  assert.equal([heard, stopped.handled], [['KeyA', 'again'], false]);
});

test('a dispatcher with no layer shows its cursor through its feedback', () => {
  const dispatcher = new EventDispatcher();
  const cursors = [];
  const entered = [];
  dispatcher.feedback = { setHoverCursor: (cursor) => cursors.push(cursor), announce() {} };
  dispatcher.runScene(new SceneNode({ name: 'link', width: 10, height: 10 }));
  const listener = new EventListenerPointer({
    cursor: 'pointer',
    onPointerEnter: (event) => entered.push(String(event)),
  });
  dispatcher.addEventListenerWithSceneGraphPriority(listener, dispatcher.scene);
  for (const x of [5, 50]) dispatcher.dispatchEvent(new EventMouse('mouseMoved', { x, y: 5 }));
  assert.equal([cursors, entered], [['pointer', null], ['pointerEnter (5, 5) on SceneNode "link"']]);
});

test('a touch event needs a finger', () => {
  assert.throws(() => new EventTouch('touchBegan', []), /at least one TouchPoint/);
});

test.run();
