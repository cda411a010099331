import {
  EventAcceleration,
  EventApp,
  EventCategory,
  EventController,
  EventCustom,
  EventKeyboard,
  EventMouse,
  EventText,
  EventTouch,
  EventWindow,
  GameEvent,
  TouchPoint,
} from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Stage, touchEvent } from '../support/stage.js';

test('route calls the handler only for its type, marks the event on true, and never unmarks it', () => {
  const event = new EventKeyboard('keyPressed', { code: 'KeyA' });
  assert.equal([event.route('keyReleased', assert.unreachable), event.handled], [false, false]);
  assert.equal([event.route('keyPressed', () => 'truthy'), event.handled], [true, false]);
  assert.equal([event.route('keyPressed', (routed) => routed === event), event.handled], [true, true]);
  assert.equal([event.route('keyPressed', () => false), event.handled], [true, true]);
  assert.throws(() => (event.handled = false), /only a getter/);
});

for (const [event, text, categories] of [
  [new EventCustom('score'), 'custom "score"', 'Custom'],
  [touchEvent('Began', [1, 2, 3]), 'touchBegan #1 (2, 3)', 'Input Touch'],
  [new EventKeyboard('keyPressed', { code: 'KeyA', repeat: true }), 'keyPressed KeyA (repeat)', 'Input Keyboard'],
  [new EventText('é'), 'keyTyped "é"', 'Input Keyboard'],
  [new EventMouse('mouseButtonPressed', { x: 1, y: 2 }), 'mouseButtonPressed left (1, 2)', 'Input Mouse MouseButton'],
  [new EventMouse('mouseScrolled', { deltaY: 9 }), 'mouseScrolled (0, 0) by (0, 9)', 'Input Mouse'],
  [new EventAcceleration({ x: 1, y: 2, z: 3 }), 'acceleration (1, 2, 3)', 'Input'],
  [
    new EventController('controllerButtonPressed', { button: 'south' }),
    'controllerButtonPressed pad 0 south',
    'Input Controller',
  ],
  [new EventWindow('windowResize', { width: 4, height: 3 }), 'windowResize 4x3', 'Application'],
  [new EventApp('appTick'), 'appTick', 'Application'],
]) {
  test(`${text} is a GameEvent that describes itself, in the categories ${categories}`, () => {
    assert.instance(event, GameEvent);
    assert.is(String(event), text);
    assert.is(
      Object.keys(EventCategory)
        .filter((name) => event.isInCategory(EventCategory[name]))
        .join(' '),
      categories,
    );
  });
}

test('an event with a wrong type or field is refused, with what to pass', () => {
  assert.throws(() => new EventMouse('mousedown'), /one of mouseButtonPressed/);
  assert.throws(() => new EventMouse('mouseButtonPressed', { button: 0 }), /one of left/);
  assert.throws(() => new EventKeyboard('keyPressed', { code: 65 }), /KeyboardEvent.code/);
  assert.throws(() => new EventTouch('touchBegan', []), /at least one TouchPoint/);
  assert.throws(() => new TouchPoint(1, NaN, 0), /x is NaN/);
});

test('a callback may keep its event: a later dispatch does not reuse it', () => {
  const stage = new Stage();
  const kept = [];
  stage.on('a', 1, (event) => kept.push(event));
  for (const data of [1, 2]) stage.dispatcher.dispatchCustomEvent('ping', data);
  assert.equal(
    kept.map(({ userData }) => userData),
    [1, 2],
  );
});

test('a pad event without its button or axis is refused', () => {
  assert.throws(() => new EventController('controllerButtonPressed', {}), /button is null. Pass one of/);
  assert.throws(() => new EventController('controllerAxisMoved', {}), /axis is null. Pass one of/);
});

test('a touch that has not been dispatched knows of no fingers that are down', () => {
  assert.equal(touchEvent('Began', 0).allTouches, []);
});

test.run();
