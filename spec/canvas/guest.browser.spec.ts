import { buildSync } from 'esbuild';
import * as assert from 'uvu/assert';
import { browserSuite, EVERY_BROWSER, frames } from '../support/browser.js';
import { ROOT } from '../support/static-server.js';
import { heard, openGame, startGame } from './game-page.js';

const test = browserSuite('CanvasWindow as a guest on a page', EVERY_BROWSER);

/** Gives the page the global `libs`, with whatever the source exports. */
function addLibraries(page, contents) {
  const options = { stdin: { contents, resolveDir: ROOT }, bundle: true, globalName: 'libs', write: false };
  return page.addScriptTag({ content: buildSync(options).outputFiles[0].text });
}

for (const order of ['before', 'after'])
  test(`OrbitControls that were attached ${order} the window get only the input that is not consumed`, async ({
    open,
  }) => {
    const page = await open({ html: '<canvas width="400" height="300"></canvas>' });
    await addLibraries(
      page,
      "export { PerspectiveCamera } from 'three'; export * from 'three/addons/controls/OrbitControls.js'",
    );
    const addControls = () => {
      const canvas = document.querySelector('canvas');
      globalThis.camera = new libs.PerspectiveCamera().translateZ(10);
      globalThis.controls = new libs.OrbitControls(camera, canvas);
      controls.listenToKeyEvents(canvas);
    };
    if (order === 'before') await page.evaluate(addControls);
    await page.evaluate(startGame, { sizedBy: 'renderer' });
    if (order === 'after') await page.evaluate(addControls);
    const position = () => frames(page, 5).then(() => page.evaluate(() => String(camera.position.toArray())));
    async function drag() {
      await page.mouse.move(100, 100);
      await page.mouse.down();
      await page.mouse.move(140, 100, { steps: 2 });
      await page.mouse.up();
    }
    for (const act of [drag, () => page.mouse.wheel({ deltaY: 40 }), () => page.keyboard.press('ArrowLeft')]) {
      const start = await position();
      await page.evaluate(() => void (consume = /./));
      await act();
      assert.is(await position(), start, `consumed: ${act}`);
      // Everything but the press, so the controls must still get the release.
      await page.evaluate(() => void (consume = /Moved|Released/));
      await act();
      assert.is.not(await position(), start, `not consumed: ${act}`);
      assert.is(await page.evaluate(() => controls.state), -1);
    }
  });

test('a consumed press skips even an earlier capturing listener on the canvas, and the document hears it once', async ({
  open,
}) => {
  const page = await open({ html: '<canvas></canvas>' });
  await page.evaluate(() => {
    globalThis.seen = [];
    for (const type of ['pointerdown', 'mousedown', 'click', 'keydown']) {
      document.querySelector('canvas').addEventListener(type, () => seen.push(`canvas ${type}`), true);
      if (type !== 'mousedown') document.addEventListener(type, () => seen.push(type), true);
    }
  });
  await page.evaluate(startGame, { width: 400, height: 300 });
  await page.evaluate(() => void (consume = /./));
  await page.mouse.click(5, 5);
  await page.keyboard.press('F2');
  assert.equal(await heard(page, /Pressed/), ['mouseButtonPressed left (5, 5)', 'keyPressed F2']);
  assert.equal(await page.evaluate(() => seen), ['pointerdown', 'click', 'keydown']);
});

test("a window follows a renderer's size and backing store, and never writes or clears them", async (context) => {
  const html = '<canvas width="600" height="450" style="width: 400px; height: 300px; touch-action: none;"></canvas>';
  const page = await context.open({ html });
  await page.evaluate(() => document.querySelector('canvas').getContext('2d').fillRect(0, 0, 9, 9));
  await page.evaluate(startGame, { sizedBy: 'renderer' });
  const state = () =>
    page.evaluate(() => [
      win.width,
      win.height,
      win.pixelRatio,
      win.canvas.getContext('2d').getImageData(0, 0, 1, 1).data[3],
    ]);
  assert.equal(await state(), [400, 300, 1.5, 255]);
  assert.is(await page.evaluate(() => win.canvas.outerHTML), html.replace('></', ' tabindex="0"></'));
  await page.evaluate(() => {
    Object.assign(win.canvas, { width: 800, height: 600 }).getContext('2d').fillRect(0, 0, 9, 9);
    win.poll();
    win.canvas.style.width = '200px';
  });
  await page.waitForFunction(() => win.width === 200);
  await page.mouse.click(30, 40);
  assert.equal(await heard(page, /Resize|Pressed/), [
    'windowResize 400x300',
    'windowResize 200x300',
    'mouseButtonPressed left (30, 40)',
  ]);
  await page.evaluate(() => win.dispose());
  assert.equal(await state(), [200, 300, 4, 255]);
  assert.is(await page.evaluate(() => win.canvas.style.width), '200px');
});

test.chromium('a cap on the pixel ratio limits the backing store', async (context) => {
  const viewport = { width: 800, height: 600, deviceScaleFactor: 3 };
  const page = await openGame(context, { viewport }, { width: 100, height: 50, maxPixelRatio: 2 });
  assert.equal(await page.evaluate(() => (win.poll(), [win.pixelRatio, win.canvas.width, events])), [2, 200, []]);
});

