import * as assert from 'uvu/assert';
import { browserSuite, frames } from '../support/browser.js';
import { click, drag, dragFingers, withDemo } from './demo-page.js';

const test = browserSuite("The demo's pages");

const readOut = (page) => page.$eval('output', (output) => output.value);

/** The driver's own calls are exempt from the policy, so this has the page evaluate a string in a task of its own. */
function tryEval(page) {
  return page.evaluate(`new Promise((resolve) => setTimeout(() => {
    try { resolve(new Function('return "allowed"')()); } catch (error) { resolve(error.name); }
  }))`);
}

/** How many colours the page shows in a square at its middle. */
async function countColours(page) {
  const clip = { x: 300, y: 200, width: 200, height: 200 };
  const png = await page.screenshot({ clip, encoding: 'base64' });
  return page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const context = new OffscreenCanvas(200, 200).getContext('2d');
    context.drawImage(image, 0, 0);
    return new Set(new Uint32Array(context.getImageData(0, 0, 200, 200).data.buffer)).size;
  }, png);
}

test(
  'the game draws where eval is forbidden, under the title in window.json, in one tab only',
  withDemo(async ({ open, url }) => {
    assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
    const first = await open();
    assert.is(await tryEval(first), 'EvalError');
    assert.is(await first.title(), 'Praline: pack the box');
    assert.ok((await countColours(first)) > 50);

    const second = await open();
    assert.is(await second.evaluate(() => game), null);
    assert.match(await second.$eval('main', (main) => main.innerText), 'open in another tab');
  }),
);

test(
  'among 50,000 nodes a click eats the hovered one, and the cost is shown, where eval is forbidden',
  withDemo(async ({ open }) => {
    const page = await open('pages/crowd.html');
    assert.is(await tryEval(page), 'EvalError');
    assert.match(await readOut(page), '50,000 nodes');
    assert.ok((await countColours(page)) > 50);

    const { name, ...point } = await page.evaluate(() => {
      const middles = crowd.camera.children.map((node) => ({
        name: node.name,
        ...node.convertToWorldSpace({ x: 9, y: 9 }),
      }));
      return middles.findLast(({ x, y }) => Math.hypot(x - 400, y - 300) < 200);
    });
    await page.mouse.move(point.x, point.y);
    await frames(page);
    assert.is(await page.evaluate(() => crowd.hovered.name), name);
    await click(page, point);
    assert.is(await page.evaluate((name) => crowd.camera.children.some((node) => node.name === name), name), false);
    assert.match(await readOut(page), /^49,999 nodes.*\n\d+ µs a pointer event/);
  }),
);

test(
  'a PixiJS sprite dragged over another rises and takes the click, where eval is forbidden',
  withDemo(async ({ open }) => {
    const page = await open('pages/pixi.html');
    const locate = (label) => page.evaluate((label) => ({ ...heap.getChildByLabel(label).getGlobalPosition() }), label);
    assert.is(await tryEval(page), 'EvalError');
    assert.ok((await countColours(page)) > 50);

    const last = await locate('caramel flower');
    await drag(page, await locate('caramel round'), last);
    await click(page, last);
    assert.is(await readOut(page), 'You ate the caramel round.');
    await click(page, last);
    assert.is(await readOut(page), 'You ate the caramel flower.');
  }),
);

test(
  'on the PixiJS page a hovered sprite grows, and the wheel and a pinch zoom about the pointer',
  withDemo(async ({ open }) => {
    const page = await open('pages/pixi.html', { width: 800, height: 600, hasTouch: true });
    const look = () =>
      page.evaluate(() => {
        const sprite = heap.getChildByLabel('caramel flower');
        const { x, y } = sprite.getGlobalPosition();
        const { cursor } = getComputedStyle(document.querySelector('canvas'));
        return { x, y, size: sprite.scale.x, zoom: heap.scale.x, cursor };
      });
    const start = await look();
    await page.mouse.move(start.x, start.y);
    await page.mouse.wheel({ deltaY: -300 });
    await frames(page);
    const zoomed = await look();
    assert.equal([start.size, zoomed.size, zoomed.cursor], [1, 1.15, 'grab']);
    assert.ok(zoomed.zoom > 1.3 * start.zoom && Math.hypot(zoomed.x - start.x, zoomed.y - start.y) < 2);

    await page.mouse.move(5, 5);
    const finger = (side) => [120, 60].map((reach) => ({ x: 400 + side * reach, y: 300 }));
    await dragFingers(page, finger(-1), finger(1));
    const pinched = await look();
    assert.ok(pinched.size === 1 && pinched.zoom < 0.8 * zoomed.zoom);
  }),
);

test.run();
