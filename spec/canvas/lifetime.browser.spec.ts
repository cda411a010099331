import * as assert from 'uvu/assert';
import { browserSuite, EVERY_BROWSER } from '../support/browser.js';
import { heard, openGame, startGame } from './game-page.js';

const test = browserSuite('CanvasWindow lifetime', EVERY_BROWSER);

const claim = (page, key = 'game') =>
  page.evaluate(async (key) => {
    globalThis.activations ??= 0;
    globalThis.claim = await praline.claimSingleInstance(key, () => activations++);
    return globalThis.claim !== null;
  }, key);
const untilFree = (page) =>
  page.waitForFunction(async () => (await navigator.locks.query()).held.length === 0, { polling: 20 });

test('a second tab is refused, and the first is told, until the first releases or closes', async ({ open }) => {
  const [first, second] = [await open(), await open()];
  assert.equal([await claim(first), await claim(second)], [true, false]);
  await first.waitForFunction(() => activations === 1, { polling: 20 });
  await first.evaluate(() => globalThis.claim.release());
  assert.equal([await claim(second), await claim(first)], [true, false]);
  await second.close();
  await untilFree(first);
  assert.equal([await claim(first), await claim(first, 'another game')], [true, true]);
});

test('a page that comes Back claims its instance again, or is told that another tab has it', async (context) => {
  const page = await context.open();
  await page.evaluate(async () => {
    await praline.claimSingleInstance('game', undefined, () => (globalThis.lost = true));
  });
  // This does to the lock what WebKit's back/forward cache does, and then has `rival` keep it or not.
  const comeBack = (rival) =>
    page.evaluate(async (rival) => {
      const [{ name }] = (await navigator.locks.query()).held;
      await new Promise((taken) => {
        const ended = navigator.locks.request(name, { steal: true }, () => rival && new Promise(() => taken(null)));
        ended.then(taken);
      });
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    }, rival);
  await comeBack(false);
  await page.waitForFunction(async () => (await navigator.locks.query()).held.length === 1);
  assert.equal([await claim(page), await page.evaluate(() => !!globalThis.lost)], [false, false]);
  await comeBack(true);
  await page.waitForFunction(() => globalThis.lost);
});

test('after a real Back, the claim still refuses a second one', async (context) => {
  const page = await context.open();
  assert.ok(await claim(page));
  await page.goto(context.serve());
  await page.goBack();
  // A browser that does not cache a page with a lock has loaded it afresh.
  if (await page.evaluate(() => !globalThis.claim)) assert.ok(await claim(page));
  await page.waitForFunction(async () => (await navigator.locks.query()).held.length === 1);
  assert.not(await claim(page));
});

test.chromium('a claim ends when its tab crashes', async ({ open }) => {
  const [first, second] = [await open(), await open()];
  assert.ok(await claim(first));
  const crashed = new Promise((resolve) => first.once('error', resolve));
  // The tab dies before it can answer.
  (await first.createCDPSession()).send('Page.crash').catch(() => undefined);
  await crashed;
  await untilFree(second);
  await first.close();
  assert.ok(await claim(second));
});

test.chromium('dispose leaves no listener, observer, frame or element, and the canvas as it was', async ({ open }) => {
  const page = await open({ html: '<canvas width="50" style="cursor: help;"></canvas>' });
  const cdp = await page.createCDPSession();
  async function snapshot() {
    const types = [];
    for (const expression of ['window', 'document', 'document.querySelector("canvas")']) {
      const { result } = await cdp.send('Runtime.evaluate', { expression });
      const { listeners } = await cdp.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
      types.push(listeners.map((listener) => listener.type));
    }
    return { types, html: await page.evaluate(() => document.body.innerHTML) };
  }
  const before = await snapshot();
  await page.evaluate(startGame, { left: 5, top: 5 });
  await page.evaluate(async () => {
    await win.requestMotion();
    win.setCursor('wait');
    win.startTextEntry();
  });
  assert.not.equal((await snapshot()).types, before.types);
  await page.evaluate(() => {
    events.length = 0;
    win.requestFrame(() => events.push('frame'));
    win.dispose();
  });
  await page.setViewport({ width: 500, height: 400, deviceScaleFactor: 2 });
  assert.equal(await heard(page), []);
  assert.equal(await snapshot(), before);
});

test('a callback that throws is reported, and its press still ends once', async (context) => {
  const page = await openGame(context);
  await page.addScriptTag({
    content: 'react = (event) => { if (event.type === "keyPressed") throw new Error("Oops") }',
  });
  await page.keyboard.press('ArrowUp');
  assert.equal(await heard(page, /key/), ['keyPressed ArrowUp', 'keyReleased ArrowUp']);
  assert.match(context.errors.splice(0).join(), 'Oops');
});

test.chromium('device motion arrives once it has been requested', async (context) => {
  const page = await openGame(context);
  const cdp = await page.createCDPSession();
  for (const type of ['accelerometer', 'linear-acceleration', 'gyroscope'] as const) {
    await cdp.send('Emulation.setSensorOverrideEnabled', { enabled: true, type });
    await cdp.send('Emulation.setSensorOverrideReadings', { type, reading: { xyz: { x: 1, y: 2, z: 9 } } });
  }
  assert.is(await page.evaluate(() => win.requestMotion()), 'granted');
  await page.waitForFunction(() => events.length > 0);
  assert.is((await heard(page))[0], 'acceleration (1, 2, 9)');
});

test.chromium('polling is harmless where a permissions policy forbids gamepads', async ({ open, serve }) => {
  const page = await open({ html: `<iframe src="${serve()}" allow="gamepad 'none'"></iframe>` });
  const frame = page.frames()[1];
  await frame.evaluate(startGame, {});
  assert.match(await frame.evaluate(async () => navigator.getGamepads()).catch(String), /policy/i);
  await frame.evaluate(() => win.poll());
  assert.equal(await heard(frame), []);
});

test.chromium('the back/forward cache is no close, but leaving for good is', async (context) => {
  const page = await openGame(context);
  await page.evaluate(() => {
    react = (event) => event.type === 'windowClose' && sessionStorage.setItem('closed', 'yes');
    addEventListener('pageshow', (event) => (globalThis.restored = event.persisted));
  });
  await page.goto(context.serve());
  await page.goBack();
  assert.equal(await page.evaluate(() => [restored, sessionStorage.getItem('closed')]), [true, null]);
  await page.reload();
  assert.is(await page.evaluate(() => sessionStorage.getItem('closed')), 'yes');
});

test.run();