test('a canvas that was transferred to an OffscreenCanvas gives input and resizes', async (context) => {
  const page = await context.open({ html: '<canvas></canvas>' });
  await page.evaluate(() => void document.querySelector('canvas').transferControlToOffscreen());
  await page.evaluate(startGame, { width: 400, height: 300 });
  await page.evaluate(() => win.setSize(200, 100));
  await page.mouse.click(30, 40);
  assert.equal(await heard(page, /Resize|Pressed/), ['windowResize 200x100', 'mouseButtonPressed left (30, 40)']);
  await page.evaluate(() => win.dispose());
});

test("under React's strict mode one game hears each key, and unmounting leaves the page as it was", async ({
  open,
}) => {
  const page = await open({ html: '<title>Site</title><div id="root"></div>' });
  await addLibraries(page, "export * from 'react'; export { createRoot } from 'react-dom/client'");
  await page.evaluate(() => {
    Object.assign(globalThis, { log: [], app: libs.createRoot(root) });
    function Game() {
      const ref = libs.useRef(null);
      libs.useEffect(() => {
        const on = { keyPressed: (event) => log.push(event.code) };
        const game = new praline.Application({
          window: new praline.CanvasWindow({ canvas: ref.current, title: 'Game', on }),
        });
        game.run();
        game.window.startTextEntry({ value: 'a' });
        log.push('mounted');
        globalThis.canvas = ref.current;
        return () => game.close();
      }, []);
      return libs.createElement('canvas', { ref });
    }
    app.render(libs.createElement(libs.StrictMode, null, libs.createElement(Game)));
  });
  await page.waitForFunction(() => log.length === 2);
  await page.keyboard.press('F2');
  assert.equal(await page.evaluate(() => [root.children.length, document.title]), [3, 'Game']);
  await page.evaluate(() => app.unmount());
  await page.keyboard.press('F2');
  assert.equal(await page.evaluate(() => [log, root.innerHTML, canvas.outerHTML, document.title]), [
    ['mounted', 'mounted', 'F2'],
    '',
    '<canvas></canvas>',
    'Site',
  ]);
});

test('a checkbox keeps Space and a slider the arrows, and other keys go to the game that was played last', async (context) => {
  const html = '<canvas></canvas><input id="box" type="checkbox"><input id="slider" type="range">';
  const page = await openGame(context, { html });
  await page.evaluate(() => {
    globalThis.others = [];
    const on = { keyPressed: (event) => others.push(event.code) };
    globalThis.other = new praline.CanvasWindow({ width: 50, height: 50, left: 700, top: 400, on });
  });
  for (const game of ['win', 'other']) {
    await page.evaluate(`${game}.focus()`);
    await page.focus('#box');
    for (const key of [' ', 'w'] as const) await page.keyboard.press(key);
    assert.is(await page.evaluate(() => box.checked), game === 'win');
    await page.focus('#slider');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('s');
  }
  assert.equal(
    [await heard(page, /keyPressed/), await page.evaluate(() => others)],
    [
      ['keyPressed KeyW', 'keyPressed KeyS'],
      ['KeyW', 'KeyS'],
    ],
  );
});

test('the mouse leaves once, when it really does, and not after a click', async (context) => {
  const page = await openGame(context);
  await page.mouse.click(100, 100);
  assert.equal(await heard(page, /Left/), []);
  await page.mouse.move(600, 100);
  await page.mouse.move(610, 100);
  assert.is((await heard(page, /Left/)).length, 1);
});

test("a driver's click lands where it was aimed, inside a border and under zoom", async (context) => {
  const page = await openGame(context, {
    html: '<div style="zoom:1.5"><canvas style="border:10px solid"></canvas></div>',
  });
  await page.evaluate(async () => new (await import('praline-events/testing')).Driver(win).click({ x: 100, y: 75 }));
  assert.equal(await heard(page, /Pressed/), ['mouseButtonPressed left (100, 75)']);
});

test('a style that the page sets after the window did comes back, and outlasts the window', async (context) => {
  const page = await openGame(context, { html: '<canvas></canvas>' }, { sizedBy: 'renderer' });
  const seen = await page.evaluate(() => {
    const { style } = win.canvas;
    const cursors = ['', 'grab', 'wait'].map((cursor) => {
      style.cursor = cursor;
      win.setCursor('pointer');
      win.setCursor(null);
      return style.cursor;
    });
    style.touchAction = 'pan-y';
    win.dispose();
    return [...cursors, style.cursor, style.touchAction];
  });
  assert.equal(seen, ['', 'grab', 'wait', 'wait', 'pan-y']);
});

test.notWebKit(
  "the canvas's own listeners get no click or menu from a consumed press of any button",
  async (context) => {
    const page = await openGame(context, { html: '<canvas></canvas>' });
    await page.evaluate(() => {
      globalThis.seen = new Set();
      consume = /Pressed/;
      for (const type of ['auxclick', 'contextmenu']) {
        win.canvas.addEventListener(type, () => seen.add(`canvas ${type}`));
        document.addEventListener(type, (event) => seen.add(`${type} ${event.defaultPrevented}`));
      }
    });
    for (const button of ['middle', 'right'] as const) await page.mouse.click(5, 5, { button });
    assert.equal(await page.evaluate(() => [...seen].sort()), ['auxclick true', 'contextmenu true']);
  },
);

test.run();
