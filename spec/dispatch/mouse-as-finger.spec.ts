import { EventListenerMouse, EventMouse } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Stage } from '../support/stage.js';

function setUp(options) {
  const stage = new Stage();
  const log = (event) => stage.log.push(event.type);
  stage.add(new EventListenerMouse({ onMouseDown: log, onMouseMove: log, onMouseUp: log }), -1);
  const listener = stage.oneByOne('finger', 1, options);
  return { stage, listener, mouse: (type, init?) => stage.send(new EventMouse(type, init)) };
}

test('the left button is offered as a finger first, and moves are a finger only while it is down', () => {
  const { mouse } = setUp({});
  assert.is(mouse('mouseMoved'), 'mouseMoved');
  assert.is(mouse('mouseButtonPressed'), 'finger:Began-1 mouseButtonPressed');
  assert.is(mouse('mouseMoved'), 'finger:Moved-1 mouseMoved');
  assert.is(mouse('mouseButtonReleased'), 'finger:Ended-1 mouseButtonReleased');
  assert.is(mouse('mouseMoved'), 'mouseMoved');
});

test('a swallowed left button is consumed, and mouse listeners hear neither its press nor its release', () => {
  const { stage, listener, mouse } = setUp({ swallow: true });
  assert.is(stage.dispatcher.dispatchEvent(new EventMouse('mouseButtonPressed')), true);
  assert.is(stage.heard(), 'finger:Began-1');
  assert.is(mouse('mouseMoved'), 'finger:Moved-1');
  listener.dispose();
  assert.is(mouse('mouseButtonReleased'), 'finger:Cancelled-1');
});

test('a mouse listener that heard the press hears the release, even if the finger is consumed by then', () => {
  const { mouse } = setUp({ Ended: (_, event) => event.stopPropagation() });
  mouse('mouseButtonPressed');
  assert.is(mouse('mouseButtonReleased'), 'finger:Ended-1 mouseButtonReleased');
});

test('other buttons are no finger, and a release that the player did not make is a cancel', () => {
  const { mouse } = setUp({});
  mouse('mouseButtonPressed');
  assert.is(mouse('mouseButtonPressed', { button: 'right' }), 'mouseButtonPressed');
  assert.is(mouse('mouseButtonReleased', { button: 'right' }), 'mouseButtonReleased');
  assert.is(mouse('mouseButtonReleased', { synthetic: true }), 'finger:Cancelled-1 mouseButtonReleased');
});

test('a real finger makes no mouse event', () => {
  assert.is(setUp({}).stage.touch('Began', 1), 'finger:Began1');
});

test.run();
