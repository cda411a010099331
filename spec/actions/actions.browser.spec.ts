import * as assert from 'uvu/assert';
import { chord } from '../canvas/game-page.js';
import { browserSuite, EVERY_BROWSER, frames } from '../support/browser.js';

const test = browserSuite('Actions on a page', EVERY_BROWSER);

function startGame(definitions) {
  const { ActionMap, Application, CanvasWindow, DispatcherLayer, EventDispatcher, SceneNode } = praline;
  const app = new Application({ window: new CanvasWindow({ width: 400, height: 300 }) });
  const { dispatcher } = app.pushLayer(new DispatcherLayer(new EventDispatcher()));
  dispatcher.runScene(new SceneNode());
  Object.assign(globalThis, { app, dispatcher, actions: new ActionMap(dispatcher, definitions), log: [] });
  for (const name in definitions) actions.listen(name, { onPressed: () => log.push(name) });
  app.window.focus();
  app.run();
}

async function openGame(open, definitions) {
  const page = await open();
  await page.evaluate(startGame, definitions);
  await frames(page);
  return { page, read: async (expression) => (await frames(page), page.evaluate(expression)) };
}

test('a bound chord is kept from the browser, and a shortcut on a plain bound key is not', async ({ open }) => {
  const { page, read } = await openGame(open, {
    duck: { button: [{ key: 'KeyY' }] },
    undo: { button: [{ chord: [{ modifier: 'Control' }, { letter: 'z' }] }] },
  });
  await page.evaluate(() => {
    addEventListener('keydown', (event) => event.code.startsWith('Key') && log.push(event.defaultPrevented));
  });
  await chord(page, 'y');
  await chord(page, 'Control', 'y');
  await chord(page, 'Control', 'z');
  assert.equal(await read('log'), ['duck', true, false, 'undo', true]);
});

test('labels become ready whether or not the browser tells its layout', async ({ open }) => {
  const { page } = await openGame(open, { jump: { button: [{ key: 'KeyW' }] } });
  const labelOnceReady = async () => {
    const labels = new praline.BindingLabels(actions);
    await labels.ready;
    return labels.prompt('jump');
  };
  assert.is(await page.evaluate(labelOnceReady), 'W');
  await page.evaluate(() => {
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => new Map([['KeyW', 'z']]) } });
  });
  assert.is(await page.evaluate(labelOnceReady), 'Z');
});

test.chromium('a real AZERTY key press matches its letter and teaches its label', async ({ open }) => {
  const { page, read } = await openGame(open, { zoom: { button: [{ letter: 'z' }] } });
  const cdp = await page.createCDPSession();
  for (const type of ['keyDown', 'keyUp']) await cdp.send('Input.dispatchKeyEvent', { type, code: 'KeyW', key: 'z' });
  assert.equal(await read("[log, new praline.BindingLabels(actions).of({ key: 'KeyW' })]"), [['zoom'], 'Z']);
});

test.chromium('two fingers work a stick and a button, and a cancelled touch leaves nothing held', async ({ open }) => {
  const { page, read } = await openGame(open, {
    move: { vector: [{ stick: 'left' }] },
    fire: { button: [{ padButton: 'south' }] },
  });
  await page.evaluate(() => {
    const node = (x) => dispatcher.scene.addChild(new praline.SceneNode({ x, width: 100, height: 100 }));
    node(0).addListener(new praline.OnScreenStick({ stick: 'left' }));
    node(300).addListener(new praline.OnScreenButton({ padButton: 'south' }));
  });
  const cdp = await page.createCDPSession();
  const touch = (type, ...xs) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 50, id })) });
  const state = "[actions.vector('move').x, actions.isPressed('fire'), actions.lastDevice]";
  await touch('touchStart', 75, 350);
  assert.equal(await read(state), [0.5, true, 'touch']);
  await touch('touchMove', 600, 350);
  assert.equal(await read(state), [1, true, 'touch']);
  await touch('touchCancel');
  assert.equal(await read(state), [0, false, 'touch']);
});

test("rumble plays on the pad's actuator, and a refusal or a pad with none is no error", async ({ open }) => {
  const { page, read } = await openGame(open, {});
  await page.evaluate(() => {
    const pad = { id: 'Pad', mapping: 'standard', connected: true, buttons: [], axes: [] };
    const playEffect = (...call) => (log.push(call), Promise.reject(new DOMException('Hidden', 'InvalidStateError')));
    navigator.getGamepads = () => [{ ...pad, vibrationActuator: { playEffect } }, pad];
  });
  assert.equal(await read('[0, 1].map((pad) => app.window.rumble(pad, { seconds: 0.5, weak: 0 }))'), [true, false]);
  assert.equal(await read('log'), [['dual-rumble', { duration: 500, strongMagnitude: 1, weakMagnitude: 0 }]]);
});

test.run();
