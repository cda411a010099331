import * as assert from 'uvu/assert';
import { browserSuite, frames } from '../support/browser.js';
import { click, drag, dragFingers, withDemo } from './demo-page.js';

const test = browserSuite('The three.js page', ['chromium'], ['--enable-unsafe-swiftshader']);

const PHONE = { width: 390, height: 720, hasTouch: true, isMobile: true };

const readOut = (page) => page.$eval('output', (output) => output.value);
const cursorOf = (page) => page.$eval('canvas', (canvas) => getComputedStyle(canvas).cursor);
const cameraOf = (page) =>
  page.evaluate(() => camera.position.toArray().map((value) => Math.round(value * 100) / 100 + 0));

/** Where a chocolate or the dish is drawn, or the middle of a button. */
function locate(page, name) {
  return page.evaluate((name) => {
    const button = buttons.find((node) => node.name === name);
    if (button) return button.convertToWorldSpace({ x: button.width / 2, y: button.height / 2 });
    const mesh = [dish, ...chocolates].find((each) => each.name === name);
    const { x, y } = mesh.getWorldPosition(mesh.position.clone()).project(camera);
    const { width, height } = document.querySelector('canvas').getBoundingClientRect();
    return { x: ((1 + x) * width) / 2, y: ((1 - y) * height) / 2 };
  }, name);
}

async function colourAt(page, { x, y }) {
  const png = await page.screenshot({
    clip: { x, y, width: 1, height: 1 },
    encoding: 'base64',
    captureBeyondViewport: false,
  });
  return page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(image, 0, 0);
    const [red, green] = context.getImageData(0, 0, 1, 1).data;
    return red > 1.5 * green ? 'red' : green > 1.5 * red ? 'green' : 'neither';
  }, png);
}

test(
  'the mouse carries a chocolate to the dish without turning the camera, and the HUD puts it back',
  withDemo(async ({ open }) => {
    const page = await open('pages/three.html');
    const view = await cameraOf(page);
    const home = await locate(page, 'ruby cup');
    assert.is(await colourAt(page, home), 'red');
    await page.mouse.move(home.x, home.y);
    assert.is(await cursorOf(page), 'grab');

    await drag(page, home, await locate(page, 'dish'));
    assert.is(await readOut(page), '1 of 8 on the dish.');
    assert.is(await colourAt(page, home), 'green');
    assert.is(await colourAt(page, await locate(page, 'ruby cup')), 'red');

    const button = await locate(page, 'Start again');
    await drag(page, button, { x: button.x + 30, y: button.y });
    assert.equal(await locate(page, 'ruby cup'), home);
    assert.equal(await cameraOf(page), view);
  }),
);

test(
  'a drag on the dish turns the camera, and the wheel zooms while a held chocolate stays under the mouse',
  withDemo(async ({ open }) => {
    const page = await open('pages/three.html');
    const view = await cameraOf(page);
    const middle = await locate(page, 'dish');
    await drag(page, middle, { x: middle.x + 60, y: middle.y });
    const turned = await cameraOf(page);
    assert.not.equal(turned, view);

    const held = { x: middle.x + 150, y: middle.y };
    const from = await locate(page, 'ruby truffle');
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(held.x, held.y, { steps: 2 });
    await page.mouse.wheel({ deltaY: -400 });
    await frames(page, 3);
    assert.not.equal(await cameraOf(page), turned);
    const now = await locate(page, 'ruby truffle');
    assert.ok(Math.hypot(now.x - held.x, now.y - held.y) < 15);
    await page.mouse.up();

    await click(page, await locate(page, 'Reset view'));
    assert.equal(await cameraOf(page), view);
  }),
);

test(
  'on a phone a finger carries a chocolate, and two fingers on the table zoom',
  withDemo(async ({ open }) => {
    const page = await open('pages/three.html', PHONE);
    const view = await cameraOf(page);
    const middle = await locate(page, 'dish');
    await dragFingers(page, [await locate(page, 'dark truffle'), middle]);
    assert.is(await readOut(page), '1 of 8 on the dish.');
    assert.equal(await cameraOf(page), view);

    const finger = (side) => [40, 70].map((reach) => ({ x: middle.x + side * reach, y: middle.y - 200 }));
    await dragFingers(page, finger(-1), finger(1));
    assert.ok(Math.hypot(...(await cameraOf(page))) < 0.8 * Math.hypot(...view));
  }),
);

test.run();
