import { EventDispatcher, EventListenerKeyboard, Layer } from 'praline-events';
import * as assert from 'uvu/assert';
import { Game, happyDomWindow, onBothWindows } from './games.js';
import { test as once } from 'uvu';

const test = onBothWindows('Errors under a driver');

const fail = (message) => () => {
  throw new Error(message);
};

test('a failed assertion in a listener fails the verb, with that very error, and nothing stays held', (create) => {
  const game = new Game(create());
  game.scene().button('button', {}, undefined, { onPointerDown: () => assert.is(1, 2) });
  let thrown;
  try {
    game.player.tap('button');
  } catch (error) {
    thrown = error;
  }
  assert.equal([thrown instanceof assert.Assertion, thrown.actual], [true, 1]);
  assert.equal([game.log, game.app.input.touches], [['button'], []]);
  game.player.step();
});

test("a game's own error handlers run, and cannot hide an error", (create) => {
  const handled = [];
  const onError = (error) => handled.push(error.message);
  const game = new Game(create(), { onError });
  const bus = new EventDispatcher({ onError });
  bus.addCustomEventListener('save', fail('bus'));
  game.scene().listen(new EventListenerKeyboard({ onKeyPressed: () => bus.dispatchCustomEvent('save') }));
  assert.throws(() => game.player.press('F2'), /^bus/);
  game.app.pushLayer(new Layer()).onRender = fail('layer');
  assert.throws(() => game.player.step(100), /^layer/);
  assert.equal(handled, ['bus', 'layer']);
});

test("an error in a window's handler fails the verb, and several errors are all kept", (create) => {
  const { player } = new Game(create({ on: { keyPressed: fail('down'), keyReleased: fail('up') } }));
  assert.throws(
    () => player.press('F2'),
    (error) => /first is: Error: down/.test(error.message) && error.errors.join() === 'Error: down,Error: up',
  );
});

test('after a verb, errors go where they went before', (create) => {
  const errors = [];
  const game = new Game(create());
  const { dispatcher } = game.scene('world', { onError: (error) => errors.push(error.message) });
  dispatcher.addCustomEventListener('ping', fail('later'));
  const before = Object.getOwnPropertyDescriptor(globalThis, 'reportError');
  assert.throws(() => game.player.tap('missing'), /No node/);
  dispatcher.dispatchCustomEvent('ping');
  game.player.step();
  assert.equal([errors, Object.getOwnPropertyDescriptor(globalThis, 'reportError')], [['later'], before]);
});

once("an error in the page's own DOM listener fails the verb, though happy-dom catches it", () => {
  const { window, player } = new Game(happyDomWindow());
  window.canvas.addEventListener('pointerup', fail('page'));
  assert.throws(() => player.tap({ x: 1, y: 1 }), /^page/);
});

test.run();
once.run();
