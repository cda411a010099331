import {
  EventAcceleration,
  EventApp,
  EventController,
  EventKeyboard,
  EventListenerAcceleration,
  EventListenerApp,
  EventListenerController,
  EventListenerKeyboard,
  EventListenerMouse,
  EventListenerTouchAllAtOnce,
  EventListenerTouchOneByOne,
  EventListenerWindow,
  EventMouse,
  EventText,
  EventWindow,
} from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Stage, touchEvent } from '../support/stage.js';

const KINDS = [
  [
    EventListenerKeyboard,
    {
      onKeyPressed: new EventKeyboard('keyPressed', { code: 'KeyA' }),
      onKeyReleased: new EventKeyboard('keyReleased', { code: 'KeyA' }),
      onKeyTyped: new EventText('a'),
      onTextComposing: new EventText('a', { composing: true }),
    },
  ],
  [
    EventListenerMouse,
    {
      onMouseDown: new EventMouse('mouseButtonPressed'),
      onMouseMove: new EventMouse('mouseMoved'),
      onMouseUp: new EventMouse('mouseButtonReleased'),
      onMouseScroll: new EventMouse('mouseScrolled'),
      onMouseLeave: new EventMouse('mouseLeft'),
    },
  ],
  [
    EventListenerTouchOneByOne,
    {
      onTouchBegan: touchEvent('Began', 1),
      onTouchMoved: touchEvent('Moved', 1),
      onTouchEnded: touchEvent('Ended', 1),
    },
  ],
  [
    EventListenerTouchAllAtOnce,
    { onTouchesBegan: touchEvent('Began', 1), onTouchesCancelled: touchEvent('Cancelled', 1) },
  ],
  [
    EventListenerWindow,
    {
      onWindowClose: new EventWindow('windowClose'),
      onWindowResize: new EventWindow('windowResize'),
      onWindowFocus: new EventWindow('windowFocus'),
      onWindowLostFocus: new EventWindow('windowLostFocus'),
      onWindowMoved: new EventWindow('windowMoved'),
    },
  ],
  [
    EventListenerApp,
    {
      onAppTick: new EventApp('appTick'),
      onAppUpdate: new EventApp('appUpdate'),
      onAppRender: new EventApp('appRender'),
    },
  ],
  [
    EventListenerController,
    {
      onConnected: new EventController('controllerConnected'),
      onButtonPressed: new EventController('controllerButtonPressed', { button: 'south' }),
      onButtonReleased: new EventController('controllerButtonReleased', { button: 'south' }),
      onAxisMoved: new EventController('controllerAxisMoved', { axis: 'leftX' }),
      onDisconnected: new EventController('controllerDisconnected'),
    },
  ],
];

for (const [Kind, events] of KINDS) {
  test(`a clone of an ${Kind.name} calls the callback of each event type, as its own method`, () => {
    const stage = new Stage();
    const original = new Kind();
    assert.is(original.checkAvailable(), false);
    for (const [name, event] of Object.entries(events)) {
      original[name] = function (...values) {
        assert.is(this, clone);
        assert.is(values.at(-1), event);
        stage.log.push(name);
        return true;
      };
    }
    const clone = stage.add(original.clone());
    assert.is(stage.dispatcher.hasEventListener(original.listenerID), true);
    for (const [name, event] of Object.entries(events)) assert.is(stage.send(event), name);
  });
}

test('clones of acceleration and custom listeners hear what the originals do', () => {
  const stage = new Stage();
  stage.add(stage.add(new EventListenerAcceleration(({ z }) => stage.log.push(z))).clone());
  stage.add(stage.on('a').clone());
  assert.equal([stage.send(new EventAcceleration({ x: 0, y: 0, z: 9 })), stage.ping()], ['9 9', 'a a']);
});

test('a clone keeps the settings, and is enabled, unregistered and counted on its own', () => {
  const original = new Stage().oneByOne('a', 1, { swallow: true });
  original.enabled = false;
  const { swallowTouches, enabled, isRegistered, referenceCount } = original.clone();
  assert.equal([swallowTouches, enabled, isRegistered, referenceCount], [true, true, false, 1]);
});

test('a disabled listener keeps its place', () => {
  const stage = new Stage();
  const a = stage.on('a');
  stage.on('b');
  a.enabled = false;
  assert.is(stage.ping(), 'b');
  a.enabled = true;
  assert.is(stage.ping(), 'a b');
});

test('a misspelt callback, or one that is not a function, is refused', () => {
  assert.throws(
    () => new EventListenerMouse({ onMousedown: () => undefined }),
    /"onMousedown". Pass one of onMouseDown/,
  );
  assert.throws(() => new EventListenerMouse({ onMouseDown: 1 }), /Pass a function/);
});

test.run();
