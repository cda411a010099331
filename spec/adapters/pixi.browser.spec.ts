import * as assert from 'uvu/assert';
import { browserSuite, frames } from '../support/browser.js';

const test = browserSuite('PixiJS', ['chromium'], ['--enable-unsafe-swiftshader']);

/** Runs in the page. The window sizes the canvas, and PixiJS only draws. */
async function startGame() {
  const { autoDetectRenderer, Container, Sprite, Texture } = await import('pixi.js');
  const { PixiMirror } = await import('praline-events/pixi');
  const canvas = document.querySelector('canvas');
  const renderer = await autoDetectRenderer({ canvas, accessibilityOptions: { activateOnTab: false } });
  renderer.events.setTargetElement(null);
  const window = new praline.CanvasWindow({ canvas });
  const stage = new Container();
  const dispatcher = new praline.EventDispatcher();
  const mirror = new PixiMirror(dispatcher, stage);
  const clicks = [];
  const table = stage.addChild(new Container({ x: 150, y: 100, rotation: 0.3, scale: 1.2 }));
  const [red, blue] = ['red', 'blue'].map((label, index) => {
    const options = {
      label,
      tint: label,
      anchor: 0.5,
      x: index * 50,
      width: 110,
      height: 70,
      skew: { x: index / 2, y: 0 },
    };
    const sprite = table.addChild(new Sprite({ texture: Texture.WHITE, ...options }));
    const listener = new praline.EventListenerPointer({ cursor: 'pointer', onClick: () => clicks.push(label) });
    dispatcher.addEventListenerWithSceneGraphPriority(listener, mirror.nodeOf(sprite));
    return sprite;
  });
  const draw = () => {
    const { width, height, pixelRatio } = window;
    const { screen, resolution } = renderer;
    if (width !== screen.width || height !== screen.height || pixelRatio !== resolution)
      renderer.resize(width, height, pixelRatio);
    renderer.render(stage);
  };
  const app = new praline.Application({ window, onFrameEnd: draw });
  app.pushLayer(new praline.DispatcherLayer(dispatcher));
  app.run();

  const colourAt = (x, y) => {
    draw();
    const copy = new OffscreenCanvas(1, 1).getContext('2d');
    copy.drawImage(canvas, -x * devicePixelRatio, -y * devicePixelRatio);
    const [r, , b] = copy.getImageData(0, 0, 1, 1).data;
    return r > 200 ? 'red' : b > 200 ? 'blue' : undefined;
  };
  Object.assign(globalThis, { canvas, renderer, red, blue, table, clicks, colourAt });
}

async function openGame(open) {
  const html = '<div id="box" style="width: 400px; height: 300px"><canvas></canvas></div>';
  const page = await open({ html, viewport: { width: 800, height: 600, deviceScaleFactor: 2 } });
  await page.evaluate(startGame);
  await frames(page);
  return page;
}

test('a real click reaches the sprite whose pixel is under it, before and after the scene changes', async ({
  open,
}) => {
  const page = await openGame(open);
  const seen = [];
  for (const change of ['0', 'red.zIndex = 1', 'table.x += 90', 'red.destroy()']) {
    await page.evaluate(change);
    await frames(page);
    for (const x of [60, 110, 180, 250, 320]) {
      const colour = await page.evaluate((x) => colourAt(x, 110), x);
      await page.mouse.click(x, 110);
      await frames(page, 1);
      assert.equal(await page.evaluate(() => clicks.splice(0)), colour ? [colour] : [], `at ${x} after ${change}`);
      seen.push(colour);
    }
  }
  assert.is(new Set(seen).size, 3);
  assert.equal([seen[2], seen[7]], ['blue', 'red']);
});

test("the window alone decides the canvas's size, cursor and touch action", async ({ open }) => {
  const page = await openGame(open);
  await page.evaluate(() => (document.querySelector('#box').style.width = '501px'));
  await page.mouse.move(150, 100);
  await frames(page, 6);
  const state = await page.evaluate(() => {
    const { cursor, touchAction } = getComputedStyle(canvas);
    return [canvas.clientWidth, canvas.width, renderer.screen.width, cursor, touchAction, colourAt(110, 90)];
  });
  assert.equal(state, [501, 1002, 501, 'pointer', 'none', 'red']);
  await page.touchscreen.tap(110, 90);
  await frames(page);
  assert.equal(await page.evaluate(() => clicks), ['red']);
});

test("PixiJS's own application keeps its canvas and ticker, and is heard after a resize", async ({ open }) => {
  const page = await open({ html: '', viewport: { width: 800, height: 600, deviceScaleFactor: 2 } });
  await page.evaluate(async () => {
    const { Application, Graphics } = await import('pixi.js');
    const { PixiMirror } = await import('praline-events/pixi');
    const pixi = new Application();
    await pixi.init({ width: 300, height: 200, resolution: 2, autoDensity: true });
    document.body.append(pixi.canvas);
    pixi.renderer.events.setTargetElement(null);
    const window = new praline.CanvasWindow({ canvas: pixi.canvas, sizedBy: 'renderer' });
    const app = new praline.Application({ window });
    const { dispatcher } = app.pushLayer(new praline.DispatcherLayer(new praline.EventDispatcher()));
    pixi.ticker.add(() => app.stepTo(performance.now() / 1000));
    const disc = pixi.stage.addChild(new Graphics({ x: 400, y: 100 }).circle(0, 0, 40).fill('red'));
    const onDrag = ({ deltaX, deltaY }) => disc.position.set(disc.x + deltaX, disc.y + deltaY);
    const listener = new praline.EventListenerPointer({ cursor: 'grab', onDrag });
    new PixiMirror(dispatcher, pixi.stage).nodeOf(disc).addListener(listener);
    pixi.renderer.resize(500, 200);
    Object.assign(globalThis, { pixi, disc });
  });
  await frames(page, 3);
  await page.mouse.move(410, 100);
  await page.mouse.down();
  await page.mouse.move(110, 130, { steps: 3 });
  await page.mouse.up();
  await frames(page, 3);
  const state = await page.evaluate(() => [disc.x, disc.y, pixi.canvas.width, getComputedStyle(pixi.canvas).cursor]);
  assert.equal(state, [100, 130, 1000, 'grab']);
});

test.run();
