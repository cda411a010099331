import { Window } from 'happy-dom';
import { CanvasWindow, claimSingleInstance } from 'praline-events';
import { completeHappyDom } from 'praline-events/testing';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { happyGame } from './happy-game.js';

test('with happy-dom as the global document, a JSON description makes a canvas, which dispose removes', () => {
  const { document } = new Window({ settings: { errorCapture: 'disabled' } });
  globalThis.document = document;
  try {
    const win = new CanvasWindow(JSON.parse('{ "title": "Nuts", "width": 64, "height": 48, "left": 3, "top": 4 }'));
    const { canvas } = win;
    assert.equal([document.title, win.width, canvas.height, canvas.style.top], ['Nuts', 64, 48, '4px']);
    assert.ok(canvas.parentNode === document.body);
    win.dispose();
    assert.is(document.body.innerHTML, '');
  } finally {
    delete globalThis.document;
  }
});

test('a bad description is refused by name, and the page is left alone', () => {
  const { document } = new Window();
  const canvas = document.body.appendChild(document.createElement('canvas'));
  for (const [options, message] of [
    [{ widht: 3 }, /"widht".*width/],
    [{ width: '800', height: 600 }, /width is "800"/],
    [{ width: 800 }, /height is missing/],
    [{ width: 0, height: 1 }, /width is 0/],
    [{ title: 5 }, /title is 5/],
    [{ left: null }, /left is null/],
    [{ deadZone: 1 }, /deadZone is 1/],
    [{ sizedBy: 'three' }, /sizedBy is "three".*renderer/],
    [{ maxPixelRatio: 0 }, /maxPixelRatio is 0/],
    [{ sizedBy: 'renderer', maxPixelRatio: 2 }, /renderer's pixel ratio/],
    [{ canvas: null }, /canvas is null/],
    [{ canvas: '#game' }, /canvas is "#game"/],
    [{ on: { keyDown() {} } }, /"keyDown"/],
    [{ on: { keyTyped: 'log' } }, /on.keyTyped is "log"/],
  ])
    assert.throws(() => new CanvasWindow({ canvas, ...options }), message);
  for (const json of ['null', '[]', '"x"']) assert.throws(() => new CanvasWindow(JSON.parse(json)), /an object/);
  assert.is(document.body.innerHTML, '<canvas></canvas>');
});

test('a callback that is no function is refused at the call', async () => {
  assert.throws(() => happyGame().win.setEventCallback('log'), /callback is "log"/);
  assert.match(await claimSingleInstance('game', 5).catch(String), 'onActivate is 5');
});

test('without a page, the error says what to pass', () => {
  assert.throws(() => new CanvasWindow(), /no page. Pass a canvas/);
});

test('with no size and no layout, the size is that of the canvas', () => {
  const { win } = happyGame();
  assert.equal([win.width, win.height, win.pixelRatio], [300, 150, 1]);
});

test('setSize and setPosition report changes only, and refuse bad values', () => {
  const { win, heard } = happyGame({ width: 10, height: 10 });
  for (let twice = 0; twice < 2; twice++) {
    win.setSize(20, 30);
    win.setPosition(1, 2);
  }
  assert.throws(() => win.setSize(NaN, 1), /width is NaN/);
  assert.throws(() => win.setPosition(1, Infinity), /top is Infinity/);
  assert.equal(heard(), ['windowResize 20x30', 'windowMoved (1, 2)']);
});

test("a node's cursor wins over the game's until it is null", () => {
  const { win, canvas } = happyGame();
  win.setHoverCursor('pointer');
  win.setCursor('crosshair');
  assert.is(canvas.style.cursor, 'pointer');
  win.setHoverCursor(null);
  assert.is(canvas.style.cursor, 'crosshair');
  win.setCursor(null);
  assert.is(canvas.style.cursor, '');
});

test('fullscreen, pointer lock and a single instance reject with the cause where they are missing', async () => {
  const { win } = happyGame();
  assert.match(await win.setFullscreen(true).catch(String), 'Fullscreen is not available');
  assert.match(await win.setPointerLock(true).catch(String), 'Pointer lock is not available');
  // Newer versions of Node have Web Locks.
  Object.defineProperty(globalThis, 'navigator', { value: new Window().navigator, configurable: true });
  assert.match(await claimSingleInstance('game').catch(String), 'Web Locks are missing');
});

test('a refusal of fullscreen says that a finger must lift first', async () => {
  const { win, view } = happyGame();
  completeHappyDom(view);
  view.document.body.requestFullscreen = () => Promise.reject(new TypeError('Permissions check failed'));
  assert.match(await win.setFullscreen(true).catch(String), /refused.*touchEnded/);
});

test('a browser that answers a pointer lock request only with events is understood', async () => {
  const { win, canvas, view, fire } = happyGame();
  canvas.requestPointerLock = () => undefined;
  const refused = win.setPointerLock(true).catch(String);
  fire(view.document, 'pointerlockerror');
  assert.match(await refused, 'refused');
  const granted = win.setPointerLock(true).then(() => 'locked');
  fire(view.document, 'pointerlockchange');
  assert.is(await granted, 'locked');
});

test('a motion request answers unsupported, denied or granted, and only then do readings arrive', async () => {
  const { win, view, fire, heard } = happyGame();
  const shake = (x) => fire(view, 'devicemotion', { accelerationIncludingGravity: { x, y: x, z: x } });
  const answers = [];
  for (const requestPermission of [null, async () => 'denied', () => Promise.reject(new Error('No gesture'))]) {
    view.DeviceMotionEvent = requestPermission && { requestPermission };
    answers.push(await win.requestMotion());
  }
  shake(1);
  view.DeviceMotionEvent = { requestPermission: async () => 'granted' };
  answers.push(await win.requestMotion(), await win.requestMotion());
  shake(null);
  shake(2);
  assert.equal(answers, ['unsupported', 'denied', 'denied', 'granted', 'granted']);
  assert.equal(heard(), ['acceleration (2, 2, 2)']);
});

test('a frame comes once with its time in seconds, unless it is withdrawn', async () => {
  const { win, view } = happyGame();
  let withdrawnCalls = 0;
  const before = view.performance.now() / 1000;
  win.requestFrame(() => withdrawnCalls++)();
  const time = await new Promise((resolve) => win.requestFrame(resolve));
  assert.ok(time >= before && time <= view.performance.now() / 1000);
  assert.is(withdrawnCalls, 0);
});

test('one coordinate of a position is enough, and a fixed canvas stays fixed', () => {
  const place = ({ style }) => [style.position, style.left, style.top];
  assert.equal(place(happyGame({ left: 5 }).canvas), ['absolute', '5px', '0px']);
  assert.equal(place(happyGame({ top: 7 }).canvas), ['absolute', '0px', '7px']);
  const { canvas, win } = happyGame();
  canvas.style.position = 'fixed';
  win.setPosition(1, 2);
  assert.equal(place(canvas), ['fixed', '1px', '2px']);
});

test('a disposed window announces nothing and gives no frame', async () => {
  const { view, win } = happyGame();
  let frames = 0;
  win.dispose();
  win.announce('Too late');
  win.requestFrame(() => frames++);
  await new Promise((resolve) => view.requestAnimationFrame(resolve));
  assert.equal([view.document.querySelector('[aria-live]'), frames], [null, 0]);
});

test('an adopted canvas gets its own attributes back', () => {
  const { document } = new Window();
  document.body.innerHTML = '<div><canvas width="12" height="34"></canvas></div>';
  const canvas = document.querySelector('canvas');
  const win = new CanvasWindow({ canvas });
  win.setSize(400, 300);
  assert.is(canvas.width, 400);
  win.dispose();
  assert.equal([canvas.getAttribute('width'), canvas.getAttribute('height')], ['12', '34']);
});

test('a canvas at the top of a shadow tree takes its host to fullscreen, once however often it asks', async () => {
  const view = new Window();
  completeHappyDom(view);
  const host = view.document.body.appendChild(view.document.createElement('div'));
  const canvas = host.attachShadow({ mode: 'open' }).appendChild(view.document.createElement('canvas'));
  const win = new CanvasWindow({ canvas });
  await Promise.all([win.setFullscreen(true), win.setFullscreen(true)]);
  assert.is(view.document.fullscreenElement, host);
  assert.is(canvas.getAnimations().length, 1);
});

test.run();
