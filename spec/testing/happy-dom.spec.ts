import { Window } from 'happy-dom';
import { claimSingleInstance } from 'praline-events';
import { completeHappyDom } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Game, happyDomWindow } from './games.js';

function completed() {
  const view = new Window();
  completeHappyDom(view);
  return { view, window: happyDomWindow({}, view) };
}

test('drawing code runs on a context that keeps its properties', () => {
  const { canvas } = completed().window;
  const context = canvas.getContext('2d');
  context.fillStyle = 'red';
  context.globalAlpha *= 0.5;
  context.createLinearGradient(0, 0, 1, 1).addColorStop(0, 'red');
  context.fillRect(0, 0, context.measureText('a').width, 1);
  assert.equal(
    [canvas.getContext('2d').fillStyle, context.globalAlpha, canvas.getContext('webgl')],
    ['red', 0.5, null],
  );
});

test('fullscreen and pointer lock are granted, in that window only, and end with it', async () => {
  const [{ window }, other] = [completed(), completed()];
  await window.setFullscreen(true);
  await window.setPointerLock(true);
  assert.equal(
    [window.isFullscreen, window.isPointerLocked, other.view.document.fullscreenElement],
    [true, true, null],
  );
  const { ownerDocument } = window.canvas;
  window.dispose();
  assert.equal([ownerDocument.fullscreenElement, ownerDocument.pointerLockElement], [null, null]);
});

test('a game can claim its single instance where happy-dom is the global environment', async () => {
  const before = Object.getOwnPropertyDescriptor(globalThis, 'navigator');
  Object.defineProperty(globalThis, 'navigator', { value: completed().view.navigator, configurable: true });
  try {
    const claim = await claimSingleInstance('game');
    assert.is(await claimSingleInstance('game'), null);
    await claim.release();
    await (await claimSingleInstance('game')).release();
  } finally {
    delete globalThis.navigator;
    if (before) Object.defineProperty(globalThis, 'navigator', before);
  }
});

test('keys go to whatever has the focus, as they do in a browser', () => {
  const view = new Window();
  const game = new Game(happyDomWindow({}, view));
  game.app.pushLayer(game.spy('', /keyTyped/));
  const field = view.document.body.appendChild(view.document.createElement('input'));
  field.focus();
  game.player.type('hi');
  game.player.tap({ x: 1, y: 1 });
  game.player.type('x');
  assert.equal([field.value, game.log], ['hi', ['keyTyped "x"']]);
});

test.run();
