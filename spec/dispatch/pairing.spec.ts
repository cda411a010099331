import { EventController, EventKeyboard, EventListenerController, EventListenerKeyboard } from 'praline-events';
import { EventListenerMouse, EventMouse, SceneNode } from 'praline-events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Stage } from '../support/stage.js';

const DEVICES = {
  key: {
    listen: (down, up) => new EventListenerKeyboard({ onKeyPressed: down, onKeyReleased: up }),
    event: (down) => new EventKeyboard(down ? 'keyPressed' : 'keyReleased', { code: 'KeyA' }),
  },
  'mouse button': {
    listen: (down, up) => new EventListenerMouse({ onMouseDown: down, onMouseUp: up }),
    event: (down) => new EventMouse(down ? 'mouseButtonPressed' : 'mouseButtonReleased'),
  },
  'pad button': {
    listen: (down, up) => new EventListenerController({ onButtonPressed: down, onButtonReleased: up }),
    event: (down) =>
      new EventController(`controllerButton${down ? 'Pressed' : 'Released'}`, { button: 'west', pad: 1 }),
  },
  stick: {
    listen: (down, up) => new EventListenerController({ onAxisMoved: (event) => (event.value ? down : up)(event) }),
    event: (down) => new EventController('controllerAxisMoved', { axis: 'leftX', value: Number(down) }),
  },
};

/** Each way to silence a listener, which returns the way back. */
const SILENCERS = [
  ({ dispatcher }, node) => (
    dispatcher.pauseEventListenersForTarget(node),
    () => dispatcher.resumeEventListenersForTarget(node)
  ),
  (_, node, listener) => ((listener.enabled = false), () => (listener.enabled = true)),
  (stage, node, listener) => (stage.dispatcher.removeEventListener(listener), () => stage.add(listener, node)),
  ({ root }, node) => (node.removeFromParent(), () => root.addChild(node)),
  ({ dispatcher }) => ((dispatcher.enabled = false), () => (dispatcher.enabled = true)),
];

for (const [name, device] of Object.entries(DEVICES)) {
  const listenerOn = (stage, label, { down, up } = {}) =>
    device.listen(
      (event) => (stage.log.push(`${label}:down`), down?.(event)),
      (event) => (stage.log.push(`${label}:${event.synthetic ? 'synthetic' : 'up'}`), up?.(event)),
    );

  test(`a listener that is silenced while a ${name} is held gets one synthetic release, even if it is back for the real one`, () => {
    for (const silence of SILENCERS) {
      const stage = new Stage();
      const node = stage.root.addChild(new SceneNode());
      const listener = stage.add(listenerOn(stage, 'a'), node);
      assert.is(stage.send(device.event(true)), 'a:down');
      const restore = silence(stage, node, listener);
      assert.is(stage.heard(), 'a:synthetic');
      restore();
      assert.is(stage.send(device.event(false)), '');
      assert.equal(
        [true, false].map((down) => stage.send(device.event(down))),
        ['a:down', 'a:up'],
      );
    }
  });

  test(`the release of a ${name} reaches all who saw its press, and none from whom the press was hidden`, () => {
    const stage = new Stage();
    const stop = (event) => event.stopPropagation();
    stage.add(listenerOn(stage, 'first', { up: stop }), 1);
    stage.add(listenerOn(stage, 'second', { down: stop }), 2);
    stage.add(listenerOn(stage, 'third'), 3);
    assert.is(stage.send(device.event(true)), 'first:down second:down');
    assert.is(stage.send(device.event(false)), 'first:up second:synthetic');
  });

  test(`a listener that is added to wait for the release of a ${name} hears it, and a once listener is called once`, () => {
    const stage = new Stage();
    stage.add(listenerOn(stage, 'once', { down: () => stage.add(listenerOn(stage, 'waiter')) }), 1, { once: true });
    assert.equal(
      [true, false].map((down) => stage.send(device.event(down))),
      ['once:down', 'waiter:up'],
    );
  });
}

test.run();
