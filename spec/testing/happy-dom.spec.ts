import { Window } from 'happy-dom';
import { JSDOM } from 'jsdom';
import { claimSingleInstance, EventMouse } from 'praline-events';
import { completeHappyDom, HeadlessWindow } from 'praline-events/testing';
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

test('a completed jsdom draws and grants fullscreen', async () => {
  const view = new JSDOM().window;
  completeHappyDom(view);
  const window = happyDomWindow({}, view);
  window.canvas.getContext('2d').fillRect(0, 0, 1, 1);
  await window.setFullscreen(true);
  assert.ok(window.isFullscreen);
  window.dispose();
  assert.is(view.document.body.innerHTML, '<canvas></canvas>');
});

test('mouse events say when the pointer is locked, and carry their movement', async () => {
  for (const window of [completed().window, new HeadlessWindow()]) {
    const game = new Game(window);
    const seen = [];
    game.app.pushLayer(game.spy('', /mouseMoved/, ({ locked, movementX }) => seen.push([locked, movementX])));
    game.player.hover({ x: 1, y: 1 });
    await window.setPointerLock(true);
    game.player.hover({ x: 6, y: 1 });
    assert.equal(seen.splice(0), [
      [false, 0],
      [true, 5],
    ]);
    if (!(window instanceof HeadlessWindow)) continue;
    window.send(new EventMouse('mouseMoved', { movementX: 2 }));
    assert.equal(seen, [[true, 2]]);
  }
});

test("what a window's async callback or handler rejects with is reported once, and fails the driver's next verb", async () => {
  const window = happyDomWindow({ on: { keyPressed: () => Promise.reject(new Error('No save')) } });
  const { player } = new Game(window);
  const uncaught = [];
  const keep = (error) => uncaught.push(error.message);
  process.on('uncaughtException', keep);
  player.press('F2');
  await new Promise((resolve) => setTimeout(resolve));
  process.off('uncaughtException', keep);
  assert.throws(() => player.step(), /No save/);
  player.step();
  assert.equal(uncaught, ['No save']);
});

test.run();
