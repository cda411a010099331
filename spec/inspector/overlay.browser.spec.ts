import * as assert from 'uvu/assert';
import { browserSuite, frames } from '../support/browser.js';

const test = browserSuite('The inspector overlay');

/** Runs in the page: a board under a HUD, where a forgotten veil covers two buttons. */
async function startGame(width, height) {
  const { Inspector, InspectorOverlay } = await import('praline-events/inspector');
  const { Application, CanvasWindow, DispatcherLayer, EventDispatcher, Layer, SceneNode } = praline;
  const app = new Application({ window: new CanvasWindow({ width, height }) });
  const context = app.window.canvas.getContext('2d');
  const inspector = new Inspector(app);
  const paint = () => {
    context.resetTransform();
    context.fillStyle = '#304050';
    context.fillRect(0, 0, 4000, 4000);
  };
  app.pushLayer(Object.assign(new Layer('paint'), { onRender: paint }));
  const scene = (name) => {
    const { dispatcher } = app.pushLayer(new DispatcherLayer(new EventDispatcher(), { name }));
    dispatcher.runScene(new SceneNode());
    return (name, [x, y, width, height], options = {}, parent = dispatcher.scene) => {
      const { listener = new praline.EventListenerPointer({ onClick: () => name }), paused, ...rest } = options;
      const node = parent.addChild(new SceneNode({ name, x, y, width, height, ...rest }));
      dispatcher.addEventListenerWithSceneGraphPriority(listener, node);
      if (paused) dispatcher.pauseEventListenersForTarget(node);
      return node;
    };
  };
  const world = scene('world');
  world('ace', [60, 170, 90, 120], { rotation: -0.2 });
  world('king', [130, 170, 90, 120], { rotation: 0.1 });
  world('coin', [270, 190, 80, 80], { hitShape: praline.circleShape(40, 40, 40) });
  world('stick', [400, 200, 100, 100], {
    listener: new praline.EventListenerTouchOneByOne({ onTouchBegan: () => true }),
  });
  const hud = scene('hud');
  hud('play', [40, 50, 140, 50]);
  hud('shop', [200, 50, 140, 50], { paused: true });
  hud('secret', [400, 50, 100, 50], { visible: false });
  const list = hud('list', [560, 30, 180, 150], { clipsChildren: true });
  for (let row = 0; row < 6; row++) hud(`row ${row}`, [10, 20 + row * 50, 160, 44], {}, list);
  hud('veil', [20, 20, 340, 100]);
  const overlay = app.pushOverlay(new InspectorOverlay(inspector, context));
  Object.assign(globalThis, { app, context, inspector, overlay });
  app.run();
}

const BACKGROUND = '48,64,80';
const colourAt = (page, x, y) =>
  page.evaluate(
    (x, y) =>
      context
        .getImageData(x * 2, y * 2, 1, 1)
        .data.slice(0, 3)
        .join(),
    x,
    y,
  );

async function openGame(open, width = 800, height = 600) {
  const page = await open({ viewport: { width, height, deviceScaleFactor: 2 } });
  await page.evaluate(startGame, width, height);
  await frames(page);
  return page;
}

/** Everything that one frame writes. */
const textOf = (page) =>
  page.evaluate(() => {
    const lines = [];
    context.fillText = (text) => lines.push(text);
    overlay.onRender();
    delete context.fillText;
    return lines;
  });

test('it draws hit areas where they can be hit, at pixel ratio 2, numbered in the order of hearing', async ({
  open,
}) => {
  const page = await openGame(open);
  assert.is.not(await colourAt(page, 650, 170), BACKGROUND, 'a row');
  assert.is(await colourAt(page, 650, 188), BACKGROUND, 'the clipped part of that row');
  assert.is(await colourAt(page, 450, 80), BACKGROUND, 'a hidden button');
  assert.is.not(await colourAt(page, 313, 233), BACKGROUND, 'the middle of a circle');
  assert.is(await colourAt(page, 346, 266), BACKGROUND, 'the corner beside that circle');
  // prettier-ignore
  assert.equal((await textOf(page)).slice(0, -1), [
    '1 veil', '2 row 2', '3 row 1', '4 row 0', '5 list', 'shop (silent)', '6 play', '7 stick', '8 coin', '9 king', '10 ace',
  ]);
});

test('it shows a real finger while it is down, and who took it', async ({ open }) => {
  const page = await openGame(open);
  await page.keyboard.press('ArrowUp');
  await page.touchscreen.touchStart(110, 80);
  await page.touchscreen.touchMove(200, 140);
  await frames(page, 4);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/overlay.png` });
  assert.is(await colourAt(page, 184, 140), '255,111,181');
  const text = (await textOf(page)).join('\n');
  assert.match(text, 'taken by pointer listener on "veil" in DispatcherLayer "hud"');
  assert.match(text, 'passed over pointer listener on "play": covered by "veil"');
  assert.match(await page.evaluate(() => inspector.lastPress.layers[1].calls[0].site), /startGame|pptr:/);
  await page.touchscreen.touchEnd();
  await frames(page);
  assert.is(await colourAt(page, 184, 140), BACKGROUND);
});

test("at phone size its text fits, and it leaves the context's state alone", async ({ open }) => {
  const page = await openGame(open, 360, 640);
  await page.mouse.click(110, 80);
  await frames(page);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/overlay-phone.png` });
  const { edges, before, after } = await page.evaluate(() => {
    const state = () => [context.font, context.fillStyle, context.lineWidth, String(context.getTransform())];
    const edges = [];
    const before = state();
    context.fillText = (text, x) => edges.push(x + context.measureText(text).width);
    overlay.onRender();
    return { edges, before, after: state() };
  });
  assert.ok(edges.length > 15 && Math.max(...edges) <= 360, `the text reaches ${Math.max(...edges)}`);
  assert.equal(after, before);
});

test('on a bare dispatcher with 50,000 nodes it draws the top areas, says so, and shows the mouse', async ({
  open,
}) => {
  const page = await open({ html: '<canvas width="800" height="600"></canvas>' });
  await page.evaluate(async () => {
    const { Inspector, InspectorOverlay } = await import('praline-events/inspector');
    const dispatcher = new praline.EventDispatcher();
    dispatcher.runScene(new praline.SceneNode());
    for (let index = 0; index < 50_000; index++) {
      const node = new praline.SceneNode({ x: (index % 250) * 3, y: index / 100, width: 3, height: 3 });
      const listener = new praline.EventListenerPointer({ cursor: 'grab' });
      dispatcher.addEventListenerWithSceneGraphPriority(listener, dispatcher.scene.addChild(node));
    }
    globalThis.context = document.querySelector('canvas').getContext('2d');
    globalThis.overlay = new InspectorOverlay(new Inspector(dispatcher), context);
    dispatcher.dispatchEvent(new praline.EventMouse('mouseButtonPressed', { x: 1, y: 1 }));
  });
  const [title, ...rest] = await textOf(page);
  assert.match(title, 'taken by pointer listener on an unnamed SceneNode');
  assert.equal(rest.slice(-3), ['  passed over 49999: outside', 'Only the top 400 areas are drawn.', 'mouse']);
});

test.run();
